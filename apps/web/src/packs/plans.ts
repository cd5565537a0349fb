import { GAMES, packsFor, type GameId, type LoadedGame } from '@game/catalog';
import { field, InputError, isRecord, readInput, Session, type Document } from '@game/kernel';
import {
  changePacks,
  installedPacks,
  keyOf,
  STORED_PACK_FORMAT,
  type InstalledPack,
} from '../storage/installed-packs.ts';
import { latestSave } from '../storage/save-slot.ts';
import { servedPacks } from '../storage/served-packs.ts';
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
  stored: InstalledPack[];
  working: InstalledPack[];
  save: unknown;
}> {
  const [served, { packs }, save] = await Promise.all([
    servedPacks(),
    installedPacks(),
    latestSave(id),
  ]);
  const { game, failed } = await sift<LoadedGame>(id, GAMES[id].load, served, packs);
  const stored = packs.filter((pack) => pack.game === id);
  const working = stored.filter((pack) => pack.on && !failed.has(pack));
  return { before: game, served: packsFor(id, served), stored, working, save };
}

/** Loads a pack's game with it, in place of any of the same ID. Throws an `InputError`. */
export async function planAdding(document: Document): Promise<Plan> {
  const game = gameOf(document);
  const { data, file = '' } = document;
  const { id } = data as { id?: unknown };
  const { before, served, stored, working, save } = await standing(game);
  const others = working.filter((pack) => pack.id !== id).map(documentOf);
  const after = await GAMES[game].load([...served, ...others, document]);
  const loaded = after.packs.find((pack) => pack.id === id);
  if (!loaded) throw new InputError('invalid', [{ file, message: 'This is not a pack.' }]);
  const { name, version } = loaded;
  const counts = after.counts(loaded.id);
  return {
    verb: stored.some((pack) => pack.id === id) ? 'replace' : 'add',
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
    strandsSave: opens(before, save) && !opens(after, save),
  };
}

export async function planSwitchingOn(pack: InstalledPack): Promise<Plan> {
  return { ...(await planAdding(documentOf(pack))), verb: 'on' };
}

/** It never fails, or a broken pack could not be got rid of. */
export async function planDropping(pack: InstalledPack, verb: 'off' | 'remove'): Promise<Plan> {
  const id = pack.game as GameId;
  const dependants = await standing(id)
    .then(async ({ served, working }) => {
      const others = working.filter((each) => each.id !== pack.id);
      return [...(await sift<LoadedGame>(id, GAMES[id].load, served, others)).failed.keys()];
    })
    .catch((): InstalledPack[] => []);
  const save = await latestSave(id);
  const stamps: readonly unknown[] = isRecord(save) && Array.isArray(save.packs) ? save.packs : [];
  const strandsSave = [pack, ...dependants].some((gone) =>
    stamps.some((stamp) => isRecord(stamp) && stamp.id === gone.id),
  );
  return { verb, pack, dependants, strandsSave };
}

export async function carryOut({ verb, pack, dependants }: Plan): Promise<void> {
  const off = [...dependants, ...(verb === 'off' ? [pack] : [])].map((each) => ({
    ...each,
    on: false,
  }));
  if (verb === 'remove') await changePacks(off, [keyOf(pack)]);
  else await changePacks(verb === 'off' ? off : [pack], []);
}
