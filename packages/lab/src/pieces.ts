import {
  bareName,
  didYouMean,
  InputError,
  refuse,
  type LoadedGame,
  type Piece,
} from '@game/kernel';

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

/** Those of one kind, and of any of these rarities. `path` names who asks, in an error. */
export function piecesOf(
  game: LoadedGame,
  kind: string | undefined,
  rarities?: readonly string[],
  path?: string,
): Piece[] {
  const all = game.pieces?.() ?? [];
  const fail = (message: string, fix: string): never => {
    throw new InputError('invalid', [{ path, message, fix }]);
  };
  if (all.length === 0) fail('This game has nothing to add.', 'Give its module "pieces".');
  const check = (word: string, known: readonly string[]): string =>
    known.includes(word)
      ? word
      : fail(`Nothing that can be added is "${word}".`, didYouMean(word, new Set(known)));
  const kinds = all.map((piece) => piece.kind);
  const wanted = check(kind ?? (kinds[0] as string), kinds);
  const ofKind = all.filter((piece) => piece.kind === wanted);
  for (const rarity of rarities ?? [])
    check(
      rarity,
      ofKind.flatMap((piece) => piece.rarity ?? []),
    );
  return ofKind.filter(({ rarity = '' }) => rarities?.includes(rarity) ?? true);
}
