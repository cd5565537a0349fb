import { createBalance, ruleSetField, type RuleChanges } from '@game/balance';
import type { Document } from '@game/kernel';
import { field, kindFields, loadPacks, type PackFormat } from '@game/kernel/engine';
import type { CodePack, Pack } from '../authoring/pack.ts';
import { BUILT_IN_EFFECTS } from '../effects/built-in.ts';
import { packApi } from '../effects/pack-api.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { valueKinds } from '../effects/values.ts';
import { FORMAT_1 } from '../format-1.ts';
import { battleSections } from './battle-sections.ts';
import type { Content, Sections } from './definitions.ts';
import { checkFit } from './fit.ts';
import { findIdleEffects } from './ineffective/effects.ts';
import { findUnreachable } from './ineffective/world.ts';
import { link } from './link.ts';
import { worldSections } from './world-sections.ts';

export const DEFAULT_RULES = 'tuned';

const code = field.code();
const fields = kindFields.shape;

export const format: PackFormat<Sections, RuleChanges> = {
  game: 'rpg',
  sections: { ...battleSections, ...worldSections },
  vocabularies: {
    effectKinds: {
      noun: 'effect type',
      builtIn: BUILT_IN_EFFECTS,
      entry: field.object({ fields, run: code, describe: code }),
    },
    valueKinds: {
      noun: 'value',
      builtIn: valueKinds,
      entry: field.object({
        fields,
        read: kindFields.number,
        describe: code,
        describeUnit: field.optional(code),
        describeTest: field.optional(code),
      }),
    },
    triggers: {
      noun: 'trigger',
      builtIn: TRIGGERS,
      entry: {
        read: (_input, place) => place.refuse('This game takes no new triggers.', 'Remove it.'),
      },
    },
  },
  rules: field.map(field.json(), (changes, place) => {
    ruleSetField(changes).read(DEFAULT_RULES, place);
    return changes as RuleChanges;
  }),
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
