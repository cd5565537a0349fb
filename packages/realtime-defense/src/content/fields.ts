// The fields that several sections and effects share.
import { compilerOf, field, scriptField, traitFields, wholeField } from '@game/kernel/engine';
import type { Field } from '@game/kernel/engine';
import { CLASSES, RARITIES, STAT_NAMES, STATS, TICKS_PER_SECOND, TOP_TIER } from './terms.ts';

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** From one tick to an hour. */
export const seconds = field.number({ min: 0.01, max: 3600 });
export const percent = field.number({ min: 0, max: 100 });
export const tier = wholeField(1, 1, TOP_TIER);
export const turn = field.doc(wholeField(0, 0, 3), 'Quarter turns clockwise, of a `shape`.');
export const stat = field.named('PlayerStat', field.oneOf(STAT_NAMES));
export const weaponClass = field.named('WeaponClass', field.oneOf(CLASSES));
export const rarity = field.orElse(field.oneOf(RARITIES), 'common');
export const price = wholeField(10);

export const inShop = field.doc(
  field.orElse(field.boolean(), true),
  'With `false`, no shop or chest offers it, and only effects bring it.',
);

/** `hooks` and `modifiers`. */
export const ruleFields = traitFields(STATS, true);

/** A field whose use gives the game a runtime. */
export function scripted<T, W>(inner: Field<T, W>): Field<T, W> {
  return field.map(inner, (value, place) => {
    compilerOf(place);
    return value;
  });
}

/** Effects that a definition runs as the player. */
export const ownEffects = field.optional(scripted(scriptField('hook')));
