import { isRecord, packsFor, type LoadedGame } from '@game/kernel';
import { ownTargets, type Lab } from '@game/lab';
import type { TargetsFile } from '@game/sim';
import { loadPictures, openPack, packSources, type HostedGame, type PackSource } from '@game/ui';
import { fightsOf, type FightChoice } from './fights.ts';
import type { LabSettings } from './lab-settings.ts';

/** A pack that can be ticked. */
export interface PackChoice extends PackSource {
  /** Tells it from others with the same file name: its ID, or the address of a code pack. */
  readonly key: string;
}

function choiceOf(source: PackSource): PackChoice {
  const { file, data, module } = source;
  return {
    ...source,
    key: isRecord(data) && typeof data.id === 'string' ? data.id : (module ?? file),
  };
}

export function isLeftOut({ key, file }: PackChoice, without: readonly string[]): boolean {
  return without.includes(key) || without.includes(file);
}

/** A game as the Lab finds it, before any edit. */
export interface OpenGame {
  readonly id: string;
  readonly game: LoadedGame;
  /** This site's packs for the game, and those of them that are loaded. */
  readonly offered: readonly PackChoice[];
  readonly packs: readonly PackSource[];
  /** The game's own. */
  readonly file: TargetsFile;
  readonly fights: readonly FightChoice[];
  /** Why the chosen packs could not be loaded. The game is then the stock one. */
  readonly problem?: string;
}

export async function openGame(
  lab: Lab,
  games: readonly HostedGame[],
  entry: HostedGame,
  { without, brought = [] }: Pick<LabSettings, 'without' | 'brought'>,
): Promise<OpenGame> {
  const { id } = entry;
  const [sources] = await Promise.all([packSources(), loadPictures(entry)]);
  const documents = await Promise.all(sources.map(openPack));
  const own = new Set<unknown>(
    packsFor(
      id,
      documents,
      games.map((each) => each.id),
    ),
  );
  const offered = sources.filter((_, index) => own.has(documents[index])).map(choiceOf);
  const load = async (packs: readonly PackSource[]): Promise<OpenGame> => {
    const game = await lab.game({ game: id, packs });
    const file = (await ownTargets(game)) ?? { targets: [], parameters: [] };
    return { id, offered, file, packs, game, fights: fightsOf(game, file) };
  };
  try {
    return await load([...offered.filter((choice) => !isLeftOut(choice, without)), ...brought]);
  } catch (error) {
    return { ...(await load([])), problem: (error as Error).message };
  }
}
