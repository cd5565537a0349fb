import { type GameId } from '@game/catalog';
import { gameOfPack, type LoadedGame, type LoadedPack } from '@game/kernel';
import { refuse } from '../input/files.ts';
import { checkGameId, GAME_IDS, loadGameWith } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readPacks, type PackFile } from '../input/packs.ts';

/** The pack that its author is working on, loaded on top of any others. */
export interface Subject {
  readonly id: GameId;
  readonly game: LoadedGame;
  readonly pack: LoadedPack;
  readonly file: PackFile;
  readonly others: readonly PackFile[];
}

export async function loadSubject(
  input: InputOptions,
  path: string,
  others: readonly string[] = [],
): Promise<Subject> {
  const files = await readPacks(input, [...others, path]);
  const file = files.pop() as PackFile;
  const { document } = file;
  // A code pack that throws says nothing of its game, and any game will report why.
  const named = gameOfPack(document) ?? (file.module && GAME_IDS[0]);
  if (named === undefined)
    refuse(
      'The pack does not say which game it is for.',
      `Add "game": one of ${GAME_IDS.join(', ')}.`,
      document.file,
    );
  const id = checkGameId(named, document.file) as GameId;
  const beneath = files.map((each) => each.document);
  const game = await loadGameWith(id, [...beneath, document]);
  const known = beneath.length > 0 ? (await loadGameWith(id, beneath)).packs : [];
  const pack = game.packs.find(
    (each) => !each.stock && !known.some(({ id }) => id === each.id),
  ) as LoadedPack;
  return { id, game, pack, file, others: files };
}
