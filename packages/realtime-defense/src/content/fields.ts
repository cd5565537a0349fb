// The fields that several sections and effects share.
import { field, wholeField } from '@game/kernel/engine';
import { CLASSES, RARITIES, STAT_NAMES, TICKS_PER_SECOND, TOP_TIER } from './terms.ts';

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** From one tick to an hour. */
export const seconds = field.number({ min: 0.01, max: 3600 });
export const percent = field.number({ min: 0, max: 100 });
export const tier = wholeField(1, 1, TOP_TIER);
export const stat = field.named('StatName', field.oneOf(STAT_NAMES));
export const weaponClass = field.named('WeaponClass', field.oneOf(CLASSES));
export const rarity = field.orElse(field.oneOf(RARITIES), 'common');
export const price = field.int({ min: 0 });
