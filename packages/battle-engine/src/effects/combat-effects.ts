import { joinPhrases, localize, type Phrase } from '@game/kernel';
import { listClauses } from '@game/kernel/engine';
import { listsEachTime } from '../text/sequences.ts';
import { UNITS, type Unit } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import { isFriendly, type EffectKind, type Target } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const size = field.amount({ min: 0 });

/** English names the target before any formula: "damage to all enemies equal to...". */
function aimed(unit: Unit, target: Target, words: Words): Unit {
  if (words.language !== 'en' || target === 'self') return unit;
  const [counted, mass] = [unit.counted, unit.mass].map(
    (text) => `${localize(text, 'en')}{to}`,
  ) as [string, string];
  return { counted, mass, slots: { ...unit.slots, to: words.to(target) } };
}

const damage = effectKind({
  fields: { amount: size, times: field.orElse(size, 1), target: field.target('opponent') },
  run({ amount, times, target }, battle) {
    const victim = battle.nextTarget(target, times);
    if (victim) battle.damage(victim, battle.number(amount));
  },
  forecast({ amount, times, target }, battle, forecast) {
    if (!isFriendly(target)) forecast.attack(battle.number(amount), battle.number(times));
  },
  describe({ amount, times, target }, words) {
    const unit = aimed(UNITS.damage, target, words);
    const damage = words.quantity(amount, unit, { of: 'damage', target });
    const slots = {
      damage,
      times: listsEachTime(damage) ? [] : words.times(times),
      to: words.to(target),
    };
    const then =
      target === 'self'
        ? words.say({ en: 'take {damage}', zh: '受到{damage}' }, slots)
        : words.say({ en: 'deal {damage}', zh: '{to}造成{damage}' }, slots);
    // A count after a formula would be misread as part of it.
    const apart = slots.times.length > 0 && words.signed(amount).size.value !== undefined;
    return words.say(apart ? words.grammar.repeat : '{then}{times}', { then, times: slots.times });
  },
});

const block = effectKind({
  fields: { amount: size, target: field.target('self') },
  run({ amount, target }, battle) {
    const receiver = battle.nextTarget(target);
    if (receiver) battle.gainBlock(receiver, battle.number(amount));
  },
  forecast({ target }, _battle, forecast) {
    if (isFriendly(target)) forecast.note('defend');
  },
  describe({ amount, target }, words) {
    const block = words.quantity(amount, UNITS.block, { of: 'block', target });
    return target === 'self'
      ? words.say({ en: 'gain {block}', zh: '获得{block}' }, { block })
      : words.say(
          { en: 'give {who} {block}', zh: '给予{who}{block}' },
          { block, who: words.who(target) },
        );
  },
});

const heal = effectKind({
  fields: { amount: size, target: field.target('self') },
  run({ amount, target }, battle) {
    const receiver = battle.nextTarget(target);
    if (receiver) battle.heal(receiver, battle.number(amount));
  },
  forecast({ target }, _battle, forecast) {
    if (isFriendly(target)) forecast.note('heal');
  },
  describe({ amount, target }, words) {
    const hp = words.quantity(amount, UNITS.hp, { of: 'healing', target });
    return target === 'self'
      ? words.say({ en: 'heal {hp}', zh: '回复{hp}' }, { hp })
      : words.say(
          { en: 'restore {hp} to {who}', zh: '为{who}回复{hp}' },
          { hp, who: words.who(target) },
        );
  },
});

const loseHp = effectKind({
  fields: { amount: size, target: field.target('self') },
  run({ amount, target }, battle) {
    const victim = battle.nextTarget(target);
    if (victim) battle.loseHp(victim, battle.number(amount));
  },
  forecast({ target }, _battle, forecast) {
    if (!isFriendly(target)) forecast.note('debuff');
  },
  describe({ amount, target }, words) {
    const hp = words.quantity(amount, UNITS.hp, { of: 'hpLost', target });
    return target === 'self'
      ? words.say({ en: 'lose {hp}', zh: '失去{hp}' }, { hp })
      : words.say(
          { en: 'make {who} lose {hp}', zh: '使{who}失去{hp}' },
          { hp, who: words.who(target) },
        );
  },
});

const status = effectKind({
  fields: { status: field.status(), stacks: field.amount(), target: field.target('opponent') },
  run({ status, stacks, target }, battle) {
    const receiver = battle.nextTarget(target);
    if (receiver) battle.addStatus(receiver, status, battle.number(stacks));
  },
  forecast({ target }, _battle, forecast) {
    forecast.note(isFriendly(target) ? 'buff' : 'debuff');
  },
  describe(effect, words) {
    const { target, also = [] } = effect as typeof effect & { also?: (typeof effect)[] };
    const { negative } = words.signed(effect.stacks);
    const each = [effect, ...also].map(({ status, stacks }, index): Phrase => {
      const unit = UNITS.stacksOf(words.name(status));
      const namesTarget = !negative && index === also.length;
      return words.quantity(
        words.signed(stacks).size,
        namesTarget ? aimed(unit, target, words) : unit,
      );
    });
    const what =
      words.language === 'zh' ? joinPhrases(each, '和') : listClauses(each, words.language);
    const slots = { what, to: words.to(target), who: words.who(target) };
    if (target === 'self' && words.betweenBattles && !negative)
      return words.say(
        { en: 'start your next battle with {what}', zh: '下场战斗开始时拥有{what}' },
        slots,
      );
    if (target === 'self') {
      return words.say(
        negative
          ? { en: 'lose {what}', zh: '失去{what}' }
          : { en: 'gain {what}', zh: '获得{what}' },
        slots,
      );
    }
    return negative
      ? words.say({ en: 'remove {what} from {who}', zh: '移除{who}的{what}' }, slots)
      : words.say({ en: 'apply {what}', zh: '{to}施加{what}' }, slots);
  },
});

const energy = effectKind({
  fields: { amount: field.amount() },
  run: ({ amount }, battle) => battle.gainEnergy(battle.number(amount)),
  describe({ amount }, words) {
    const { negative, size } = words.signed(amount);
    const slots = { energy: words.quantity(size, UNITS.energy), you: words.you() };
    return negative
      ? words.say({ en: '{you}lose {energy}', zh: '{you}失去{energy}' }, slots)
      : words.say({ en: '{you}gain {energy}', zh: '{you}获得{energy}' }, slots);
  },
});

export const combatEffects: Readonly<Record<string, EffectKind>> = {
  damage,
  block,
  heal,
  loseHp,
  status,
  energy,
};
