import {
  NO_DATA,
  sentences,
  type Hook,
  type InstanceData,
  type Language,
  type Modifier,
  type Phrase,
  type Text,
} from '@game/kernel';
import type { StatName } from '../battle/numbers.ts';
import type {
  CardDefinition,
  Decay,
  DifficultyDefinition,
  EnemyDefinition,
  EventDefinition,
  Move,
  PotionDefinition,
  RelicDefinition,
  RoomDefinition,
  StatusDefinition,
} from '../content/definitions.ts';
import type { BattleContext } from '../effects/contract.ts';
import { counterOf } from '../effects/counting-effects.ts';
import { Writer, type LiveNumbers } from './writer.ts';

export type Described =
  | CardDefinition
  | StatusDefinition
  | RelicDefinition
  | PotionDefinition
  | EnemyDefinition
  | DifficultyDefinition
  | RoomDefinition
  | EventDefinition;

const STAT_WORDS: Readonly<Record<StatName, Text>> = {
  damageDealt: { en: 'attack damage dealt', zh: '造成的攻击伤害' },
  damageTaken: { en: 'attack damage taken', zh: '受到的攻击伤害' },
  blockGained: { en: '{Block} gained', zh: '获得的{Block}' },
  blockKept: { en: '{Block} kept between turns', zh: '回合间保留的{Block}' },
  hpLost: { en: 'each loss of HP', zh: '每次失去的生命' },
  healing: { en: 'healing', zh: '回复的生命' },
  energy: { en: '{Energy} each turn', zh: '每回合的{Energy}' },
  draw: { en: 'the number of cards drawn each turn', zh: '每回合的抽牌数' },
  cardCost: { en: "a card's cost", zh: '卡牌的耗能' },
  enemyHp: { en: 'enemy HP', zh: '敌人的生命' },
  goldGained: { en: 'gold gained', zh: '获得的金币' },
  prices: { en: 'each shop price', zh: '商店价格' },
  cardChoices: { en: 'the number of cards in a reward', zh: '卡牌奖励的选项数' },
  potionSlots: { en: 'the number of potion slots', zh: '药水栏位' },
};

const DECAY_WORDS: Readonly<Record<Decay, Text>> = {
  turnStart: { en: 'loses 1 stack at turn start', zh: '回合开始时减少1层' },
  turnEnd: { en: 'loses 1 stack at turn end', zh: '回合结束时减少1层' },
  roundEnd: { en: 'loses 1 stack each round', zh: '每轮结束时减少1层' },
  never: '',
};

const FADE_WORDS: Readonly<Record<Decay, Text>> = {
  turnStart: { en: 'ends at turn start', zh: '回合开始时消失' },
  turnEnd: { en: 'ends at turn end', zh: '回合结束时消失' },
  roundEnd: { en: 'ends with the round', zh: '本轮结束时消失' },
  never: '',
};

const REACTIONS = {
  whenDrawn: { en: 'when drawn, {then}', zh: '抽到时，{then}' },
  whenDiscarded: { en: 'when discarded, {then}', zh: '被丢弃时，{then}' },
  whenExhausted: { en: 'when exhausted, {then}', zh: '被消耗时，{then}' },
  whenHeld: { en: 'if in your hand at turn end, {then}', zh: '回合结束时若在手中，{then}' },
};

export function cardText(
  card: CardDefinition,
  language: Language,
  data: InstanceData,
  live?: LiveNumbers,
): Phrase {
  const printed = new Writer(language, { source: card, owner: 'player', counter: counterOf(data) });
  const keyword = (has: boolean, name: string): Phrase => printed.say(has ? `{${name}}` : '');
  const reactions = (Object.keys(REACTIONS) as (keyof typeof REACTIONS)[]).map((when) => {
    const effects = card[when];
    return effects ? printed.say(REACTIONS[when], { then: printed.effects(effects) }) : [];
  });
  return sentences(
    [
      keyword(card.unplayable, 'Unplayable'),
      keyword(card.innate, 'Innate'),
      keyword(card.retain, 'Retain'),
      keyword(card.ethereal, 'Ethereal'),
      ...printed.with({ live }).clauses(card.effects),
      ...reactions,
      keyword(card.exhaust && card.type !== 'power', 'Exhaust'),
    ],
    language,
  );
}

function modifierClause(
  { of, add, multiply = 1, when }: Modifier<BattleContext>,
  words: Writer,
): Phrase {
  const signed = add && words.signed(add);
  const percent = `${Math.round(Math.abs(multiply - 1) * 10_000) / 100}%`;
  const slots = {
    stat: words.say(STAT_WORDS[of.id as StatName]),
    by: signed ? words.number(signed.size) : percent,
  };
  const formula = signed?.size.value !== undefined;
  const clause =
    (signed?.negative ?? multiply < 1)
      ? words.say(
          {
            en: '{stat} is reduced by {by}',
            zh: formula ? '{stat}减少，数值等同于{by}' : '{stat}减少{by}',
          },
          slots,
        )
      : words.say(
          {
            en: '{stat} is increased by {by}',
            zh: formula ? '{stat}增加，数值等同于{by}' : '{stat}增加{by}',
          },
          slots,
        );
  if (when.length === 0) return clause;
  return words.say(
    { en: 'if {when}, {clause}', zh: '如果{when}，{clause}' },
    { when: words.condition(when), clause },
  );
}

function hookClause({ on, when, script }: Hook<BattleContext>, outer: Writer): Phrase {
  const words = outer.with({ trigger: on.id });
  return words.say(
    when.length === 0
      ? { en: '{on}, {then}', zh: '{on}，{then}' }
      : { en: '{on}, if {when}, {then}', zh: '{on}，如果{when}，{then}' },
    { on: words.say(on.text), when: words.condition(when), then: words.effects(script) },
  );
}

/**
 * A definition's rules text, generated from its effects; for an enemy, that of its passives.
 * For a status that someone has, or one copy of a card, `held` puts its real numbers in.
 */
export function describe(
  definition: Described,
  language: Language,
  held?: {
    readonly stacks?: number;
    readonly by?: 'player' | 'enemy';
    readonly data?: InstanceData;
  },
): Phrase {
  if ('cost' in definition) return cardText(definition, language, held?.data ?? NO_DATA);
  if ('effects' in definition)
    return new Writer(language, { source: definition, owner: 'player' }).sentences(
      definition.effects,
    );
  const isStatus = 'decay' in definition;
  const owner = held?.by ?? (isStatus ? 'either' : 'moves' in definition ? 'enemy' : 'player');
  const words = new Writer(language, { source: definition, owner, stacks: held?.stacks });
  return sentences(
    [
      words.say('minion' in definition && definition.minion ? '{Minion}' : ''),
      'pickup' in definition && definition.pickup.steps.length > 0
        ? words.say(
            { en: 'on pickup, {then}', zh: '拾取时，{then}' },
            { then: words.effects(definition.pickup) },
          )
        : [],
      ...definition.modifiers.map((modifier) => modifierClause(modifier, words)),
      ...definition.hooks.map((hook) => hookClause(hook, words)),
      words.say(isStatus ? (definition.fades ? FADE_WORDS : DECAY_WORDS)[definition.decay] : ''),
    ],
    language,
  );
}

/** One of an enemy's moves, with its printed numbers. */
export function describeMove(enemy: EnemyDefinition, move: Move, language: Language): Phrase {
  return new Writer(language, { source: enemy, owner: 'enemy' }).sentences(move.effects);
}
