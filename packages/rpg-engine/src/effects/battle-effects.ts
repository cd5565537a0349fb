import type { Phrase, Text } from '@game/kernel';
import {
  asLoss,
  fixedAmount,
  listClauses,
  type Amount,
  type AmountInput,
  type Field,
} from '@game/kernel/engine';
import type { Term } from '../content/definitions.ts';
import { NO_ELEMENT } from '../content/fields.ts';
import { m } from '../messages/index.ts';
import { SKIPPABLE, type Actor, type Reader, type Targets, type Words } from './contract.ts';
import { figureField, figureFor, needsOneOf, sayFigure, type Figure } from './figures.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const TEXT = m.battleEffects;

const noPercent = field.orElse(field.percent(), 0);
/** A formula is meant as it is written. */
const SKIPPED_BY_FORMULA = ['defense', 'crit', 'spread'] as const;

const ratioField = field.map(figureField(field.number({ min: 0, max: 1000 })), (ratio): Figure =>
  typeof ratio === 'number' ? ratio : { ...ratio, exact: true },
);

const inPercent = (share: number): number => Number((100 * share).toFixed(4));

const damage = effectKind({
  doc: 'Deals damage. In its expressions, `target` is each one hit.',
  fields: {
    ratio: field.doc(
      field.optional(ratioField),
      "Of the owner's attack, for each hit. One that follows a value is not rounded.",
    ),
    amount: field.doc(
      field.optional(field.amount({ min: 0 })),
      'The base, in place of a `ratio`. It may deal 0.',
    ),
    skip: field.doc(
      field.optional(field.list(field.oneOf(SKIPPABLE))),
      'Steps to leave out, of `defense`, `crit`, `element`, `environment`, `statuses` and `spread`. With an `amount`, by default `defense`, `crit` and `spread`.',
    ),
    hits: field.orElse(figureField(field.int({ min: 1, max: 99 })), 1),
    element: field.doc(
      field.optional(field.element()),
      "The skill's by default, and otherwise `none`.",
    ),
    pierce: field.doc(noPercent, 'The percent of defense ignored.'),
    critRate: field.doc(noPercent, "Added to the owner's."),
    drain: field.doc(noPercent, 'The percent of the damage that heals the owner.'),
    target: field.recipients('target'),
    hasSize: {
      ...needsOneOf('ratio', 'amount'),
      read(input, place, siblings) {
        const { ratio, amount } = siblings as Record<string, unknown>;
        if (ratio !== undefined && amount !== undefined)
          place.refuse('A hit has a "ratio" or an "amount".', 'Keep one of them.');
        return needsOneOf('ratio', 'amount').read(input, place, siblings);
      },
    } as ReturnType<typeof needsOneOf>,
  },
  run({ ratio = 1, amount, skip, hits, element, pierce, critRate, drain, target }, stage) {
    if (typeof hits !== 'number' && !stage.nextTime({ ...hits, exact: false })) return;
    for (const actor of stage.recipients(target)) {
      const dealt = stage.hit(actor, {
        ratio: Math.max(0, figureFor(ratio, stage, target, actor)),
        amount: amount && Math.max(0, figureFor(amount, stage, target, actor)),
        skip: skip ?? (amount && SKIPPED_BY_FORMULA),
        element,
        pierce,
        critRate,
      });
      stage.report(dealt, actor);
      if (drain > 0) stage.heal(stage.self, (dealt * drain) / 100);
    }
    if (typeof hits === 'number' && stage.pass + 1 < hits) stage.again();
  },
  describe({ ratio = 1, amount, skip, hits, element, pierce, critRate, drain, target }, words) {
    const own = element ?? words.element;
    const skipped = (skip ?? []).map((step) => words.say(TEXT.skippable[step]));
    const slots = {
      pierce,
      drain,
      critRate,
      who: words.who(target),
      of: own ? words.name(own) : '',
      steps: listClauses(skipped, words.language),
    };
    const part = (shown: boolean, text: Text): Phrase => (shown ? words.say(text, slots) : []);
    // "80% damage, plus 40% per stack" reads better than its formula.
    const grows =
      typeof ratio !== 'number' && ratio.plus > 0 && ratio.times > 0 ? ratio : undefined;
    const base = grows?.plus ?? ratio;
    const growth = grows && words.percent({ ...grows, times: inPercent(grows.times), plus: 0 });
    const byRatio = typeof base === 'number' ? TEXT.dealDamage : TEXT.dealTimesAttack;
    return words.say(amount ? (amount.value ? TEXT.dealFormula : TEXT.dealFixed) : byRatio, {
      n: sayFigure(amount ?? (typeof base === 'number' ? Math.round(base * 100) : base), words),
      of: part(own !== undefined && own.key !== NO_ELEMENT, TEXT.element),
      to: part(target !== 'target' || words.retort, TEXT.to),
      hits: words.times(typeof hits === 'number' ? fixedAmount(hits) : hits),
      pierce: [
        ...(growth ? words.say(TEXT.growing, { growth }) : []),
        ...part(pierce > 0, TEXT.ignoringOfDefense),
        ...part(skipped.length > 0, TEXT.skipping),
        ...part(critRate > 0, TEXT.withCritRate),
      ],
      drain: part(drain > 0, TEXT.healingDamage),
    });
  },
});

