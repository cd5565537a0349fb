import type { Phrase, Text } from '@game/kernel';
import type { Modifier } from '@game/kernel/engine';
import type { StatName } from '../battle/numbers.ts';
import type { CardType } from '../content/definitions.ts';
import { kindOfCard } from './cards.ts';
import type { Writer } from './writer.ts';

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

/** Plainer ways to say a rise and a fall by a number or a percentage. `{s}` makes a plural. */
const CHANGES: Readonly<Partial<Record<StatName, readonly [Text, Text]>>> = {
  hpLost: [
    { en: 'lose {by} more HP from any cause', zh: '每次失去的生命增加{by}' },
    { en: 'lose {by} less HP from any cause', zh: '每次失去的生命减少{by}' },
  ],
  energy: [
    { en: 'gain {by} more {Energy}{often}', zh: '{often}{Energy}增加{by}' },
    { en: 'gain {by} less {Energy}{often}', zh: '{often}{Energy}减少{by}' },
  ],
  draw: [
    { en: 'draw {by} more card{s}{often}', zh: '{often}抽牌数增加{by}' },
    { en: 'draw {by} fewer card{s}{often}', zh: '{often}抽牌数减少{by}' },
  ],
  cardCost: [
    { en: '{kind}cards cost {by} more', zh: '所有{kind}牌的耗能增加{by}' },
    { en: '{kind}cards cost {by} less', zh: '所有{kind}牌的耗能减少{by}' },
  ],
  enemyHp: [
    { en: 'enemies have {by} more HP', zh: '敌人的生命增加{by}' },
    { en: 'enemies have {by} less HP', zh: '敌人的生命减少{by}' },
  ],
  prices: [
    { en: 'shops charge {by} more', zh: '商店价格提高{by}' },
    { en: 'shops charge {by} less', zh: '商店价格降低{by}' },
  ],
  cardChoices: [
    { en: 'rewards offer {by} more card{s}', zh: '卡牌奖励的选项增加{by}' },
    { en: 'rewards offer {by} fewer card{s}', zh: '卡牌奖励的选项减少{by}' },
  ],
  potionSlots: [
    { en: 'you have {by} more potion slot{s}', zh: '药水栏位增加{by}' },
    { en: 'you have {by} fewer potion slot{s}', zh: '药水栏位减少{by}' },
  ],
};

const KEEP = { en: 'keep up to {by} {Block} between turns', zh: '回合间最多保留{by}点{Block}' };

function changeOf(stat: StatName, falls: boolean, formula: boolean): Text {
  const plain = formula ? undefined : CHANGES[stat]?.[Number(falls)];
  const by = formula ? '，数值等同于{by}' : '{by}';
  return (
    plain ??
    (falls
      ? { en: '{stat} is reduced by {by}', zh: `{stat}减少${by}` }
      : { en: '{stat} is increased by {by}', zh: `{stat}增加${by}` })
  );
}

export function modifierClause({ of, add, multiply = 1, when }: Modifier, outer: Writer): Phrase {
  const stat = of.id as StatName;
  const words = outer.with({ modifier: true, trigger: stat === 'damageTaken' ? stat : undefined });
  const signed = add && words.signed(add);
  const falls = signed?.negative ?? multiply < 1;
  const by = signed
    ? words.number(signed.size)
    : [{ text: `${Math.round(Math.abs(multiply - 1) * 10_000) / 100}%` }];
  const formula = signed?.size.value !== undefined && !by.some(({ text }) => text === 'X');
  // "Power cards cost 1 less" has its condition in it.
  const typed = when.find(
    ({ value: { params }, min }) =>
      stat === 'cardCost' && !formula && params.value === 'cardIs' && !params.card && min === 1,
  );
  const oneTurn = when.some(({ value, min, max }) => value.params.value === 'turn' && min === max);
  const clause = words.say(
    stat === 'blockKept' && signed && !falls && !formula ? KEEP : changeOf(stat, falls, formula),
    {
      stat: words.say(STAT_WORDS[stat]),
      by,
      often: words.say(oneTurn ? '' : { en: ' each turn', zh: '每回合的' }),
      s: by.length === 1 && by[0]?.text === '1' ? '' : 's',
      kind: kindOfCard({ cardType: typed?.value.params.type as CardType | undefined }, words),
    },
  );
  return words.provided(
    clause,
    when.filter((test) => test !== typed),
  );
}
