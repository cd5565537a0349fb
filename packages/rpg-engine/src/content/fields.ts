// The fields and names that several sections, effects and saves share.
import { bareName } from '@game/kernel';
import { createStats, field, lookFields, type Field, type Read } from '@game/kernel/engine';

/** The element of a plain attack, and the type of enemy that areas are full of. */
export const NO_ELEMENT = 'none';
export const PLAIN_ENEMY = 'normal';
export const MOST_ENEMIES = 3;
/** Beside the hero. */
export const MOST_ALLIES = 3;
/** The tag that a plain attack has. */
export const PHYSICAL = 'physical';

export const SLOTS = ['weapon', 'shield', 'head', 'armor', 'accessory'] as const;
export const MOST_IN_A_SLOT = 4;
export const COUNTER_KINDS = [
  'defeat',
  'element',
  'grade',
  'explore',
  'clear',
  'collect',
  'deed',
] as const;
export const STATS = createStats([
  'damageDealt',
  'damageTaken',
  'defense',
  'speed',
  'critRate',
  'critDamage',
  'dodge',
  'skillCost',
  'healing',
  'attack',
  'maxHp',
  'maxMp',
  'luck',
  'accuracy',
  'evasion',
  'critEvasion',
  'pierce',
  'elementRate',
  'healingDealt',
  'statusChanceDealt',
  'statusChanceTaken',
  'statusRounds',
  'usable',
  'cooldown',
  'priority',
  'turns',
  'threat',
  'fleeChance',
  'goldGained',
  'expGained',
  'dropRate',
  'slots',
  'wearable',
  'removable',
  'price',
]);

export type Slot = (typeof SLOTS)[number];
/** Where one piece is worn. A slot that takes several has `weapon`, `weapon 2` and so on. */
export type GearPlace = Slot | `${Slot} ${number}`;
export type CounterKind = (typeof COUNTER_KINDS)[number];
export type StatName = keyof typeof STATS;

export function placesIn(slot: Slot, count = MOST_IN_A_SLOT): GearPlace[] {
  return Array.from({ length: count }, (_, n): GearPlace => (n === 0 ? slot : `${slot} ${n + 1}`));
}

export const GEAR_PLACES: readonly GearPlace[] = SLOTS.flatMap((slot) => placesIn(slot));

/** Whom a skill or a potion can be aimed at. */
export const aim = field.doc(
  field.orElse(field.oneOf(['foe', 'ally', 'fallenAlly', 'anyone']), 'foe'),
  'Who its `target` can be. An `ally` may be the user.',
);

export const look = lookFields;
export const level = field.int({ min: 1 });

export type Look = Read<typeof look>;

/** Adds the name that the rule set knows a definition by. */
export function keyed<T, W>(inner: Field<T, W>): Field<T & { key: string }, W> {
  return field.map(inner, (read, place) => ({ ...read, key: bareName(place.owner?.id ?? '') }));
}

/** Drops the fields that were left out, so that the rest can be spread over defaults. */
export function given<T extends object, W>(inner: Field<T, W>): Field<Partial<T>, W> {
  return field.map(
    inner,
    (read) =>
      Object.fromEntries(
        Object.entries(read).filter(([, value]) => value !== undefined),
      ) as Partial<T>,
  );
}
