import type { Definition, LoadedGame } from '@game/kernel';
import { reachedFrom } from '@game/kernel/engine';
import { withPiece } from '@game/sim';
import type { Options } from './recipe.ts';

/** What a pack defines that neither appears by itself nor is named by anything that does. */
export function unreachableIn(game: LoadedGame, pack: string): Definition[] {
  const { definitions } = game.content;
  const reached = reachedFrom(definitions.filter((each) => game.appears?.(each) ?? true));
  return definitions.filter((each) => each.pack === pack && !reached.has(each));
}

/** Start options that lead straight to a pack's content. The first shows as much of it as one start can. */
export function startsFor(game: LoadedGame, pack: string): Options[] {
  const isOwn = (id: string): boolean => id.startsWith(`${pack}:`);
  const pieces = game.pieces?.().filter(({ id }) => isOwn(id)) ?? [];
  const groups = new Map<string, Options>();
  for (const piece of pieces) {
    const key = JSON.stringify(piece.options ?? {});
    groups.set(key, withPiece(groups.get(key) ?? { ...piece.options }, 'add', piece));
  }
  const alone = pieces.map((piece) => withPiece({ ...piece.options }, 'add', piece));
  const starts = game.content.definitions
    .filter((each) => each.pack === pack)
    .map((each) => game.startNear?.(each))
    .filter((options) => options !== undefined);
  const all = [...groups.values(), ...starts, ...alone, {}];
  return [...new Map(all.map((options) => [JSON.stringify(options), options])).values()];
}
