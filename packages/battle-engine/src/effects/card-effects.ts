import type { Amount, Phrase } from '@game/kernel';
import { UNITS } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import type { BattleContext, EffectKind, Pile } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const count = field.amount({ min: 0 });

const draw = effectKind({
  fields: { count },
  run: ({ count }, battle) => battle.draw(battle.number(count)),
  describe: ({ count }, words) =>
    words.say(
      { en: '{you}draw {cards}', zh: '{you}抽{cards}' },
      { you: words.you(), cards: words.quantity(count, UNITS.cards) },
    ),
});

const addCard = effectKind({
  fields: { card: field.card(), to: field.pile('hand'), count: field.orElse(count, 1) },
  run({ card, to, count }, battle) {
    if (battle.nextTime(count)) battle.addCard(card, to);
  },
  forecast: (_effect, _battle, forecast) => forecast.note('debuff'),
  describe({ card, to, count }, words) {
    const slots = {
      cards: words.quantity(count, UNITS.copiesOf(words.name(card))),
      pile: words.pile(to),
    };
    return to === 'draw'
      ? words.say({ en: 'shuffle {cards} into {pile}', zh: '将{cards}洗入{pile}' }, slots)
      : words.say({ en: 'add {cards} to {pile}', zh: '将{cards}加入{pile}' }, slots);
  },
});

function describeChoice(
  { from, count, upTo }: { from: Pile; count: Amount<BattleContext>; upTo: boolean },
  words: Words,
): Phrase {
  const slots = { cards: words.quantity(count, UNITS.cards), pile: words.pile(from) };
  return upTo
    ? words.say({ en: 'choose up to {cards} in {pile}', zh: '从{pile}中选择至多{cards}' }, slots)
    : words.say({ en: 'choose {cards} in {pile}', zh: '从{pile}中选择{cards}' }, slots);
}

const chooseCards = effectKind({
  fields: {
    from: field.pile('hand'),
    count: field.orElse(count, 1),
    upTo: field.orElse(field.boolean(), false),
    effects: field.effects(),
  },
  run({ from, count, upTo, effects }, battle) {
    const most = battle.number(count);
    for (const card of battle.chooseCards(battle.pile(from), upTo ? 0 : most, most) ?? []) {
      battle.run(effects, card);
    }
  },
  describe(effect, words) {
    const one = effect.count.value === undefined && effect.count.plus === 1;
    const slots = {
      choose: describeChoice(effect, words),
      then: words.about('chosen').effects(effect.effects),
    };
    if (one && !effect.upTo)
      return words.say({ en: '{choose}: {then}', zh: '{choose}，{then}' }, slots);
    return words.say({ en: '{choose}. For each, {then}', zh: '{choose}，每选一张就{then}' }, slots);
  },
});

const MOVES = {
  draw: { en: 'put {card} on top of {pile}', zh: '将{card}放到{pile}顶部' },
  hand: { en: 'put {card} into {pile}', zh: '将{card}放入{pile}' },
  discard: { en: 'discard {card}', zh: '丢弃{card}' },
  exhaust: { en: '{Exhaust} {card}', zh: '{Exhaust}{card}' },
};

const moveCard = effectKind({
  fields: { to: field.pile('discard') },
  run({ to }, battle) {
    if (battle.card) battle.moveCard(battle.card, to);
  },
  describe: ({ to }, words) => words.say(MOVES[to], { card: words.card(), pile: words.pile(to) }),
});

const upgradeCard = effectKind({
  fields: {},
  run(_effect, battle) {
    if (battle.card) battle.upgradeCard(battle.card);
  },
  describe: (_effect, words) =>
    words.say({ en: '{Upgrade} {card}', zh: '{Upgrade}{card}' }, { card: words.card() }),
});

const changeCost = effectKind({
  fields: { by: field.amount() },
  run({ by }, battle) {
    if (battle.card) battle.changeCost(battle.card, battle.number(by));
  },
  describe({ by }, words) {
    const { negative, size } = words.signed(by);
    return words.say(
      negative
        ? { en: 'make {card} cost {n} less this battle', zh: '使{card}在本场战斗中的耗能减少{n}' }
        : { en: 'make {card} cost {n} more this battle', zh: '使{card}在本场战斗中的耗能增加{n}' },
      { card: words.card(), n: words.number(size) },
    );
  },
});

export const cardEffects: Readonly<Record<string, EffectKind>> = {
  draw,
  addCard,
  chooseCards,
  moveCard,
  upgradeCard,
  changeCost,
};
