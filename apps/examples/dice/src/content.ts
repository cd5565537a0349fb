import type { Definition } from '@game/kernel';
import { field, loadPacks, lookFields, type Loaded, type Read } from '@game/kernel/engine';

const count = (usual: number): ReturnType<typeof field.int> =>
  field.orElse(field.int({ min: 0, max: 1000 }), usual);

const combo = {
  ...lookFields,
  /** How many dice must show one face, or faces in a row. */
  alike: count(0),
  inARow: count(0),
  points: count(0),
  perPip: count(0),
};
const rules = { rounds: count(6), rerolls: count(2), goal: count(125) };

export type Combo = Definition & Read<typeof combo>;
export type Content = Loaded<{ combos: Combo }, Read<typeof rules>>;

const stock = {
  format: 2,
  id: 'tumble',
  version: '1.0.0',
  game: 'dice',
  combos: [
    { id: 'chance', name: 'Chance', icon: '🍀', perPip: 1 },
    { id: 'pair', name: 'Pair', icon: '👯', alike: 2, points: 10 },
    { id: 'triple', name: 'Triple', icon: '🔱', alike: 3, points: 5, perPip: 1 },
    { id: 'quad', name: 'Quad', icon: '🧱', alike: 4, points: 15, perPip: 1 },
    { id: 'tumble', name: 'Tumble', icon: '🌟', alike: 5, points: 60 },
    { id: 'steps', name: 'Steps', icon: '🪜', inARow: 4, points: 25 },
    { id: 'ladder', name: 'Ladder', icon: '🚀', inARow: 5, points: 40 },
  ],
};

export function loadContent(packs: readonly unknown[]): Content {
  const sections = { combos: { noun: 'combo', fields: field.object(combo) } };
  return loadPacks({ game: 'dice', sections, rules: field.object(rules) }, [stock], packs);
}

export function pointsOf(
  { alike, inARow, points, perPip }: Combo,
  dice: readonly number[],
): number {
  const hasAlike = dice.some((face) => dice.filter((die) => die === face).length >= alike);
  const hasRow = dice.some((low) =>
    [...Array(inARow).keys()].every((up) => dice.includes(low + up)),
  );
  return hasAlike && hasRow ? points + perPip * dice.reduce((sum, die) => sum + die) : 0;
}
