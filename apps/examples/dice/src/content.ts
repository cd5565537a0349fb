import type { Definition } from '@game/kernel';
import { field, listField, loadPacks, lookFields, wholeField } from '@game/kernel/engine';
import type { Loaded, PackFormat, Read } from '@game/kernel/engine';

const combo = {
  ...lookFields,
  alike: field.doc(listField(field.int({ min: 2, max: 5 })), 'Sets of one face, such as [3, 2].'),
  inARow: field.doc(wholeField(0, 0, 5), 'How many faces must follow one another.'),
  points: wholeField(0),
  perPip: field.doc(wholeField(0), 'Points for each pip on the five dice.'),
};
const rules = { rounds: wholeField(7, 1), rerolls: wholeField(2), goal: wholeField(150, 1) };

export type Faces = readonly number[];
export type Combo = Definition & Read<typeof combo>;
type Sections = { combos: Combo };
export type Content = Loaded<Sections, Read<typeof rules>>;

const stock = {
  format: 2,
  id: 'tumble',
  name: 'Tumble',
  version: '1.0.0',
  game: 'dice',
  combos: [
    { id: 'chance', name: 'Chance', icon: '🍀', perPip: 1 },
    { id: 'pair', name: 'Pair', icon: '🍒', alike: [2], points: 10 },
    { id: 'triple', name: 'Triple', icon: '🔱', alike: [3], points: 5, perPip: 1 },
    { id: 'house', name: 'House', icon: '🏠', alike: [3, 2], points: 30 },
    { id: 'quad', name: 'Quad', icon: '🧱', alike: [4], points: 15, perPip: 1 },
    { id: 'tumble', name: 'Tumble', icon: '🌟', alike: [5], points: 60 },
    { id: 'steps', name: 'Steps', icon: '👣', inARow: 4, points: 25 },
    { id: 'ladder', name: 'Ladder', icon: '🚀', inARow: 5, points: 40 },
  ],
};

const format: PackFormat<Sections, Content['rules']> = {
  game: 'dice',
  sections: { combos: { noun: 'combo', fields: field.object(combo) } },
  rules: field.object(rules),
};
export const loadContent = (packs: readonly unknown[]): Content =>
  loadPacks(format, [stock], packs);

export const countOf = (face: number, dice: Faces): number =>
  dice.filter((each) => each === face).length;

export function pointsOf({ alike, inARow, points, perPip }: Combo, dice: Faces): number {
  const sets = [...new Set(dice)].map((face) => countOf(face, dice)).sort((a, b) => b - a);
  const hasSets = alike.toSorted((a, b) => b - a).every((size, at) => (sets[at] ?? 0) >= size);
  const steps = [...Array(inARow).keys()];
  const hasRow = dice.some((low) => steps.every((step) => dice.includes(low + step)));
  return hasSets && hasRow ? points + perPip * dice.reduce((sum, face) => sum + face) : 0;
}

const join = (...parts: (string | 0)[]): string => parts.filter(Boolean).join(' and ');

export const needsOf = ({ alike, inARow }: Combo): string =>
  join(alike.length && `${alike.join(' + ')} alike`, inARow && `${inARow} in a row`) || 'any dice';

export const worthOf = ({ points, perPip }: Combo): string =>
  `Scores ${join(points && `${points} points`, perPip && `${perPip} for each pip`) || 'nothing'}.`;
