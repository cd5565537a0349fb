import { amountField, field, scriptField } from '@game/kernel/engine';
import type { Amount, Field, Script } from '@game/kernel/engine';
import { VICTIMS, type RunContext, type Victims } from '../effects/contract.ts';
import type {
  EnemyDefinition,
  PlacedWeapon,
  ItemDefinition,
  WeaponDefinition,
} from './definitions.ts';
import { STAT_NAMES, TICKS_PER_SECOND, TOP_TIER, type StatName } from './terms.ts';

/** Enemies that a wave, a split or an ability names. The others join the waves by themselves. */
export const namedEnemies = new WeakSet<EnemyDefinition>();

const LONGEST_SECONDS = 3600;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** The kernel's fields, and the ones that only this game has. */
export const defenseField = Object.freeze({
  ...field,
  /** A number, or `{ value, times, plus }`. */
  amount: (range?: { min?: number }): Field<Amount<RunContext>> => amountField(range, true),
  effects: (): Field<Script<RunContext>> => scriptField(),
  /** From one tick to an hour. */
  seconds: (): Field<number> => field.number({ min: 0.01, max: LONGEST_SECONDS }),
  percent: (): Field<number> => field.number({ min: 0, max: 100 }),
  stat: (): Field<StatName> => field.oneOf(STAT_NAMES),
  victims: (): Field<Victims> => field.oneOf(VICTIMS),
  enemy: (): Field<EnemyDefinition> =>
    field.map(field.ref<EnemyDefinition>('enemies'), (enemy, place) => {
      if (place.owner !== enemy) namedEnemies.add(enemy);
      return enemy;
    }),
});

/** A number from 0 up, with a default. */
export function size(otherwise: number): Field<number> {
  return field.orElse(field.number({ min: 0 }), otherwise);
}

export const tier = field.orElse(field.int({ min: 1, max: TOP_TIER }), 1);

export const goods = field.orElse(
  field.object({
    weapons: field.orElse(field.list(field.ref<WeaponDefinition>('weapons')), []),
    items: field.orElse(field.list(field.ref<ItemDefinition>('items')), []),
  }),
  {},
);

export const placedWeapons: Field<readonly PlacedWeapon[]> = field.map(
  field.list(
    field.object({
      row: field.int({ min: 0 }),
      col: field.int({ min: 0 }),
      weapon: field.ref<WeaponDefinition>('weapons'),
      tier,
    }),
  ),
  (pieces, place) => {
    const taken = new Set<string>();
    for (const [index, { row, col }] of pieces.entries()) {
      if (taken.has(`${row} ${col}`))
        place.at(index).report(`Row ${row}, column ${col} is taken.`, 'Move one of the pieces.');
      taken.add(`${row} ${col}`);
    }
    return pieces;
  },
);
