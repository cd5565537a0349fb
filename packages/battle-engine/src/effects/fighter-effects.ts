import { m } from '../messages/index.ts';
import { isFriendly } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

export const fighterEffects = {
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
      else battle.addStatus(holder, status, wanted - holder.stacksOf(status));
    },
    forecast: ({ target }, _battle, forecast) =>
      forecast.note(isFriendly(target) ? 'buff' : 'debuff'),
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
    doc: 'Takes all Block.',
    fields: { target: field.target('opponent') },
    run({ target }, battle) {
      const holder = battle.nextTarget(target);
      if (holder) battle.loseBlock(holder);
    },
    forecast({ target }, _battle, forecast) {
      if (!isFriendly(target)) forecast.note('debuff');
    },
    describe: ({ target }, words) =>
      target === 'self'
        ? words.say(m.fighterEffects.loseAllBlock)
        : words.say(m.fighterEffects.removeAllBlock, { who: words.who(target) }),
  }),
  summon: effectKind({
    doc: 'For enemies: summons another, if fewer than five are alive. It first moves next round.',
    fields: { enemy: field.enemy() },
    run: ({ enemy }, battle) => battle.summon(enemy),
    forecast: (_effect, _battle, forecast) => forecast.note('summon'),
    describe: ({ enemy }, words) =>
      words.say(m.fighterEffects.summon, { enemy: words.name(enemy) }),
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
