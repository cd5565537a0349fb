import { bareName, didYouMean, refuse } from '@game/kernel';
import type { LoadedGame, Piece } from '@game/kernel';
import { inEachLanguage } from '@game/kernel/engine';
import type { Play, Setup, Target, WrittenTarget } from '@game/sim';
import { m } from '../messages/index.ts';
import { withPiece } from '../pieces.ts';

function piecesFor(game: LoadedGame, { name, adding }: WrittenTarget): Piece[] {
  const all = game.pieces?.() ?? [];
  if (all.length === 0)
    refuse(`${name}: this game has nothing to add.`, 'Give its module "pieces".');
  const check = (word: string, known: readonly string[]): void => {
    if (!known.includes(word))
      refuse(`${name}: nothing that can be added is "${word}".`, didYouMean(word, new Set(known)));
  };
  const kinds = all.map(({ kind }) => kind);
  check(adding?.kind ?? '', kinds);
  const ofKind = all.filter(({ kind }) => kind === adding?.kind);
  const rarities = ofKind.flatMap(({ rarity }) => rarity ?? []);
  for (const rarity of adding?.rarity ?? []) check(rarity, rarities);
  return ofKind.filter(({ rarity = '' }) => adding?.rarity?.includes(rarity) ?? true);
}

/** Turns each target that is `adding` into one for every such piece that is loaded. */
export function expandTargets(
  game: LoadedGame,
  targets: readonly WrittenTarget[],
): WrittenTarget[] {
  return targets.flatMap((target): WrittenTarget | WrittenTarget[] => {
    const { adding, name, label, play, ...spec } = target;
    if (!adding) return target;
    return piecesFor(game, target).map((piece) => {
      const options = { ...play.options, ...piece.options };
      const id = bareName(piece.id);
      return {
        ...spec,
        name: `${name}: ${id}`,
        label: label && inEachLanguage(m.targets.pieceLabel, { name: label, piece: id }),
        play: { ...play, options: withPiece(options, 'add', piece) },
        versus: { ...play, options },
      };
    });
  });
}

/** Equal plays become one setup, so that their targets share runs. */
export async function targetsOf(
  written: readonly WrittenTarget[],
  prepare: (play: Play) => Setup | Promise<Setup>,
): Promise<Target[]> {
  const setups = new Map<string, Setup>();
  const setupFor = async (play: Play): Promise<Setup> => {
    const key = JSON.stringify([play.bot, play.scenario, play.options]);
    const setup = setups.get(key) ?? (await prepare(play));
    setups.set(key, setup);
    return setup;
  };
  const targets: Target[] = [];
  for (const { play, versus, adding, label, ...spec } of written) {
    const setup = await setupFor(play);
    targets.push({ ...spec, setup, versus: versus && (await setupFor(versus)) });
  }
  return targets;
}
