import type { Definition, Id } from '@game/kernel';
import {
  costsField,
  field,
  listField,
  lookFields,
  sizeField,
  wholeField,
} from '@game/kernel/engine';
import type { Defined, Read } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import {
  inShop,
  percent,
  price,
  rarity,
  ruleFields,
  scripted,
  seconds,
  weaponClass,
} from './fields.ts';
import { AREAS, BOOSTS, CLASSES, TRAJECTORIES, type Trajectory } from './terms.ts';

const { doc, number, object, oneOf, optional, orElse } = field;

export type WeaponId = Id<'weapon'>;
export interface WeaponDefinition extends Definition<WeaponId>, Defined<typeof weapons> {}
export type Placement = Read<typeof placement>;

/** Stands for "no limit", which JSON has no number for. */
export const ALL_HITS = 1_000_000;

const placement = {
  area: doc(
    oneOf(AREAS),
    '`adjacent` is the four sides, `diagonal` the four corners, `left` and `right` one cell each, and `contents` the cells that its `shape` holds.',
  ),
  boost: doc(
    oneOf(BOOSTS),
    "A burn or a slow lasts as long as the piece's own, or else 2 seconds.",
  ),
  add: doc(number(), 'It grows with the tier of the piece that has it.'),
};

const builds = object({
  kind: oneOf(['turret', 'mine', 'healer']),
  icon: lookFields.icon,
  art: lookFields.art,
  seconds: doc(seconds, 'How long it lasts.'),
  every: doc(orElse(seconds, 1), 'How often a turret or healer acts.'),
});
const synergy = object({
  ...placement,
  per: oneOf([...CLASSES, 'any', 'same', 'otherClass', 'empty']),
});

type Steps = readonly { readonly down: number; readonly right: number }[];

/** Its other cells, and those that it holds, as steps from its first in reading order. */
const shape = field.map(
  field.list(
    field.string({
      pattern: /^[#o.]{1,12}$/,
      fix: 'Use "#" for a cell, "o" for one that it holds and "." for a gap.',
    }),
    { min: 1, max: 12 },
  ),
  (rows, place): { others: Steps; held: Steps } => {
    const marked = (wanted: string): { row: number; col: number }[] =>
      rows.flatMap((text, row) =>
        [...text].flatMap((mark, col) => (mark === wanted ? { row, col } : [])),
      );
    const [first, ...rest] = marked('#');
    if (!first) return place.refuse('The shape has no cell.', 'Mark one with "#".');
    const from = (cells: typeof rest): Steps =>
      cells.map(({ row, col }) => ({ down: row - first.row, right: col - first.col }));
    return { others: from(rest), held: from(marked('o')) };
  },
);

const costs = costsField(true);

const weapon = object({
  ...lookFields,
  class: orElse(weaponClass, 'ranged'),
  rarity,
  price,
  inShop,
  shape: doc(
    optional(shape),
    'The cells that it fills, row by row, such as `["##", "#."]`. It stands at, fires from and turns about the first. An `o` is a cell that stays free, as in a bag or a socket: the pieces there are its `contents`.',
  ),
  trajectory: doc(
    optional(oneOf(TRAJECTORIES)),
    'With `damage`, it is `linear` by default, or `engineering` if it `builds`.',
  ),
  damage: doc(
    optional(number({ min: 0 })),
    'At tier 1. For a healer, the HP that it restores each time.',
  ),
  cooldown: doc(
    optional(seconds),
    'In seconds; 1 by default. A support piece with one raises `fired` so often.',
  ),
  range: doc(sizeField(600, 1), 'In pixels. The field is 900 long, and lanes are 100 apart.'),
  speed: doc(sizeField(800, 60), 'In pixels a second.', m.weaponSection.shotSpeed),
  pellets: doc(wholeField(1, 1, 100), 'Shots in each firing.'),
  hits: doc(
    optional(field.int({ min: 1, max: ALL_HITS })),
    'The most enemies that one shot hits. The default is all for `pierce`, and 1 for `homing`, which jumps to another enemy if it has more.',
  ),
  knockback: doc(sizeField(0), 'In pixels.'),
  splash: doc(
    sizeField(0),
    'The radius within which other enemies take half of each hit. A mine deals all of it.',
  ),
  critChance: doc(orElse(number(), 0), "Added to the player's, in percent."),
  lifeSteal: orElse(number(), 0),
  slow: optional(object({ percent, seconds })),
  burn: doc(
    optional(object({ percent: number({ min: 0 }), seconds })),
    'Each second, deals this share of the hit again. At each moment the strongest burn counts.',
  ),
  builds: doc(optional(builds), 'What the `engineering` trajectory places.'),
  auras: doc(
    listField(object({ ...placement, only: optional(weaponClass) })),
    'What it gives each piece in an area, or each of one class.',
  ),
  synergies: doc(
    listField(synergy),
    'What it gains itself for each cell in an area that holds a class, any piece, its own kind, another class, or nothing.',
  ),
  costs: doc(
    optional(scripted(costs)),
    'What each firing takes. It waits, charged, while any is short.',
  ),
  ...ruleFields,
});

export const weapons = {
  noun: 'weapon',
  doc: 'A piece of ammo. One without `damage` is a support piece, and has no shots.',
  fields: field.map(weapon, (read, place) => {
    const { damage, builds, hits } = read;
    const usual = builds ? 'engineering' : 'linear';
    const trajectory: Trajectory | undefined =
      read.trajectory ?? (damage === undefined ? undefined : usual);
    const cooldown = read.cooldown ?? (trajectory && 1);
    const isTimer = !trajectory && read.hooks.length > 0;
    if (
      (isTimer ? [damage] : [damage, cooldown]).some(
        (given) => (given === undefined) !== (trajectory === undefined),
      )
    ) {
      place.report(
        'A piece with a "trajectory" or a "cooldown" fires, and needs "damage".',
        'Add "damage", or remove them for a support piece.',
      );
    }
    if ((builds === undefined) === (trajectory === 'engineering')) {
      place.report('"builds" goes with the engineering trajectory.', 'Give both or neither.');
    }
    if (trajectory === 'linear' && (hits ?? 1) > 1) {
      place
        .at('hits')
        .report('A linear shot stops at the first enemy.', 'Use the pierce trajectory.');
    }
    const most = hits ?? (trajectory === 'pierce' ? ALL_HITS : 1);
    const { others = [], held = [] } = read.shape ?? {};
    const cells = { shape: others.length > 0 ? others : undefined, holds: held };
    return {
      ...read,
      ...cells,
      trajectory,
      damage: damage ?? 0,
      cooldown: cooldown ?? 0,
      hits: most,
    };
  }),
};
