import type { Phrase, Text } from '@game/kernel';
import { asLoss, fixedAmount, type Amount } from '@game/kernel/engine';
import type { EnemyDefinition, StatusDefinition, Term } from '../content/definitions.ts';
import { NO_ELEMENT } from '../content/fields.ts';
import { m } from '../messages/index.ts';
import type { Recipients, Words } from './contract.ts';
import { packApi, recipients } from './pack-api.ts';

const { field, effectKind } = packApi;
const status = field.ref<StatusDefinition>('statuses');
const percent = field.amount({ min: 0 });
const count = field.orElse(field.int({ min: 1, max: 99 }), 1);
const noPercent = field.orElse(field.percent(), 0);

/** For an effect that does nothing below 0. */
function atLeastZero(amount: Amount): Amount {
  return asLoss(amount) ? fixedAmount(0) : amount;
}

const damage = effectKind({
  doc: 'Deals damage.',
  fields: {
    ratio: field.doc(field.number({ min: 0, max: 1000 }), "Of the owner's attack, for each hit."),
    hits: count,
    element: field.doc(
      field.optional(field.element()),
      "The skill's by default, and otherwise `none`.",
    ),
    pierce: field.doc(noPercent, 'The percent of defense ignored.'),
    drain: field.doc(noPercent, 'The percent of the damage that heals the owner.'),
    target: field.recipients('target'),
  },
  run(blow, stage) {
    for (const actor of stage.actors(blow.target)) {
      const dealt = stage.hit(actor, blow);
      if (blow.drain > 0) stage.heal(stage.self, (dealt * blow.drain) / 100);
    }
    if (stage.pass + 1 < blow.hits) stage.again();
  },
  describe({ ratio, hits, element, pierce, drain, target }, words) {
    const own = element ?? words.element;
    const slots = { pierce, drain, who: words.who(target), of: own ? words.name(own) : '' };
    const part = (shown: boolean, text: Text): Phrase => (shown ? words.say(text, slots) : []);
    return words.say(m.battleEffects.dealDamage, {
      n: Math.round(ratio * 100),
      of: part(own !== undefined && own.key !== NO_ELEMENT, m.battleEffects.element),
      to: part(target !== 'target' || words.retort, m.battleEffects.to),
      hits: words.times(fixedAmount(hits)),
      pierce: part(pierce > 0, m.battleEffects.ignoringOfDefense),
      drain: part(drain > 0, m.battleEffects.healingDamage),
    });
  },
});

export function recipientsOf(
  target: Recipients | undefined,
  { harmful }: StatusDefinition,
): Recipients {
  return target ?? (harmful ? 'target' : 'self');
}

function givingOf(who: Recipients, { harmful }: StatusDefinition, { retort }: Words): Text {
  if (who === 'self') return harmful ? m.battleEffects.suffer : m.battleEffects.gain;
  if (!harmful) return m.battleEffects.give;
  return who === 'target' && !retort ? m.battleEffects.inflict : m.battleEffects.inflictOn;
}

const giveStatus = effectKind({
  doc: 'Gives a status. Given outside battle, it waits for the next one.',
  fields: {
    status,
    rounds: field.doc(
      field.optional(field.int({ min: 0, max: 9999 })),
      'Counts down at the end of each round after this one. Without it, for the whole battle.',
    ),
    stacks: count,
    chance: field.doc(field.orElse(field.percent(), 100), 'A percent.'),
    target: field.doc(
      field.optional(recipients),
      'By default `target` for a harmful status, and otherwise `self`.',
    ),
  },
  run({ status, rounds, stacks, chance, target }, stage) {
    const usual = stage.round === 0 && !stage.target ? 'self' : undefined;
    for (const actor of stage.actors(recipientsOf(target ?? usual, status)))
      if (chance === 100 || stage.random.next() < chance / 100)
        stage.giveStatus(actor, status, stacks, rounds);
  },
  describe({ status, rounds, stacks, chance, target }, words) {
    const who = recipientsOf(target, status);
    const slots = {
      what: words.say(stacks > 1 ? m.battleEffects.stacksOf : m.battleEffects.statusName, {
        stacks,
        name: words.name(status),
      }),
      who: words.who(who),
      time:
        rounds === undefined || status.stuns
          ? []
          : words.say(m.battleEffects.forRounds, { rounds }),
      odds: chance < 100 ? words.say(m.battleEffects.chance, { chance }) : [],
    };
    return words.say(givingOf(who, status, words), slots);
  },
});

