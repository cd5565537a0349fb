import { field, lookFields, type Place, type Section } from '@game/kernel/engine';
import type { WeaponDefinition } from './definitions.ts';
import { defenseField, size } from './fields.ts';
import { checkWeapon } from './ineffective-weapons.ts';
import { AREAS, BOOSTS, CLASSES, RARITIES, TRAJECTORIES } from './terms.ts';

/** Stands for "no limit", which JSON has no number for. */
export const ALL_HITS = 1_000_000;

const placement = { area: field.oneOf(AREAS), boost: field.oneOf(BOOSTS), add: field.number() };
const seconds = defenseField.seconds();

export const rarity = field.orElse(field.oneOf(RARITIES), 'common');

const written = field.object({
  ...lookFields,
  class: field.oneOf(CLASSES),
  rarity,
  price: field.int({ min: 0 }),
  trajectory: field.optional(field.oneOf(TRAJECTORIES)),
  damage: field.optional(field.number({ min: 0 })),
  cooldown: field.optional(seconds),
  range: field.orElse(field.number({ min: 1 }), 600),
  speed: field.orElse(field.number({ min: 60 }), 800),
  pellets: field.orElse(field.int({ min: 1, max: 100 }), 1),
  hits: field.optional(field.int({ min: 1, max: ALL_HITS })),
  knockback: size(0),
  splash: size(0),
  critChance: field.orElse(field.number(), 0),
  lifeSteal: field.orElse(field.number(), 0),
  slow: field.optional(field.object({ percent: defenseField.percent(), seconds })),
  burn: field.optional(field.object({ percent: field.number({ min: 0 }), seconds })),
  builds: field.optional(
    field.object({
      kind: field.oneOf(['turret', 'mine', 'healer']),
      icon: lookFields.icon,
      seconds,
      every: field.orElse(seconds, 1),
    }),
  ),
  auras: field.orElse(
    field.list(field.object({ ...placement, only: field.optional(field.oneOf(CLASSES)) })),
    [],
  ),
  synergies: field.orElse(
    field.list(
      field.object({ ...placement, per: field.oneOf([...CLASSES, 'any', 'same', 'empty']) }),
    ),
    [],
  ),
});

export const weaponSection: Section<WeaponDefinition> = {
  noun: 'weapon',
  fields: field.map(written, (weapon, place: Place) => {
    const { trajectory, damage, cooldown, builds, hits } = weapon;
    if ([damage, cooldown].some((given) => (given === undefined) !== (trajectory === undefined))) {
      place.report(
        'A piece that fires has a "trajectory", "damage" and "cooldown".',
        'Give all three, or none for a support piece.',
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
    const read = {
      ...weapon,
      damage: damage ?? 0,
      cooldown: cooldown ?? 0,
      hits: hits ?? (trajectory === 'pierce' ? ALL_HITS : 1),
    };
    checkWeapon(read, place);
    return read;
  }),
};
