import { expressionField, keyOf } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

const EXACT = { exact: true };

export const fighterEffects = {
  setHp: effectKind({
    doc: 'Sets HP, past every modifier and every hook before an event. At 0 the fighter dies.',
    fields: { amount: field.amount({ min: 0 }), target: field.target('self') },
    run({ amount, target }, battle) {
      const fighter = battle.nextTarget(target);
      if (fighter) battle.setHp(fighter, battle.number(amount));
    },
    describe: ({ amount, target }, words) =>
      words.say(target === 'self' ? m.fighterEffects.setHp : m.fighterEffects.setHpOf, {
        whose: words.whose('self'),
        who: words.who(target),
        n: words.number(amount),
      }),
  }),
  changeStatus: effectKind({
    doc: 'Adds stacks of a status that an expression names, such as `it` in a loop over `target.debuffs`.',
    fields: {
      which: expressionField('status'),
      stacks: field.doc(field.amount(), 'Below 0 it removes stacks.'),
      target: field.target('opponent'),
    },
    run({ which, stacks, target }, battle) {
      const status = battle.content.statuses.find(String(keyOf(which.evaluate(battle))));
      const holder = status && battle.nextTarget(target);
      if (status && holder) battle.addStatus(holder, status, battle.number(stacks));
    },
    forecast: ({ target }, battle, forecast) =>
      forecast.note(battle.isOwnSide(target) ? 'buff' : 'debuff'),
    describe: ({ which, stacks, target }, words) =>
      words.say(m.fighterEffects.changeStatus, {
        status: which.describe(words),
        who: words.who(target),
        n: words.number(stacks),
      }),
  }),
  setStatus: effectKind({
    doc: "Sets a status's stacks.",
    fields: {
      status: field.status(),
      stacks: field.doc(field.orElse(field.amount(), 0), '0 clears it.'),
      target: field.target('self'),
    },
    run({ status, stacks, target }, battle) {
      const holder = battle.nextTarget(target);
      if (!holder) return;
      const wanted = battle.number(stacks);
      if (wanted === 0) battle.clearStatus(holder, status);
      else battle.addStatus(holder, status, wanted - holder.stacksOf(status), EXACT);
    },
    forecast: ({ target }, battle, forecast) =>
      forecast.note(battle.isOwnSide(target) ? 'buff' : 'debuff'),
    describe({ status, stacks, target }, words) {
      const slots = {
        status: words.name(status),
        who: words.who(target),
        whose: words.whose('self'),
        n: words.number(stacks),
      };
      if (stacks.value || stacks.plus !== 0)
        return words.say(
          target === 'self' ? m.fighterEffects.setTo : m.fighterEffects.setOnTo,
          slots,
        );
      return target === 'self'
        ? words.say(m.fighterEffects.loseAll, slots)
        : words.say(m.fighterEffects.removeAllFrom, slots);
    },
  }),
  cleanse: effectKind({
    doc: 'Ends all debuffs, including positive statuses below 0.',
    fields: { target: field.target('self') },
    run({ target }, battle) {
      const holder = battle.nextTarget(target);
      if (!holder) return;
      for (const status of battle.debuffsOf(holder)) battle.clearStatus(holder, status);
    },
    forecast: (_effect, _battle, forecast) => forecast.note('buff'),
    describe: ({ target }, words) =>
      target === 'self'
        ? words.say(m.fighterEffects.removeAllDebuffs, { whose: words.whose('self') })
        : words.say(m.fighterEffects.removeAllDebuffsFrom, { who: words.who(target) }),
  }),
  loseBlock: effectKind({
    doc: 'Takes Block.',
    fields: {
      target: field.target('opponent'),
      amount: field.doc(field.optional(field.amount({ min: 0 })), 'All of it by default.'),
    },
    run({ target, amount }, battle) {
      const holder = battle.nextTarget(target);
      if (holder) battle.loseBlock(holder, amount && battle.number(amount));
    },
    forecast({ target }, battle, forecast) {
      if (!battle.isOwnSide(target)) forecast.note('debuff');
    },
    describe: ({ target, amount }, words) =>
      amount
        ? words.say(m.fighterEffects.removeBlock, {
            n: words.number(amount),
            who: words.who(target),
          })
        : target === 'self'
          ? words.say(m.fighterEffects.loseAllBlock)
          : words.say(m.fighterEffects.removeAllBlock, { who: words.who(target) }),
  }),
  summon: effectKind({
    doc: 'For enemies: summons another, if fewer than five are alive. It first moves next round.',
    fields: {
      enemy: field.enemy(),
      hp: field.doc(
        field.optional(field.amount({ min: 1 })),
        'Its HP and max HP, in place of its own.',
      ),
    },
    run: ({ enemy, hp }, battle) => battle.summon(enemy, hp && battle.number(hp)),
    forecast: (_effect, _battle, forecast) => forecast.note('summon'),
    describe: ({ enemy, hp }, words) =>
      words.say(hp ? m.fighterEffects.summonWith : m.fighterEffects.summon, {
        enemy: words.name(enemy),
        n: hp ? words.number(hp) : [],
      }),
  }),
  flee: effectKind({
    doc: 'For enemies: leaves the battle.',
    fields: {},
    run: (_effect, battle) => battle.flee(),
    forecast: (_effect, _battle, forecast) => forecast.note('flee'),
    describe: (_effect, words) => words.say(m.fighterEffects.leaveTheBattle),
  }),
  setMove: effectKind({
    doc: 'For enemies: changes the intent at once.',
    fields: { move: field.move() },
    run: ({ move }, battle) => battle.setMove(move),
    describe: ({ move }, words) =>
      words.say(m.fighterEffects.changeIntentTo, { move: words.move(move) }),
  }),
};