/** " from all foes", or nothing for the owner. */
function from(target: Recipients, words: Words): Phrase {
  return target === 'self' ? [] : words.say(m.battleEffects.from, { who: words.who(target) });
}

export const battleEffects = {
  damage,
  status: giveStatus,
  heal: effectKind({
    doc: 'Restores a share of max HP.',
    fields: { percent, target: field.recipients('self') },
    run({ percent, target }, stage) {
      for (const actor of stage.actors(target))
        stage.heal(actor, (actor.maxHp * stage.number(percent)) / 100);
    },
    describe: ({ percent, target }, words) =>
      words.say(target === 'self' ? m.battleEffects.heal : m.battleEffects.healFor, {
        n: words.percent(atLeastZero(percent), m.battleEffects.ofHp),
        who: words.who(target),
      }),
  }),
  loseHp: effectKind({
    doc: "Takes a share of max HP, counting no more max HP than the hero's. Outside battle it leaves 1.",
    fields: { percent, target: field.recipients('self') },
    run({ percent, target }, stage) {
      // Otherwise poison would fell a boss as fast as a crab.
      for (const actor of stage.actors(target))
        stage.loseHp(
          actor,
          (Math.min(actor.maxHp, stage.hero.maxHp) * stage.number(percent)) / 100,
        );
    },
    describe: ({ percent, target }, words) =>
      words.say(target === 'self' ? m.battleEffects.lose : m.battleEffects.makeLose, {
        n: words.percent(atLeastZero(percent), m.battleEffects.ofHp),
        who: words.who(target),
      }),
  }),
  mp: effectKind({
    doc: "Restores a share of the hero's max MP, whoever owns the effect. Below 0 it drains.",
    fields: { percent: field.amount() },
    run: ({ percent }, stage) => stage.changeMp((stage.maxMp * stage.number(percent)) / 100),
    describe({ percent }, words) {
      const loss = asLoss(percent);
      return words.say(loss ? m.battleEffects.youLose : m.battleEffects.youRegain, {
        n: words.percent(loss ?? percent, m.battleEffects.ofMp),
      });
    },
  }),
  cleanse: effectKind({
    doc: 'Ends harmful statuses.',
    fields: { target: field.recipients('self') },
    run: ({ target }, stage) =>
      stage.actors(target).forEach((actor) => stage.endStatuses(actor, ({ harmful }) => harmful)),
    describe: ({ target }, words) =>
      words.say(m.battleEffects.removeHarmfulStatuses, { from: from(target, words) }),
  }),
  dispel: effectKind({
    doc: 'Ends the statuses that are not harmful.',
    fields: { target: field.recipients('target') },
    run: ({ target }, stage) =>
      stage.actors(target).forEach((actor) => stage.endStatuses(actor, ({ harmful }) => !harmful)),
    describe: ({ target }, words) =>
      words.say(m.battleEffects.stripHelpfulStatuses, { from: from(target, words) }),
  }),
  removeStatus: effectKind({
    doc: 'Ends one status.',
    fields: { status, target: field.recipients('self') },
    run: ({ status, target }, stage) =>
      stage.actors(target).forEach((actor) => stage.endStatuses(actor, (held) => held === status)),
    describe: ({ status, target }, words) =>
      words.say(m.battleEffects.remove, { name: words.name(status), from: from(target, words) }),
  }),
  summon: effectKind({
    doc: "For enemies: summons a helper at the owner's level, if fewer than three are alive. It gives no reward.",
    fields: { enemy: field.ref<EnemyDefinition>('enemies') },
    run: ({ enemy }, stage) => stage.summon(enemy),
    describe: ({ enemy }, words) => words.say(m.battleEffects.callIn, { name: words.name(enemy) }),
  }),
  attune: effectKind({
    doc: "Changes the owner's element for the battle.",
    fields: { element: field.element() },
    run: ({ element }, stage) => stage.attune(element),
    describe: ({ element }, words) =>
      words.say(m.battleEffects.changeElementTo, { name: words.name(element) }),
  }),
  weather: effectKind({
    doc: 'Changes the weather.',
    fields: { weather: field.ref<Term>('weathers') },
    run: ({ weather }, stage) => stage.setWeather(weather),
    describe: ({ weather }, words) =>
      words.say(m.battleEffects.turnWeather, { name: words.name(weather) }),
  }),
};