export interface Size {
  readonly percent: Amount | undefined;
  readonly amount: Amount | undefined;
}

export function sizeFields(range?: { min: number }): Record<
  keyof Size,
  Field<Amount | undefined, AmountInput | undefined>
> & {
  hasSize: ReturnType<typeof needsOneOf>;
} {
  return {
    percent: field.optional(field.amount(range)),
    amount: field.doc(
      field.optional(field.amount(range)),
      'Points, beside or in place of a `percent`.',
    ),
    hasSize: needsOneOf('percent', 'amount'),
  };
}

/** `whole` is what the percent is of. */
export function sizeFor(
  { percent, amount }: Size,
  whole: number,
  game: Reader,
  to: Targets,
  actor: Actor,
): number {
  const share = percent ? (whole * figureFor(percent, game, to, actor)) / 100 : 0;
  return amount ? share + figureFor(amount, game, to, actor) : share;
}

/** For an effect that does nothing below 0. */
function atLeastZero(amount: Amount): Amount {
  return asLoss(amount) ? fixedAmount(0) : amount;
}

/** "30% of max HP", "500 HP", or both. */
export function saySize(
  { percent, amount }: Size,
  words: Words,
  unit: 'hp' | 'mp' = 'hp',
  signed = atLeastZero,
): Phrase {
  const points = amount?.value ? TEXT.pointsEqualTo : TEXT.points;
  return words.join(
    [
      percent ? words.percent(signed(percent), unit === 'hp' ? TEXT.ofHp : TEXT.ofMp) : [],
      amount ? words.say(points, { unit, n: words.number(signed(amount)) }) : [],
    ],
    TEXT.plus,
  );
}

export const battleEffects = {
  damage,
  heal: effectKind({
    doc: 'Restores a share of max HP, or an amount.',
    fields: { ...sizeFields({ min: 0 }), target: field.recipients('self') },
    run(effect, stage) {
      const { target } = effect;
      for (const actor of stage.recipients(target))
        stage.report(stage.heal(actor, sizeFor(effect, actor.maxHp, stage, target, actor)), actor);
    },
    describe: (effect, words) =>
      words.say(effect.target === 'self' ? TEXT.heal : TEXT.healFor, {
        n: saySize(effect, words),
        who: words.who(effect.target),
      }),
  }),
  loseHp: effectKind({
    doc: "Takes an amount, or a share of max HP, counting no more max HP than the hero's. Outside battle it leaves 1.",
    fields: { ...sizeFields({ min: 0 }), target: field.recipients('self') },
    run(effect, stage) {
      for (const actor of stage.recipients(effect.target)) {
        // Otherwise poison would fell a boss as fast as a crab.
        const whole = Math.min(actor.maxHp, stage.hero.maxHp);
        stage.report(
          stage.loseHp(actor, sizeFor(effect, whole, stage, effect.target, actor)),
          actor,
        );
      }
    },
    describe: (effect, words) =>
      words.say(effect.target === 'self' ? TEXT.lose : TEXT.makeLose, {
        n: saySize(effect, words),
        who: words.who(effect.target),
      }),
  }),
  mp: effectKind({
    doc: "Restores an amount or a share of the hero's max MP, whoever owns the effect. Below 0 it drains.",
    fields: sizeFields(),
    run(effect, stage) {
      const by = stage.changeMp(sizeFor(effect, stage.maxMp, stage, 'self', stage.hero));
      stage.report(Math.abs(by), stage.hero);
    },
    describe(effect, words) {
      const isLoss = [effect.percent, effect.amount].every((each) => !each || asLoss(each));
      return words.say(isLoss ? TEXT.youLose : TEXT.youRegain, {
        n: saySize(effect, words, 'mp', (each) => (isLoss && asLoss(each)) || each),
      });
    },
  }),
  attune: effectKind({
    doc: "Changes a fighter's element for the battle.",
    fields: { element: field.element(), target: field.recipients('self') },
    run: ({ element, target }, stage) =>
      stage.recipients(target).forEach((actor) => stage.attune(element, actor)),
    describe: ({ element, target }, words) =>
      words.say(target === 'self' ? TEXT.changeElementTo : TEXT.changeElementOf, {
        name: words.name(element),
        who: words.who(target),
      }),
  }),
  weather: effectKind({
    doc: 'Changes the weather.',
    fields: { weather: field.ref<Term>('weathers') },
    run: ({ weather }, stage) => stage.setWeather(weather),
    describe: ({ weather }, words) => words.say(TEXT.turnWeather, { name: words.name(weather) }),
  }),
};
