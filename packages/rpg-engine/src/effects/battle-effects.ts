import type { Phrase, Text } from '@game/kernel';
import { asLoss, fixedAmount, type Amount } from '@game/kernel/engine';
import type { EnemyDefinition, StatusDefinition, Term } from '../content/definitions.ts';
import { NO_ELEMENT } from '../content/fields.ts';
import { RECIPIENTS, type EffectKind, type Recipients, type Words } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const status = field.ref<StatusDefinition>('statuses');
const percent = field.amount({ min: 0 });
const count = field.orElse(field.int({ min: 1, max: 99 }), 1);
const noPercent = field.orElse(field.percent(), 0);

const OF_HP = { en: ' of max HP', zh: '最大生命' };
const OF_MP = { en: ' of max MP', zh: '最大法力' };

/** For an effect that does nothing below 0. */
function atLeastZero(amount: Amount): Amount {
  return asLoss(amount) ? fixedAmount(0) : amount;
}

const damage = effectKind({
  fields: {
    ratio: field.number({ min: 0, max: 1000 }),
    hits: count,
    element: field.optional(field.element()),
    pierce: noPercent,
    drain: noPercent,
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
    return words.say(
      {
        en: 'deal {n}% {of}damage{to}{hits}{pierce}{drain}',
        zh: '{to}造成{hits}{n}%{of}伤害{pierce}{drain}',
      },
      {
        n: Math.round(ratio * 100),
        of: part(own !== undefined && own.key !== NO_ELEMENT, { en: '{of} ', zh: '{of}属性' }),
        to: part(target !== 'target' || words.retort, { en: ' to {who}', zh: '对{who}' }),
        hits: words.times(fixedAmount(hits)),
        pierce: part(pierce > 0, {
          en: ', ignoring {pierce}% of defense',
          zh: '，无视{pierce}%防御',
        }),
        drain: part(drain > 0, {
          en: ', healing for {drain}% of the damage',
          zh: '，并按伤害的{drain}%回复生命',
        }),
      },
    );
  },
});

export function recipientsOf(
  target: Recipients | undefined,
  { harmful }: StatusDefinition,
): Recipients {
  return target ?? (harmful ? 'target' : 'self');
}

function givingOf(who: Recipients, { harmful }: StatusDefinition, { retort }: Words): Text {
  if (who === 'self')
    return harmful
      ? { en: 'suffer {what}{time}{odds}', zh: '{odds}自身陷入{what}{time}' }
      : { en: 'gain {what}{time}{odds}', zh: '{odds}获得{what}{time}' };
  if (!harmful) return { en: 'give {who} {what}{time}{odds}', zh: '{odds}使{who}获得{what}{time}' };
  return who === 'target' && !retort
    ? { en: 'inflict {what}{time}{odds}', zh: '{odds}施加{what}{time}' }
    : { en: 'inflict {what} on {who}{time}{odds}', zh: '{odds}对{who}施加{what}{time}' };
}

const giveStatus = effectKind({
  fields: {
    status,
    rounds: field.optional(field.int({ min: 0, max: 9999 })),
    stacks: count,
    chance: field.orElse(field.percent(), 100),
    target: field.optional(field.oneOf(RECIPIENTS)),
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
      what: words.say(
        stacks > 1
          ? { en: '{stacks} stacks of {name}', zh: '{stacks}层「{name}」' }
          : { en: '{name}', zh: '「{name}」' },
        { stacks, name: words.name(status) },
      ),
      who: words.who(who),
      time:
        rounds === undefined || status.stuns
          ? []
          : words.say(
              rounds === 0
                ? { en: ' for this round', zh: '（本回合）' }
                : {
                    en: rounds === 1 ? ' for a round' : ' for {rounds} rounds',
                    zh: '（{rounds}回合）',
                  },
              { rounds },
            ),
      odds:
        chance < 100
          ? words.say({ en: ' ({chance}% chance)', zh: '有{chance}%几率' }, { chance })
          : [],
    };
    return words.say(givingOf(who, status, words), slots);
  },
});

