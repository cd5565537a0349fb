import { hashPack, InputError, isRecord, loadGame, Session } from '@game/kernel';
import type { GameEntry, LoadedGame, Document } from '@game/kernel';
import { field, readInput } from '@game/kernel/engine';
import {
  changePacks,
  installedPacks,
  keyOf,
  STORED_PACK_FORMAT,
  type InstalledPack,
} from '../storage/installed-packs.ts';
import { latestSave } from '../storage/autosave.ts';
import { hashesIn } from './recorded.ts';
import { documentOf, loadWithPacks, servedFor } from './load.ts';

/** A change that has been checked and not yet made. */
export interface Plan {
  readonly verb: 'add' | 'replace' | 'on' | 'off' | 'remove';
  readonly pack: InstalledPack;
  /** Those that load now and would not afterwards, so they are switched off too. */
  readonly dependants: readonly InstalledPack[];
  /** Whether the game's save would then not open. */
  readonly breaksSave: boolean;
  /** The installed packs that it was checked against. */
  readonly basis: readonly InstalledPack[];
}

type Games = readonly GameEntry[];

export function gameOf(games: Games, document: Document): GameEntry {
  const ids = games.map(({ id }) => id);
  const game = field.oneOf(ids);
  const named = readInput(
    {
      read: (data, place) =>
        isRecord(data) && data.game !== undefined
          ? game.read(data.game, place.at('game'))
          : place.refuse(
              'This does not say which game it is a pack for.',
              `Give it a "game": ${ids.join(', ')}.`,
            ),
    },
    document,
  );
  return games[ids.indexOf(named)] as GameEntry;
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
async function currentState(
  entry: GameEntry,
  games: Games,
): Promise<{
  before: LoadedGame;
  basis: InstalledPack[];
  working: InstalledPack[];
  save: unknown;
}> {
  const [{ packs }, save] = await Promise.all([installedPacks(), latestSave(entry.id)]);
  const { game, failed } = await loadWithPacks(entry, games, packs);
  const working = packs.filter((pack) => pack.game === entry.id && pack.on && !failed.has(pack));
  return { before: game, basis: packs, working, save };
}

/** Loads a pack's game with it, in place of any of the same ID. Throws an `InputError`. */
export async function planAdding(
  games: Games,
  document: Document,
  media?: InstalledPack['media'],
): Promise<Plan> {
  const entry = gameOf(games, document);
  const game = entry.id;
  const { file = '' } = document;
  const data = document.data as { id?: unknown };
  const { id } = data;
  const { before, basis, working, save } = await currentState(entry, games);
  const others = working.filter((pack) => pack.id !== id).map(documentOf);
  const after = await loadGame(entry, [...(await servedFor(entry, games)), ...others, document]);
  const loaded = after.packs.find((pack) => pack.id === id);
  if (!loaded) throw new InputError('invalid', [{ file, message: 'This is not a pack.' }]);
  const { name, version } = loaded;
  const counts = after.content.counts(loaded.id);
  const replaced = basis.find((pack) => pack.game === game && pack.id === id);
  // The save of a pack that is off does not open now either, but would once it was on.
  const wasOff = replaced?.on === false && hashPack(replaced.data, after.content.format1);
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
      ...(media && { media }),
      on: true,
    },
    dependants: [],
    breaksSave: couldOpen && !opens(after, save),
    basis,
  };
}

/** The pack as it is stored now, which another tab may have replaced or removed since it was listed. */
async function reread(
  listed: InstalledPack,
): Promise<[InstalledPack | undefined, InstalledPack[]]> {
  const { packs } = await installedPacks();
  return [packs.find((pack) => keyOf(pack) === keyOf(listed)), packs];
}

export async function planSwitchingOn(
  games: Games,
  listed: InstalledPack,
): Promise<Plan | undefined> {
  const [pack, basis] = await reread(listed);
  return pack && { ...(await planAdding(games, documentOf(pack), pack.media)), verb: 'on', basis };
}

/** It never fails, or a broken pack could not be got rid of. */
export async function planDropping(
  games: Games,
  listed: InstalledPack,
  verb: 'off' | 'remove',
): Promise<Plan | undefined> {
  const [pack, basis] = await reread(listed);
  if (!pack) return undefined;
  try {
    const entry = gameOf(games, documentOf(pack));
    const { before, working, save } = await currentState(entry, games);
    const others = working.filter((each) => each.id !== pack.id);
    const { game, failed } = await loadWithPacks(entry, games, others);
    const couldOpen =
      opens(before, save) || hashesIn(save).includes(hashPack(pack.data, game.content.format1));
    const breaksSave = couldOpen && !opens(game, save);
    return { verb, pack, dependants: [...failed.keys()], breaksSave, basis };
  } catch {
    return { verb, pack, dependants: [], breaksSave: false, basis };
  }
}

export function carryOut({ verb, pack, dependants, basis }: Plan): Promise<'changed' | 'stale'> {
  const off = dependants.map((each) => ({ ...each, on: false }));
  return verb === 'remove'
    ? changePacks({ basis, put: off, remove: [pack] })
    : changePacks({ basis, put: [...off, { ...pack, on: verb !== 'off' }], remove: [] });
}
