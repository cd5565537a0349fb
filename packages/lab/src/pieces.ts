import { bareName, didYouMean, isRecord, refuse, type LoadedGame, type Piece } from '@game/kernel';
import type { Options } from './recipe.ts';

/** By its full ID or its bare name, which may follow its kind, as in `relics/anchor`. */
export function findPiece(game: LoadedGame, given: string): Piece {
  const pieces = game.pieces?.() ?? [];
  if (pieces.length === 0) refuse('This game has nothing to add or remove.');
  const [name = '', kind] = given.split('/').reverse();
  const named = pieces.filter(
    (piece) => [piece.id, bareName(piece.id)].includes(name) && piece.kind === (kind ?? piece.kind),
  );
  const isAdded = ({ id }: Piece): boolean =>
    game.packs.some((pack) => !pack.stock && id.startsWith(`${pack.id}:`));
  const [found, other] = named.some(isAdded) ? named.filter(isAdded) : named;
  if (found && other)
    refuse(
      `"${given}" could mean two things.`,
      `Write "${found.kind}/${found.id}" or "${other.kind}/${other.id}".`,
    );
  const names = pieces.map(({ id }) => (name.includes(':') ? id : bareName(id)));
  return found ?? refuse(`There is no "${given}" to add or remove.`, didYouMean(name, names));
}

/** Start options that also begin with the piece, or that never hold or offer it. */
export function withPiece<O extends Options>(
  options: O,
  change: 'add' | 'remove',
  { kind, id }: Piece,
): O {
  const given = options[change];
  const lists = isRecord(given) ? given : {};
  return { ...options, [change]: { ...lists, [kind]: [lists[kind] ?? [], id].flat() } };
}
