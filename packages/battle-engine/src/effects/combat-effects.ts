import { flagField as flag } from '@game/kernel/engine';
import type { Phrase } from '@game/kernel';
import { m } from '../messages/index.ts';
import { listsEachTime } from '../text/sequences.ts';
import { listed } from '../text/clauses.ts';
import { UNITS } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import { packApi } from './pack-api.ts';
import type { Aim } from '../content/definitions.ts';

const { field, effectKind } = packApi;
const size = field.amount({ min: 0 });

/** English names the target before any formula: "damage to all enemies equal to...". */
function aim(target: Aim, words: Words): Phrase {
  return target === 'self' ? [] : words.to(target);
}

const damage = effectKind({
  doc: 'An attack in a card or a move; plain damage elsewhere.',
  fields: {
    amount: size,
    times: field.orElse(size, 1),
    target: field.target('opponent'),
    attack: field.doc(
      field.optional(field.boolean()),
      'Makes it an attack, or plain damage, wherever it stands.',
    ),
  },
  run({ amount, times, target, attack }, battle) {
    const victim = battle.nextTarget(target, times);
    if (victim) battle.damage(victim, battle.number(amount), attack);
  },
  forecast({ amount, times, target }, battle, forecast) {
    if (!battle.isOwnSide(target)) forecast.attack(battle.number(amount), battle.number(times));
  },
  describe({ amount, times, target }, words) {
    const unit = UNITS.damage(aim(target, words));
    const damage = words.quantity(amount, unit, { of: 'damage', target });
    const slots = {
      damage,
      times: listsEachTime(damage) ? [] : words.times(times),
      to: words.to(target),
    };
    const then =
      target === 'self'
        ? words.say(m.combatEffects.take, slots)
        : words.say(m.combatEffects.deal, slots);
    // A count after a formula would be misread as part of it.
    const apart = slots.times.length > 0 && words.signed(amount).size.value !== undefined;
    return words.say(apart ? words.grammar.repeat : '{then}{times}', { then, times: slots.times });
  },
});

const block = effectKind({
  doc: 'Gives Block.',
  fields: { amount: size, target: field.target('self') },
  run({ amount, target }, battle) {
    const receiver = battle.nextTarget(target);
    if (receiver) battle.gainBlock(receiver, battle.number(amount));
  },
  forecast({ target }, battle, forecast) {
    if (battle.isOwnSide(target)) forecast.note('defend');
  },
  describe({ amount, target }, words) {
    const block = words.quantity(amount, UNITS.block, { of: 'block', target });
    return target === 'self'
      ? words.say(m.combatEffects.gainBlock, { block })
      : words.say(m.combatEffects.give, { block, who: words.who(target) });
  },
});

const heal = effectKind({
  doc: 'Restores HP.',
  fields: { amount: size, target: field.target('self') },
  run({ amount, target }, battle) {
    const receiver = battle.nextTarget(target);
    if (receiver) battle.heal(receiver, battle.number(amount));
  },
  forecast({ target }, battle, forecast) {
    if (battle.isOwnSide(target)) forecast.note('heal');
  },
  describe({ amount, target }, words) {
    const hp = words.quantity(amount, UNITS.hp, { of: 'healing', target });
    return target === 'self'
      ? words.say(m.combatEffects.heal, { hp })
      : words.say(m.combatEffects.restoreTo, { hp, who: words.who(target) });
  },
});

const loseHp = effectKind({
  doc: 'Takes HP, ignoring Block.',
  fields: { amount: size, target: field.target('self') },
  run({ amount, target }, battle) {
    const victim = battle.nextTarget(target);
    if (victim) battle.loseHp(victim, battle.number(amount));
  },
  forecast({ target }, battle, forecast) {
    if (!battle.isOwnSide(target)) forecast.note('debuff');
  },
  describe({ amount, target }, words) {
    const hp = words.quantity(amount, UNITS.hp, { of: 'hpLost', target });
    return target === 'self'
      ? words.say(m.combatEffects.loseHp, { hp })
      : words.say(m.combatEffects.makeLose, { hp, who: words.who(target) });
  },
});

const status = effectKind({
  doc: 'Adds stacks of a status. Given outside battle, it waits for the next one.',
  fields: {
    status: field.status(),
    stacks: field.doc(field.amount(), 'Below 0 it removes stacks.'),
    target: field.target('opponent'),
    allowNegative: field.doc(
      flag,
      'Lets this take any status below 0, where it stays until it is made up.',
    ),
  },
  run(effect, battle) {
    const { status, stacks, target } = effect;
    const receiver = battle.nextTarget(target);
    if (receiver) battle.addStatus(receiver, status, battle.number(stacks), effect);
  },
  forecast({ target }, battle, forecast) {
    forecast.note(battle.isOwnSide(target) ? 'buff' : 'debuff');
  },
  describe(effect, words) {
    const { target, also = [] } = effect as typeof effect & { also?: (typeof effect)[] };
    const { negative } = words.signed(effect.stacks);
    const each = [effect, ...also].map(({ status, stacks }, index): Phrase => {
      const namesTarget = !negative && index === also.length;
      const unit = UNITS.stacksOf(words.name(status), namesTarget ? aim(target, words) : []);
      return words.quantity(words.signed(stacks).size, unit);
    });
    const what = listed(each, words);
    const slots = { what, to: words.to(target), who: words.who(target) };
    if (target === 'self' && words.betweenBattles && !negative)
      return words.say(m.combatEffects.nextBattle, slots);
    if (target === 'self') {
      return words.say(negative ? m.combatEffects.loseStatus : m.common.gain, slots);
    }
    return negative
      ? words.say(m.combatEffects.removeFrom, slots)
      : words.say(m.combatEffects.apply, slots);
  },
});

const energy = effectKind({
  doc: 'Gives the player energy.',
  fields: { amount: field.amount() },
  run: ({ amount }, battle) => battle.gainEnergy(battle.number(amount)),
  describe({ amount }, words) {
    const { negative, size } = words.signed(amount);
    const slots = { energy: words.quantity(size, UNITS.energy), you: words.you() };
    return negative
      ? words.say(m.combatEffects.loseEnergy, slots)
      : words.say(m.combatEffects.gainEnergy, slots);
  },
});

export const combatEffects = {
  damage,
  block,
  heal,
  loseHp,
  status,
  energy,
};
