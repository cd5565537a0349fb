import { createBalance, ruleChangesField, ruleSetField, type RuleChanges } from '@game/balance';
import type { Document } from '@game/kernel';
import {
  expressionLanguage,
  field,
  kindVocabulary,
  loadPacks,
  numberCodeField,
  tagVocabulary,
  triggerField,
  type PackFormat,
} from '@game/kernel/engine';
import type { CodePack, Pack } from '../authoring/pack.ts';
import { effectKinds } from '../effects/built-in.ts';
import { packApi } from '../effects/pack-api.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { valueKinds } from '../effects/values.ts';
import { FORMAT_1 } from '../format-1.ts';
import { sections, type Content, type Sections } from './definitions.ts';
import { checkFit } from './fit.ts';
import { findIdleEffects } from './ineffective/effects.ts';
import { findUnreachable } from './ineffective/world.ts';
import { m } from '../messages/index.ts';
import { model } from '../model/model.ts';
import { link } from './link.ts';

export const DEFAULT_RULES = 'tuned';

const code = field.code();

export const format: PackFormat<Sections, RuleChanges> = {
  game: 'rpg',
  sections,
  vocabularies: {
    effectKinds: kindVocabulary('effect type', effectKinds, { run: code, describe: code }),
    valueKinds: kindVocabulary('value', valueKinds, {
      read: numberCodeField,
      describe: code,
      describeUnit: field.optional(code),
      describeTest: field.optional(code),
    }),
    tags: tagVocabulary,
    triggers: {
      noun: 'trigger',
      doc: 'Hits made by a hook trigger no hooks. `target` is the other party to the hit, kill or skill; in `battleStart`, `roundStart`, `roundEnd` and `defended` it is the first living foe. `falling` comes at 0 HP: healing the owner there saves it, and its later `falling` hooks do not run.',
      builtIn: TRIGGERS,
      entry: triggerField,
      isData: true,
    },
  },
  rules: field.map(ruleChangesField, (changes, place) => {
    ruleSetField(changes).read(DEFAULT_RULES, place);
    return changes;
  }),
  labels: m.contentLabels,
  language: expressionLanguage(model, valueKinds),
  api: packApi,
  format1: FORMAT_1,
  link(registries, placeOf, rules) {
    const balance = createBalance(DEFAULT_RULES, rules);
    checkFit(registries, balance, (user, message, fix) => placeOf(user).report(message, fix));
    link(registries, placeOf);
    findIdleEffects(registries, placeOf);
    findUnreachable(registries, balance, placeOf);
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
