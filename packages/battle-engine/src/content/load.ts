import type { Document } from '@game/kernel';
import {
  field,
  kindVocabulary,
  loadPacks,
  numberCodeField,
  tagVocabulary,
  triggerField,
  VARIABLE_CHANGED,
} from '@game/kernel/engine';
import type { PackFormat } from '@game/kernel/engine';
import type { CodePack, Pack } from '../authoring/pack.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import { behaviours } from '../effects/behaviours.ts';
import { effectKinds, valueKinds } from '../effects/built-in.ts';
import { packApi } from '../effects/pack-api.ts';
import { sections, type Content, type Rules, type Sections } from './definitions.ts';
import { m } from '../messages/index.ts';
import { link } from './links.ts';
import { rules } from './run-sections.ts';
import { language, prepareProgram } from '../language/language.ts';

const required = field.code();
const optional = field.optional(required);

export const format: PackFormat<Sections, Rules> = {
  game: 'cards',
  sections,
  vocabularies: {
    effectKinds: kindVocabulary('effect type', effectKinds, {
      run: required,
      describe: required,
      forecast: optional,
      prompt: optional,
    }),
    valueKinds: kindVocabulary('value', valueKinds, {
      read: numberCodeField,
      describe: required,
      describeEach: optional,
      describeTest: optional,
    }),
    tags: tagVocabulary,
    triggers: {
      noun: 'trigger',
      builtIn: { ...TRIGGERS, variableChanged: VARIABLE_CHANGED },
      entry: triggerField,
      isData: true,
    },
    behaviours: kindVocabulary('behaviour', behaviours, { choose: required }),
  },
  rules,
  labels: m.contentLabels,
  api: packApi,
  language,
  link,
};

/** A pack as data, as a code pack's function, or as a parsed file. */
export type PackSource = Pack | CodePack | Document;

/**
 * Loads a game's own packs and any that its users added. Where a bare name could mean either, it
 * means the added one. Throws an `InputError` that lists every problem.
 */
export function loadContent(
  stock: readonly PackSource[],
  added: readonly PackSource[] = [],
): Content {
  return loadFollowing(stock, added);
}

export function loadFollowing(
  stock: readonly PackSource[],
  added: readonly PackSource[],
  earlier?: Content,
): Content {
  const loaded = loadPacks(format, stock, added);
  const content = Object.freeze({
    ...loaded,
    earlier,
    counts: (pack: string) => countsOf(loaded, pack),
    withoutTopPack: () => loadContent(stock, (loaded.topPack?.others ?? added) as PackSource[]),
  });
  prepareProgram(content);
  return content;
}

/** Upgrades are counted apart from cards. */
function countsOf(content: Omit<Content, 'withoutTopPack'>, pack: string): Record<string, number> {
  const counts = content.counts(pack);
  const upgrades = content.cards.all.filter((card) => card.isUpgrade && card.pack === pack).length;
  return { ...counts, cards: (counts.cards ?? 0) - upgrades, upgrades };
}
