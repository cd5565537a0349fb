import { GAMES } from '@game/catalog';
import { type GameId } from '@game/catalog';
import { packsFor, isRecord, type LoadedGame } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { readTargets, type TargetsFile } from '@game/sim';
import { openPack, packSources, addPictures, type PackSource } from '@game/ui';
import { loadGame } from '../work/recipe.ts';

/** A pack that can be ticked. */
export interface Offer extends PackSource {
  /** Tells it from others with the same file name: its ID, or the address of a code pack. */
  readonly key: string;
}

function offerOf(source: PackSource): Offer {
  const { file, data, module } = source;
  return {
    ...source,
    key: isRecord(data) && typeof data.id === 'string' ? data.id : (module ?? file),
  };
}

export function isLeftOut({ key, file }: Offer, without: readonly string[]): boolean {
  return without.includes(key) || without.includes(file);
}

/** A game as the Lab finds it, before any edit. */
export interface Shelf {
  readonly id: GameId;
  readonly game: LoadedGame;
  /** This site's packs for the game, and those of them that are loaded. */
  readonly offered: readonly Offer[];
  readonly packs: readonly PackSource[];
  readonly targets: TargetsFile;
  /** Why the chosen packs could not be loaded. The game is then the stock one. */
  readonly problem?: string;
}

type Belongings = () => Promise<[{ default: string }, { default: Record<string, string> }]>;

const BELONGINGS: Readonly<Record<GameId, Belongings>> = {
  cards: () => Promise.all([import('@game/content-cards/targets.yaml?raw'), { default: {} }]),
  defense: () => Promise.all([import('@game/content-defense/targets.yaml?raw'), { default: {} }]),
  rpg: () => Promise.all([import('@game/content-rpg/targets.yaml?raw'), { default: {} }]),
};

export async function openShelf(id: GameId, without: readonly string[]): Promise<Shelf> {
  const [[yaml, pictures], sources] = await Promise.all([BELONGINGS[id](), packSources()]);
  addPictures(pictures.default);
  const documents = await Promise.all(sources.map(openPack));
  const own = new Set(packsFor(id, documents, Object.keys(GAMES)));
  const offered = sources.filter((_, index) => own.has(documents[index] as never)).map(offerOf);
  const packs = offered.filter((offer) => !isLeftOut(offer, without));
  const targets = readTargets(parseFile(new TextEncoder().encode(yaml.default), 'targets.yaml'));
  try {
    return { id, offered, targets, packs, game: await loadGame(id, packs) };
  } catch (error) {
    const problem = (error as Error).message;
    return { id, offered, targets, packs: [], game: await loadGame(id, []), problem };
  }
}
