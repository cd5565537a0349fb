import type { Definition, Id } from '@game/kernel';
import { field, lookFields, nameOfTag, recordField } from '@game/kernel/engine';
import type { Defined, OutputOf, Place } from '@game/kernel/engine';
import { weaponClass } from './fields.ts';
import { BOOSTS, type Boost } from './terms.ts';
import type { WeaponDefinition } from './weapon-section.ts';

const { doc, object, optional } = field;

export type CombinationId = Id<'combination'>;
export interface CombinationDefinition
  extends Definition<CombinationId>, Defined<typeof combinations> {}
export type Side = OutputOf<typeof side>;

/** A weapon's part in a combination. */
export interface Role {
  readonly combination: CombinationDefinition;
  readonly own: Side;
  readonly other: Side;
}

const side = field.map(
  object({
    tag: doc(optional(field.string()), "One of the piece's `tags`."),
    class: optional(weaponClass),
    gains: doc(
      field.orElse(recordField(field.number(), field.oneOf(BOOSTS)), {}),
      'What that piece gains, such as `{ splash: 40 }`. It does not grow with the tier.',
    ),
  }),
  ({ gains, ...filter }, { reading }) => ({
    ...filter,
    tagName: filter.tag === undefined ? undefined : nameOfTag(filter.tag, reading),
    gains: Object.entries(gains).map(([boost, add]) => ({ boost: boost as Boost, add })),
  }),
);

export const combinations = {
  noun: 'combination',
  doc: 'What two kinds of piece gain by sharing a side. A piece gains from each combination once, however many partners it has.',
  fields: object({
    ...lookFields,
    between: doc(
      field.list(side, { min: 2, max: 2 }),
      'The two kinds. A piece is of one if it has the `tag` and the `class` that are given.',
    ),
  }),
};

export function isOfSide(weapon: WeaponDefinition, { tag, class: kind }: Side): boolean {
  return (
    (kind ?? weapon.class) === weapon.class && (tag === undefined || weapon.tags.includes(tag))
  );
}

const roles = new WeakMap<WeaponDefinition, Role[]>();
const NO_ROLES: readonly Role[] = [];

export function rolesOf(weapon: WeaponDefinition): readonly Role[] {
  return roles.get(weapon) ?? NO_ROLES;
}

/** Gives the weapons their roles in a combination, and notes a side that none can take. */
export function linkCombination(
  combination: CombinationDefinition,
  weapons: readonly WeaponDefinition[],
  place: Place,
): void {
  const { between } = combination;
  for (const [index, own] of between.entries()) {
    const role = { combination, own, other: between[1 - index] as Side };
    const members = weapons.filter((weapon) => isOfSide(weapon, own));
    for (const weapon of members) roles.set(weapon, [...rolesOf(weapon), role]);
    if (members.length === 0)
      place
        .at('between', index)
        .ineffective('No weapon is of this kind.', 'Give one the tag, or name another.');
  }
}
