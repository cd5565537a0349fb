import { GAMES, type GameId } from '@game/catalog';
import { packsFor, hashPack, InputError, isRecord, Session } from '@game/kernel';
import type { LoadedGame, Document } from '@game/kernel';
import { field, readInput } from '@game/kernel/engine';
import {
  changePacks,
  installedPacks,
  keyOf,
  STORED_PACK_FORMAT,
  type InstalledPack,
} from '../storage/installed-packs.ts';
import { latestSave } from '../storage/autosave.ts';
import { servedPacks } from '../storage/served-packs.ts';
import { hashesIn } from './recorded.ts';
import { documentOf, sift } from './sift.ts';
import { GAME_IDS } from './stock-take.ts';

/** A change that has been checked and not yet made. */
export interface Plan {
  readonly verb: 'add' | 'replace' | 'on' | 'off' | 'remove';
  readonly pack: InstalledPack;
  /** Those that load now and would not afterwards, so they are switched off too. */
  readonly dependants: readonly InstalledPack[];
  /** Whether the game's save would then not open. */
  readonly strandsSave: boolean;
  /** The installed packs that it was checked against. */
  readonly basis: readonly InstalledPack[];
}

function gameOf(document: Document): GameId {
  const game = field.oneOf(GAME_IDS);
  return readInput(
    {
      read: (data, place) =>
        isRecord(data) && data.game !== undefined
          ? game.read(data.game, place.at('game'))
          : place.refuse(
              'This does not say which game it is a pack for.',
              `Give it a "game": ${GAME_IDS.join(', ')}.`,
            ),
    },
    document,
  );
}

function opens({ engines }: LoadedGame, save: unknown): boolean {
  try {
    Session.load(engines.run, save);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A game's packs as they stand. Those that already fail are left out, so that they block nothing. */
async function standing(id: GameId): Promise<{
  before: LoadedGame;
  served: Document[];
  basis: InstalledPack[];
  working: InstalledPack[];
  save: unknown;
}> {
  const [served, { packs }, save] = await Promise.all([
    servedPacks(),
    installedPacks(),
    latestSave(id),
  ]);
  const { game, failed } = await sift<LoadedGame>(id, GAMES[id].load, served, packs);
  const working = packs.filter((pack) => pack.game === id && pack.on && !failed.has(pack));
  return {
    before: game,
    served: packsFor(id, served, Object.keys(GAMES)),
    basis: packs,
    working,
    save,
  };
}

/** Loads a pack's game with it, in place of any of the same ID. Throws an `InputError`. */
export async function planAdding(document: Document): Promise<Plan> {
  const game = gameOf(document);
  const { file = '' } = document;
  const data = document.data as { id?: unknown };
  const { id } = data;
  const { before, served, basis, working, save } = await standing(game);
  const others = working.filter((pack) => pack.id !== id).map(documentOf);
  const after = await GAMES[game].load([...served, ...others, document]);
  const loaded = after.packs.find((pack) => pack.id === id);
  if (!loaded) throw new InputError('invalid', [{ file, message: 'This is not a pack.' }]);
  const { name, version } = loaded;
  const counts = after.content.counts(loaded.id);
  const replaced = basis.find((pack) => pack.game === game && pack.id === id);
  // The save of a pack that is off does not open now either, but would once it was on.
  const wasOff = replaced?.on === false && hashPack(replaced.data);
  const couldOpen =
    opens(before, save) || (wasOff !== loaded.hash && hashesIn(save).includes(wasOff));
  return {
    verb: replaced ? 'replace' : 'add',
    pack: {
      format: STORED_PACK_FORMAT.version,
      game,
      id: loaded.id,
      version,
      name,
      counts,
      file,
      data,
      on: true,
    },
    dependants: [],
    strandsSave: couldOpen && !opens(after, save),
    basis,
  };
}

/** The pack as it is stored now, which another tab may have replaced or removed since it was listed. */
async function afresh(
  listed: InstalledPack,
): Promise<[InstalledPack | undefined, InstalledPack[]]> {
  const { packs } = await installedPacks();
  return [packs.find((pack) => keyOf(pack) === keyOf(listed)), packs];
}

export async function planSwitchingOn(listed: InstalledPack): Promise<Plan | undefined> {
  const [pack, basis] = await afresh(listed);
  return pack && { ...(await planAdding(documentOf(pack))), verb: 'on', basis };
}

/** It never fails, or a broken pack could not be got rid of. */
export async function planDropping(
  listed: InstalledPack,
  verb: 'off' | 'remove',
): Promise<Plan | undefined> {
  const [pack, basis] = await afresh(listed);
  if (!pack) return undefined;
  const id = pack.game as GameId;
  try {
    const { before, served, working, save } = await standing(id);
    const others = working.filter((each) => each.id !== pack.id);
    const { game, failed } = await sift<LoadedGame>(id, GAMES[id].load, served, others);
    const couldOpen = opens(before, save) || hashesIn(save).includes(hashPack(pack.data));
    const strandsSave = couldOpen && !opens(game, save);
    return { verb, pack, dependants: [...failed.keys()], strandsSave, basis };
  } catch {
    return { verb, pack, dependants: [], strandsSave: false, basis };
  }
}

export function carryOut({ verb, pack, dependants, basis }: Plan): Promise<'changed' | 'stale'> {
  const off = dependants.map((each) => ({ ...each, on: false }));
  return verb === 'remove'
    ? changePacks({ basis, put: off, remove: [pack] })
    : changePacks({ basis, put: [...off, { ...pack, on: verb !== 'off' }], remove: [] });
}