/** " from all foes", or nothing for the owner. */
function from(target: Recipients, words: Words): Phrase {
  return target === 'self'
    ? []
    : words.say({ en: ' from {who}', zh: '{who}的' }, { who: words.who(target) });
}

export const battleEffects: Readonly<Record<string, EffectKind>> = {
  damage,
  status: giveStatus,
  heal: effectKind({
    fields: { percent, target: field.recipients('self') },
    run({ percent, target }, stage) {
      for (const actor of stage.actors(target))
        stage.heal(actor, (actor.maxHp * stage.number(percent)) / 100);
    },
    describe: ({ percent, target }, words) =>
      words.say(
        target === 'self'
          ? { en: 'heal {n}', zh: '回复{n}' }
          : { en: 'heal {who} for {n}', zh: '为{who}回复{n}' },
        { n: words.percent(atLeastZero(percent), OF_HP), who: words.who(target) },
      ),
  }),
  loseHp: effectKind({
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
      words.say(
        target === 'self'
          ? { en: 'lose {n}', zh: '失去{n}' }
          : { en: 'make {who} lose {n}', zh: '使{who}失去{n}' },
        { n: words.percent(atLeastZero(percent), OF_HP), who: words.who(target) },
      ),
  }),
  mp: effectKind({
    fields: { percent: field.amount() },
    run: ({ percent }, stage) => stage.changeMp((stage.maxMp * stage.number(percent)) / 100),
    describe({ percent }, words) {
      const loss = asLoss(percent);
      return words.say(
        loss ? { en: 'you lose {n}', zh: '你失去{n}' } : { en: 'you regain {n}', zh: '你回复{n}' },
        { n: words.percent(loss ?? percent, OF_MP) },
      );
    },
  }),
  cleanse: effectKind({
    fields: { target: field.recipients('self') },
    run: ({ target }, stage) =>
      stage.actors(target).forEach((actor) => stage.endStatuses(actor, ({ harmful }) => harmful)),
    describe: ({ target }, words) =>
      words.say(
        { en: 'remove harmful statuses{from}', zh: '解除{from}负面状态' },
        { from: from(target, words) },
      ),
  }),
  dispel: effectKind({
    fields: { target: field.recipients('target') },
    run: ({ target }, stage) =>
      stage.actors(target).forEach((actor) => stage.endStatuses(actor, ({ harmful }) => !harmful)),
    describe: ({ target }, words) =>
      words.say(
        { en: 'strip helpful statuses{from}', zh: '驱散{from}增益状态' },
        { from: from(target, words) },
      ),
  }),
  removeStatus: effectKind({
    fields: { status, target: field.recipients('self') },
    run: ({ status, target }, stage) =>
      stage.actors(target).forEach((actor) => stage.endStatuses(actor, (held) => held === status)),
    describe: ({ status, target }, words) =>
      words.say(
        { en: 'remove {name}{from}', zh: '移除{from}「{name}」' },
        { name: words.name(status), from: from(target, words) },
      ),
  }),
  summon: effectKind({
    fields: { enemy: field.ref<EnemyDefinition>('enemies') },
    run: ({ enemy }, stage) => stage.summon(enemy),
    describe: ({ enemy }, words) =>
      words.say({ en: 'call in {name}', zh: '召来{name}' }, { name: words.name(enemy) }),
  }),
  attune: effectKind({
    fields: { element: field.element() },
    run: ({ element }, stage) => stage.attune(element),
    describe: ({ element }, words) =>
      words.say(
        { en: 'change element to {name}', zh: '自身属性变为{name}' },
        { name: words.name(element) },
      ),
  }),
  weather: effectKind({
    fields: { weather: field.ref<Term>('weathers') },
    run: ({ weather }, stage) => stage.setWeather(weather),
    describe: ({ weather }, words) =>
      words.say(
        { en: 'turn the weather to {name}', zh: '天气变为{name}' },
        { name: words.name(weather) },
      ),
  }),
};
