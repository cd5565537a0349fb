import { createBalance, ruleSetField, type RuleChanges } from '@game/balance';
import { field, kindFields, loadPacks, type Document, type PackFormat } from '@game/kernel';
import type { CodePack, Pack } from '../authoring/pack.ts';
import { battleEffects } from '../effects/battle-effects.ts';
import { controlEffects } from '../effects/control-effects.ts';
import { packApi } from '../effects/pack-api.ts';
import { rewardEffects } from '../effects/reward-effects.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { valueKinds } from '../effects/values.ts';
import { battleSections } from './battle-sections.ts';
import type { Content, Sections } from './definitions.ts';
import { checkFit } from './fit.ts';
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
      builtIn: { ...battleEffects, ...controlEffects, ...rewardEffects },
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
  link(registries, placeOf, rules) {
    checkFit(registries, createBalance(DEFAULT_RULES, rules), (user, message, fix) =>
      placeOf(user).report(message, fix),
    );
    link(registries, placeOf);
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
