import { bareName, type LoadedGame } from '@game/kernel';
import { inEachLanguage } from '@game/kernel/engine';
import type { Play, Setup, Target, WrittenTarget } from '@game/sim';
import { m } from '../messages/index.ts';
import { piecesOf } from '../pieces.ts';

/** Turns each target that is `adding` into one for every such piece that is loaded. */
export function expandTargets(
  game: LoadedGame,
  targets: readonly WrittenTarget[],
): WrittenTarget[] {
  return targets.flatMap((target): WrittenTarget | WrittenTarget[] => {
    const { adding, name, label, ...spec } = target;
    if (!adding) return target;
    return piecesOf(game, adding.kind, adding.rarity, name).map((piece) => {
      const id = bareName(piece.id);
      return {
        ...spec,
        name: `${name}: ${id}`,
        label: label && inEachLanguage(m.targets.pieceLabel, { name: label, piece: id }),
        piece,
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
    const key = JSON.stringify([play.bot, play.bots, play.perPlayer, play.scenario, play.options]);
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
