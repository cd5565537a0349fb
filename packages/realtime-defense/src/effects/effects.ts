import { asLoss, controlEffects } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const amount = field.amount({ min: 0 });
const target = field.victims();
const percent = field.percent();

export const effectKinds = {
  heal: effectKind({
    doc: "Restores the player's HP.",
    fields: { amount },
    run: ({ amount }, run) => run.heal(run.number(amount)),
    describe: ({ amount }, words) => words.say(m.effects.healHp, { n: words.number(amount) }),
  }),
  loseHp: effectKind({
    doc: 'Takes HP, ignoring armor, but never the last point.',
    fields: { amount },
    run: ({ amount }, run) => run.loseHp(run.number(amount)),
    describe: ({ amount }, words) => words.say(m.effects.loseHp, { n: words.number(amount) }),
  }),
  gold: effectKind({
    doc: 'Gives gold, or below 0 takes it, down to 0.',
    fields: { amount: field.amount() },
    run: ({ amount }, run) => run.gainGold(run.number(amount)),
    describe({ amount }, words) {
      const whole = { ...amount, plus: Math.trunc(amount.plus) };
      const loss = asLoss(whole);
      return words.say(loss ? m.effects.loseGold : m.effects.gainGold, {
        n: words.number(loss ?? whole),
      });
    },
  }),
  xp: effectKind({
    doc: 'Gives XP.',
    fields: { amount },
    run: ({ amount }, run) => run.gainXp(run.number(amount)),
    describe: ({ amount }, words) => words.say(m.effects.gainXp, { n: words.number(amount) }),
  }),
  stat: effectKind({
    doc: 'Adds to a stat.',
    fields: {
      stat: field.stat(),
      amount: field.amount(),
      until: field.orElse(field.oneOf(['runEnd', 'waveEnd']), 'runEnd'),
    },
    run: ({ stat, amount, until }, run) => run.changeStat(stat, run.number(amount), until),
    describe: ({ stat, amount, until }, words) =>
      words.say(until === 'runEnd' ? m.effects.getForGood : m.effects.getForWave, {
        change: words.change(stat, amount),
      }),
  }),
  damage: effectKind({
    doc: 'Hurts enemies. Armor counts. It never crits, and its kills trigger no hooks.',
    fields: { amount, target },
    run({ amount, target }, run) {
      const damage = run.number(amount);
      run.each(target, (enemy) => run.damage(enemy, damage));
    },
    describe: ({ amount, target }, words) =>
      words.say(m.effects.dealDamageTo, { n: words.number(amount), who: words.victims(target) }),
  }),
  slow: effectKind({
    doc: 'Slows enemies.',
    fields: { percent, seconds: field.seconds(), target },
    run: ({ percent, seconds, target }, run) =>
      run.each(target, (enemy) => run.slow(enemy, percent, seconds)),
    describe: ({ percent, seconds, target }, words) =>
      words.say(m.effects.slow, { percent, seconds, who: words.victims(target) }),
  }),
  push: effectKind({
    doc: 'Pushes enemies back.',
    fields: { pixels: field.number({ min: 0 }), target },
    run: ({ pixels, target }, run) => run.each(target, (enemy) => run.push(enemy, pixels)),
    describe: ({ pixels, target }, words) =>
      words.say(m.effects.pushBackPx, { pixels, who: words.victims(target) }),
  }),
  recharge: effectKind({
    doc: 'Takes this share of a full cooldown off every piece.',
    fields: { percent },
    run: ({ percent }, run) => run.recharge(percent / 100),
    describe: ({ percent }, words) => words.say(m.effects.rechargeEveryPiece, { percent }),
  }),
  // A wave is this game's battle, and it has no turns.
  ...controlEffects(['battle', 'run']),
};
