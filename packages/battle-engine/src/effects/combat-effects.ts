import { UNITS } from '../text/units.ts';
import type { EffectKind, Target } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const size = field.amount({ min: 0 });

export function isFriendly(target: Target): boolean {
  return target === 'self' || target === 'allAllies' || target === 'weakestAlly';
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
    const slots = {
      damage: words.quantity(amount, UNITS.damage, { of: 'damage', target }),
      times: words.times(times),
      to: words.to(target),
    };
    return target === 'self'
      ? words.say({ en: 'take {damage}{times}', zh: '受到{damage}{times}' }, slots)
      : words.say({ en: 'deal {damage}{to}{times}', zh: '{to}造成{damage}{times}' }, slots);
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
    if (isFriendly(target)) forecast.note('buff');
  },
  describe({ amount, target }, words) {
    const hp = words.quantity(amount, UNITS.hp);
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
    const hp = words.quantity(amount, UNITS.hp);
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
  describe({ status, stacks, target }, words) {
    const { negative, size } = words.signed(stacks);
    const what = words.quantity(size, UNITS.stacksOf(words.name(status)));
    const slots = { what, to: words.to(target), who: words.who(target) };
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
      : words.say({ en: 'apply {what}{to}', zh: '{to}施加{what}' }, slots);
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
