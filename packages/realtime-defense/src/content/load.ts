import type { Document } from '@game/kernel';
import { field, kindFields, loadPacks, lookFields, traitFields } from '@game/kernel/engine';
import type { PackFormat } from '@game/kernel/engine';
import type { CodePack, Pack } from '../authoring/pack.ts';
import { abilityKinds } from '../effects/abilities.ts';
import type { RunContext, ValueKind } from '../effects/contract.ts';
import { effectKinds } from '../effects/effects.ts';
import { packApi } from '../effects/pack-api.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { valueKinds } from '../effects/values.ts';
import { FORMAT_1 } from '../format-1.ts';
import { STATS } from '../run/stats.ts';
import type { Content, Rules, Sections } from './definitions.ts';
import { enemySection, placeStrays, waveSection } from './enemy-sections.ts';
import { defenseField, placedWeapons, size } from './fields.ts';
import { checkEnemies } from './ineffective-enemies.ts';
import { checkTrait } from './ineffective-traits.ts';
import { rulesField } from './rules.ts';
import { CLASSES } from './terms.ts';
import { rarity, weaponSection } from './weapon-section.ts';

const { hooks, modifiers } = traitFields<RunContext>(STATS, true);

// Stats are worked out only when something changes them, so a value that drifts would go stale.
const steadyModifiers = field.map(modifiers, (read, place) => {
  for (const [index, { add, when }] of read.entries()) {
    for (const value of [add?.value, ...when.map((test) => test.value)]) {
      if (!value || (value.kind as ValueKind).steady) continue;
      place
        .at(index)
        .report(
          `A modifier cannot follow "${String(value.params.value)}", which changes during a wave.`,
          'Use a hook with a "stat" effect.',
        );
    }
  }
  return read;
});

const trait = { ...lookFields, hooks, modifiers: steadyModifiers };
const code = field.code();
const fields = kindFields.shape;

export const format: PackFormat<Sections, Rules> = {
  game: 'defense',
  sections: {
    weapons: weaponSection,
    items: {
      noun: 'item',
      fields: field.map(
        field.object({
          ...trait,
          rarity,
          price: field.int({ min: 0 }),
          limit: field.optional(field.int({ min: 1 })),
        }),
        checkTrait,
      ),
    },
    characters: {
      noun: 'character',
      fields: field.map(
        field.object({
          ...trait,
          bay: placedWeapons,
          gold: field.orElse(field.int({ min: 0 }), 0),
          favours: field.optional(field.oneOf(CLASSES)),
        }),
        checkTrait,
      ),
    },
    bonuses: {
      noun: 'bonus',
      fields: field.object({ ...lookFields, stat: defenseField.stat(), amount: field.number() }),
    },
    enemies: enemySection,
    waves: waveSection,
    difficulties: {
      noun: 'difficulty',
      fields: field.object({
        ...lookFields,
        hp: field.orElse(field.number({ min: 0.01 }), 1),
        damage: size(1),
        speed: field.orElse(field.number({ min: 0.01 }), 1),
      }),
    },
  },
  vocabularies: {
    effectKinds: {
      noun: 'effect type',
      builtIn: effectKinds,
      entry: field.object({ fields, run: code, describe: code }),
    },
    valueKinds: {
      noun: 'value',
      builtIn: valueKinds,
      entry: field.object({
        fields,
        steady: field.optional(field.boolean()),
        read: kindFields.number,
        describe: code,
        describeOne: field.optional(code),
      }),
    },
    abilities: {
      noun: 'ability',
      builtIn: abilityKinds,
      entry: field.object({ fields, run: code, describe: code }),
    },
    triggers: {
      noun: 'trigger',
      builtIn: TRIGGERS,
      entry: {
        read: (_input, place) => place.refuse('This game takes no new triggers.', 'Remove it.'),
      },
    },
  },
  rules: rulesField,
  api: packApi,
  format1: FORMAT_1,
  link(registries, placeOf, rules) {
    placeStrays(registries);
    checkEnemies(registries, placeOf, rules);
  },
};

/** A pack as data, as a code pack's function, or as a parsed file. */
export type PackSource = Pack | CodePack | Document;

/** Loads a game's own packs and any that its users added. Throws an `InputError` that lists every problem. */
export function loadContent(
  stock: readonly PackSource[],
  added: readonly PackSource[] = [],
): Content {
  return loadPacks(format, stock, added);
}
