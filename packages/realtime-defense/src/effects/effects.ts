import { asLoss, controlEffects } from '@game/kernel/engine';
import type { EffectKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const amount = field.amount({ min: 0 });
const target = field.victims();
const percent = field.percent();

export const effectKinds: Readonly<Record<string, EffectKind>> = {
  heal: effectKind({
    fields: { amount },
    run: ({ amount }, run) => run.heal(run.number(amount)),
    describe: ({ amount }, words) =>
      words.say({ en: 'heal {n} HP', zh: '回复{n}点生命' }, { n: words.number(amount) }),
  }),
  loseHp: effectKind({
    fields: { amount },
    run: ({ amount }, run) => run.loseHp(run.number(amount)),
    describe: ({ amount }, words) =>
      words.say({ en: 'lose {n} HP', zh: '失去{n}点生命' }, { n: words.number(amount) }),
  }),
  gold: effectKind({
    fields: { amount: field.amount() },
    run: ({ amount }, run) => run.gainGold(run.number(amount)),
    describe({ amount }, words) {
      const whole = { ...amount, plus: Math.trunc(amount.plus) };
      const loss = asLoss(whole);
      return words.say(
        loss
          ? { en: 'lose {n} gold', zh: '失去{n}金币' }
          : { en: 'gain {n} gold', zh: '获得{n}金币' },
        { n: words.number(loss ?? whole) },
      );
    },
  }),
  xp: effectKind({
    fields: { amount },
    run: ({ amount }, run) => run.gainXp(run.number(amount)),
    describe: ({ amount }, words) =>
      words.say({ en: 'gain {n} XP', zh: '获得{n}点经验' }, { n: words.number(amount) }),
  }),
  stat: effectKind({
    fields: {
      stat: field.stat(),
      amount: field.amount(),
      until: field.orElse(field.oneOf(['runEnd', 'waveEnd']), 'runEnd'),
    },
    run: ({ stat, amount, until }, run) => run.changeStat(stat, run.number(amount), until),
    describe: ({ stat, amount, until }, words) =>
      words.say(
        until === 'runEnd'
          ? { en: 'get {change} for good', zh: '永久{change}' }
          : { en: 'get {change} for this wave', zh: '本波{change}' },
        { change: words.change(stat, amount) },
      ),
  }),
  damage: effectKind({
    fields: { amount, target },
    run({ amount, target }, run) {
      const damage = run.number(amount);
      run.each(target, (enemy) => run.damage(enemy, damage));
    },
    describe: ({ amount, target }, words) =>
      words.say(
        { en: 'deal {n} damage to {who}', zh: '对{who}造成{n}点伤害' },
        { n: words.number(amount), who: words.victims(target) },
      ),
  }),
  slow: effectKind({
    fields: { percent, seconds: field.seconds(), target },
    run: ({ percent, seconds, target }, run) =>
      run.each(target, (enemy) => run.slow(enemy, percent, seconds)),
    describe: ({ percent, seconds, target }, words) =>
      words.say(
        {
          en: 'slow {who} by {percent}% for {seconds} s',
          zh: '使{who}减速{percent}%，持续{seconds}秒',
        },
        { percent, seconds, who: words.victims(target) },
      ),
  }),
  push: effectKind({
    fields: { pixels: field.number({ min: 0 }), target },
    run: ({ pixels, target }, run) => run.each(target, (enemy) => run.push(enemy, pixels)),
    describe: ({ pixels, target }, words) =>
      words.say(
        { en: 'push {who} back {pixels} px', zh: '将{who}击退{pixels}像素' },
        { pixels, who: words.victims(target) },
      ),
  }),
  recharge: effectKind({
    fields: { percent },
    run: ({ percent }, run) => run.recharge(percent / 100),
    describe: ({ percent }, words) =>
      words.say(
        { en: 'recharge every piece by {percent}%', zh: '所有弹药充能{percent}%' },
        { percent },
      ),
  }),
  // A wave is this game's battle, and it has no turns.
  ...controlEffects(['battle', 'run']),
};
