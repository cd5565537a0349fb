import type { Document } from '@game/kernel';
import { createTrigger, field, kindFields, loadPacks } from '@game/kernel/engine';
import type { Field, PackFormat } from '@game/kernel/engine';
import type { CodePack, Pack } from '../authoring/pack.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import { behaviours } from '../effects/behaviours.ts';
import { cardEffects } from '../effects/card-effects.ts';
import { cardValues } from '../effects/card-values.ts';
import { combatEffects } from '../effects/combat-effects.ts';
import { controlEffects } from '../effects/control-effects.ts';
import { countingEffects } from '../effects/counting-effects.ts';
import { errandEffects } from '../effects/errand-effects.ts';
import { fighterEffects } from '../effects/fighter-effects.ts';
import { fighterValues } from '../effects/fighter-values.ts';
import { packApi } from '../effects/pack-api.ts';
import { pickingEffects } from '../effects/picking-effects.ts';
import { runEffects } from '../effects/run-effects.ts';
import { tableValues } from '../effects/table-values.ts';
import type { Content, Rules, Sections } from './definitions.ts';
import { link } from './links.ts';
import { sections } from './sections.ts';

const fields = kindFields.shape;
const whole = (otherwise: number): Field<number> => field.orElse(field.int({ min: 0 }), otherwise);
const required = field.code();
const optional = field.optional(required);

const trigger = field.map(field.object({ text: field.text() }), ({ text }, place) => {
  const made = createTrigger(place.owner?.id ?? '', text);
  place.reading.compiled.set(made.firing.key, made.firing);
  place.reading.compiled.set(made.id, made);
  return made;
});

export const format: PackFormat<Sections, Rules> = {
  game: 'cards',
  sections,
  vocabularies: {
    effectKinds: {
      noun: 'effect type',
      builtIn: {
        ...combatEffects,
        ...fighterEffects,
        ...cardEffects,
        ...pickingEffects,
        ...controlEffects,
        ...countingEffects,
        ...runEffects,
        ...errandEffects,
      },
      entry: field.object({
        fields,
        run: required,
        describe: required,
        forecast: optional,
        prompt: optional,
      }),
    },
    valueKinds: {
      noun: 'value',
      builtIn: { ...fighterValues, ...cardValues, ...tableValues },
      entry: field.object({
        fields,
        read: kindFields.number,
        describe: required,
        describeEach: optional,
        describeTest: optional,
      }),
    },
    triggers: { noun: 'trigger', builtIn: TRIGGERS, entry: trigger },
    behaviours: {
      noun: 'behaviour',
      builtIn: behaviours,
      entry: field.object({ fields, choose: required }),
    },
  },
  rules: field.object({
    maxHp: field.orElse(field.int({ min: 1 }), 80),
    energy: field.orElse(field.int({ min: 0 }), 3),
    draw: field.orElse(field.int({ min: 0 }), 5),
    handLimit: field.orElse(field.int({ min: 1 }), 10),
    potionSlots: field.orElse(field.int({ min: 0, max: 12 }), 3),
    cardPrice: whole(50),
    relicPrice: whole(130),
    potionPrice: whole(40),
    removalPrice: whole(75),
    removalGrowth: whole(25),
    upgradesPerAct: whole(20),
  }),
  api: packApi,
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
  const content = loadPacks(format, stock, added);
  return Object.freeze({ ...content, counts: (pack: string) => countsOf(content, pack) });
}

/** Upgrades are counted apart from cards. */
function countsOf(content: Content, pack: string): Record<string, number> {
  const counts = content.counts(pack);
  const upgrades = content.cards.all.filter((card) => card.isUpgrade && card.pack === pack).length;
  return { ...counts, cards: (counts.cards ?? 0) - upgrades, upgrades };
}
