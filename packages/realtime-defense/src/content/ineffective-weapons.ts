import type { Place } from '@game/kernel/engine';
import type { WeaponDefinition } from './definitions.ts';
import { toTicks } from './fields.ts';
import { BOOSTS, type Boost } from './terms.ts';

type Feature = Boost | 'slow' | 'burn';

const ALL: readonly Feature[] = [...BOOSTS, 'slow', 'burn'];

/** What each sort of piece has no use for. */
const UNUSED: Readonly<Record<ReturnType<typeof sortOf>, readonly Feature[]>> = {
  gun: [],
  turret: [],
  mine: ['pellets', 'hits'],
  healer: ALL.filter((feature) => feature !== 'attackSpeed'),
  timer: ALL.filter((feature) => feature !== 'attackSpeed'),
  'support piece': ALL,
};

function sortOf({
  trajectory,
  builds,
  cooldown,
}: WeaponDefinition): 'gun' | 'timer' | 'turret' | 'mine' | 'healer' | 'support piece' {
  return builds?.kind ?? (trajectory ? 'gun' : cooldown > 0 ? 'timer' : 'support piece');
}

/** Whether a boost or a field changes anything that a piece does. */
export function uses(weapon: WeaponDefinition, feature: Feature): boolean {
  return !UNUSED[sortOf(weapon)].includes(feature);
}

/** Notes the parts of a weapon that can never act. */
export function checkWeapon(weapon: WeaponDefinition, place: Place): void {
  const sort = sortOf(weapon);
  const check = (feature: Feature, at: Place): void => {
    if (!uses(weapon, feature))
      at.ineffective(
        `"${feature}" does nothing for a ${sort}.`,
        'Remove it, or give it to a piece that fires.',
      );
  };
  for (const key of ['slow', 'burn', 'knockback', 'splash', 'critChance', 'lifeSteal'] as const)
    if (weapon[key]) check(key, place.at(key));
  for (const key of ['pellets', 'hits'] as const) if (weapon[key] > 1) check(key, place.at(key));
  for (const [index, { boost }] of weapon.synergies.entries())
    check(boost, place.at('synergies', index));
  for (const key of ['auras', 'synergies'] as const)
    for (const [index, { area }] of weapon[key].entries())
      if (area === 'contents' && weapon.holds.length === 0)
        place.at(key, index).ineffective('It holds no cell.', 'Mark one with "o" in its "shape".');
  const { builds } = weapon;
  if (builds && sort !== 'mine' && toTicks(builds.every) > toTicks(builds.seconds))
    place
      .at('builds')
      .ineffective(
        `The ${sort} is gone after ${builds.seconds} s, and "every" has it first act after ${builds.every} s.`,
        'Raise "seconds", or lower "every".',
      );
}
