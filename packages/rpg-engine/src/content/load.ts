import { createBalance, ruleChangesField, ruleSetField, type RuleChanges } from '@game/balance';
import type { Document } from '@game/kernel';
import {
  expressionLanguage,
  field,
  kindVocabulary,
  loadPacks,
  numberCodeField,
  readInput,
  tagVocabulary,
  triggerField,
  type Field,
  type PackFormat,
  type Place,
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
import { withDefaults } from './basic/defaults.ts';
import { fillFields, fillGoal } from './basic/fill.ts';
import { isBasic, rulesField } from './basic/rules.ts';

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
    const balance = createBalance(readInput(rulesField(registries, rules), DEFAULT_RULES));
    fillFields(registries, balance);
    if (isBasic(registries)) fillGoal(registries, balance);
    checkFit(registries, balance, (user, message, fix) => placeOf(user).report(message, fix));
    link(registries, placeOf);
    findIdleEffects(registries, placeOf);
    findUnreachable(registries, balance, placeOf);
  },
};

/** Only faulty rules are read at their place, since that lists their texts among the content's. */
function checkRules(rules: Field<unknown>, place: Place): void {
  try {
    readInput(rules, DEFAULT_RULES);
  } catch {
    try {
      rules.read(DEFAULT_RULES, place);
    } finally {
      place.reading.finish();
    }
  }
}

/** The basic rules are made from the definitions, so changes to them are checked after those. */
function basicFormat(): typeof format {
  let rulesPlace: Place;
  return {
    ...format,
    rules: field.map(ruleChangesField, (changes, place) => {
      rulesPlace = place;
      return changes;
    }),
    link(registries, placeOf, rules) {
      checkRules(rulesField(registries, rules), rulesPlace);
      format.link?.(registries, placeOf, rules);
    },
  };
}

/** A pack as data, as a code pack's function, or as a parsed file. */
export type PackSource = Pack | CodePack | Document;

/** Loads a game's own packs and any that its users added. Throws an `InputError` that lists every problem. */
export function loadContent(
  stock: readonly PackSource[],
  added: readonly PackSource[] = [],
): Content {
  return loadPacks(format, stock, added);
}

/** As `loadContent`, with defaults for what a whole game needs and its packs leave out. */
export function loadWholeGame(stock: readonly PackSource[], added: readonly PackSource[]): Content {
  const completed = withDefaults([...stock, ...added], stock.length);
  return completed
    ? loadPacks(basicFormat(), completed.slice(0, stock.length), completed.slice(stock.length))
    : loadContent(stock, added);
}
