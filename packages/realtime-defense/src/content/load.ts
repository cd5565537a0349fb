import type { Document } from '@game/kernel';
import { expressionLanguage, tagVocabulary, triggerField } from '@game/kernel/engine';
import { field, kindVocabulary, loadPacks, numberCodeField } from '@game/kernel/engine';
import type { PackFormat } from '@game/kernel/engine';
import type { CodePack, Pack } from '../authoring/pack.ts';
import { abilityKinds } from '../effects/abilities.ts';
import { effectKinds } from '../effects/effects.ts';
import { packApi } from '../effects/pack-api.ts';
import { ALL_TRIGGERS } from '../effects/triggers.ts';
import { valueKinds } from '../effects/values.ts';
import { FORMAT_1 } from '../format-1.ts';
import { model } from '../model/model.ts';
import { linkCombination } from './combination-section.ts';
import { sections, type Content, type Rules, type Sections } from './definitions.ts';
import { numberWaves, placeStrays } from './enemy-sections.ts';
import { checkEnemies } from './ineffective-enemies.ts';
import { checkTrait } from './ineffective-traits.ts';
import { checkWeapon } from './ineffective-weapons.ts';
import { m } from '../messages/index.ts';
import { fillBays } from './player-sections.ts';
import { rules } from './rules.ts';

const code = field.code();

export const format: PackFormat<Sections, Rules> = {
  game: 'defense',
  sections,
  vocabularies: {
    effectKinds: kindVocabulary('effect type', effectKinds, { run: code, describe: code }),
    valueKinds: kindVocabulary('value', valueKinds, {
      steady: field.optional(field.boolean()),
      read: numberCodeField,
      describe: code,
      describeOne: field.optional(code),
    }),
    abilities: kindVocabulary('ability', abilityKinds, { run: code, describe: code }),
    tags: tagVocabulary,
    triggers: {
      noun: 'trigger',
      doc: '`pulse` comes every 5 seconds of a wave.',
      builtIn: ALL_TRIGGERS,
      entry: triggerField,
      isData: true,
    },
  },
  rules,
  labels: m.contentLabels,
  api: packApi,
  language: expressionLanguage(model, valueKinds),
  format1: FORMAT_1,
  link(registries, placeOf, rules) {
    const { weapons, items, characters, statuses } = registries;
    for (const weapon of weapons.all) checkWeapon(weapon, placeOf(weapon));
    for (const each of registries.combinations.all)
      linkCombination(each, weapons.all, placeOf(each));
    for (const trait of [...items.all, ...characters.all, ...weapons.all, ...statuses.all])
      checkTrait(trait, placeOf(trait));
    fillBays(characters.all, weapons.all);
    numberWaves(registries.waves.all);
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
