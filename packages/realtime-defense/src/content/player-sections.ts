// The player, and what a player can hold.
import type { Definition, Id } from '@game/kernel';
import { field, listField, lookFields, wholeField } from '@game/kernel/engine';
import type { Defined, OutputOf } from '@game/kernel/engine';
import {
  inShop,
  ownEffects,
  price,
  rarity,
  ruleFields,
  seconds,
  turn,
  stat,
  tier,
  weaponClass,
} from './fields.ts';
import { LANES } from './terms.ts';
import type { WeaponDefinition } from './weapon-section.ts';

const { doc, int, object, optional } = field;

export type ItemId = Id<'item'>;
export type CharacterId = Id<'defender'>;
export type BonusId = Id<'bonus'>;

export interface ItemDefinition extends Definition<ItemId>, Defined<typeof items> {}
export interface CharacterDefinition extends Definition<CharacterId>, Defined<typeof characters> {}
export interface BonusDefinition extends Definition<BonusId>, Defined<typeof bonuses> {}
export type PlacedWeapon = OutputOf<typeof placedWeapons>[number];

const { hooks, modifiers } = ruleFields;

// Stats are worked out only when something changes them, so a value that drifts would go stale.
// An expression brings a runtime, which works them out in every tick.
const steadyModifiers = field.map(modifiers, (read, place) => {
  for (const [index, { amount, when }] of read.entries()) {
    for (const value of [amount.value, ...when.map((test) => test.value)]) {
      if (!value || value.params.expression || ('steady' in value.kind && value.kind.steady))
        continue;
      place
        .at(index)
        .report(
          `A modifier cannot follow "${String(value.params.value)}", which changes during a wave.`,
          'Use a hook with a "stat" effect, or write it as an expression.',
        );
    }
  }
  return read;
});

const trait = { ...lookFields, hooks, modifiers: steadyModifiers };
const weapon = field.ref<WeaponDefinition>('weapons');

export const goods = field.orElse(
  object({ weapons: listField(weapon), items: listField(field.ref<ItemDefinition>('items')) }),
  {},
);

export const placedWeapons = field.map(
  field.list(object({ row: int({ min: 0 }), col: int({ min: 0 }), weapon, tier, turn })),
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

export const items = {
  noun: 'item',
  doc: 'Each copy held counts in full.',
  fields: object({
    ...trait,
    rarity,
    price,
    limit: doc(optional(int({ min: 1 })), 'The most copies that can be held.'),
    inShop,
    effects: doc(ownEffects, 'Run once, when it is gained.'),
  }),
};

const UNWRITTEN_BAY: readonly PlacedWeapon[] = [];

export const characters = {
  noun: 'character',
  fields: field.map(
    object({
      ...trait,
      bay: doc(
        optional(placedWeapons),
        'Rows and columns count from 0. By default, each lane has the first weapon that attacks.',
      ),
      gold: wholeField(0),
      favours: doc(optional(weaponClass), 'The shop offers this class three times as often.'),
      skill: doc(
        optional(
          object({
            name: field.text(),
            icon: lookFields.icon,
            art: lookFields.art,
            cooldown: doc(seconds, 'In seconds. It is ready as each wave starts.'),
          }),
        ),
        'What the player can aim at a lane during a wave. Hooks on `skillUsed` say what it does.',
      ),
    }),
    (read) => ({ ...read, bay: read.bay ?? UNWRITTEN_BAY }),
  ),
};

export function startingWeapon(weapons: readonly WeaponDefinition[]): WeaponDefinition | undefined {
  return (
    weapons.find(({ trajectory, builds }) => trajectory && builds?.kind !== 'healer') ?? weapons[0]
  );
}

/** Arms each character that has no `bay`. */
export function fillBays(
  characters: readonly CharacterDefinition[],
  weapons: readonly WeaponDefinition[],
): void {
  const weapon = startingWeapon(weapons);
  if (!weapon) return;
  const bay = Array.from({ length: LANES }, (_, row) => ({
    row,
    col: 0,
    weapon,
    tier: 1,
    turn: 0,
  }));
  for (const character of characters)
    if (character.bay === UNWRITTEN_BAY) Object.assign(character, { bay });
}

export const bonuses = {
  noun: 'bonus',
  doc: 'One of the choices at a level-up. It is sometimes offered at two or three times its amount.',
  fields: object({ ...lookFields, stat, amount: field.number() }),
};
