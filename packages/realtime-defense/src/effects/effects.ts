import {
  amountField,
  asLoss,
  bindingEffects,
  controlEffects,
  grantEffects,
} from '@game/kernel/engine';
import type { Piece } from '../bay/bay.ts';
import { STATS } from '../content/terms.ts';
import { NO_PIECE, wound } from '../field/hits.ts';
import { m } from '../messages/index.ts';
import { within } from '../run/context.ts';
import { hitLine } from '../run/player.ts';
import { fieldEffects } from './field-effects.ts';
import { fighterEffects } from './fighter-effects.ts';
import { packApi } from './pack-api.ts';
import { pieceEffects } from './piece-effects.ts';
import { shopEffects } from './shop-effects.ts';
import { eachEnemy, eachFighter, eachPiece, fighters, inner, pieces, whom } from './targets.ts';

const { field, effectKind } = packApi;
const amount = field.amount({ min: 0 });
const target = fighters;
const holder = field.doc(field.optional(fighters), 'By default `self`.');
const percent = amountField({ min: 0, max: 100 }, true);

export const effectKinds = {
  heal: effectKind({
    doc: 'Restores HP.',
    fields: { amount, target: holder },
    run({ amount, target }, run) {
      const hp = run.number(amount);
      eachFighter(target, run, (_key, enemy) => (enemy ? run.mend(enemy, hp) : run.heal(hp)));
    },
    describe: ({ amount, target }, words) =>
      words.say(target ? m.effects.healWho : m.effects.healHp, {
        n: words.number(amount),
        who: target ? whom(target, words) : '',
      }),
  }),
  loseHp: effectKind({
    doc: "Takes HP, ignoring armor and guards, but never the player's last point.",
    fields: { amount, target: holder },
    run({ amount, target }, run) {
      const hp = run.number(amount);
      eachFighter(target, run, (_key, enemy) => {
        if (!enemy) run.loseHp(hp);
        else if (hp > 0) wound(inner(run).state, enemy, hp, NO_PIECE, false);
      });
    },
    describe: ({ amount, target }, words) =>
      words.say(target ? m.effects.takeHp : m.effects.loseHp, {
        n: words.number(amount),
        who: target ? whom(target, words) : '',
      }),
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
    doc: 'Hurts enemies, or the player. Armor counts. It never crits, and its kills are no `enemyKilled`.',
    fields: { amount, target },
    run({ amount, target }, run) {
      const { state, site } = inner(run);
      const damage = run.number(amount);
      eachFighter(target, run, (_key, enemy) => {
        if (enemy) return run.damage(enemy, damage);
        const attacker = state.roster.get(site.self);
        if (damage > 0) hitLine(state, damage, attacker?.lane ?? 0, attacker);
      });
    },
    describe: ({ amount, target }, words) =>
      words.say(m.effects.dealDamageTo, { n: words.number(amount), who: whom(target, words) }),
  }),
  slow: effectKind({
    doc: 'Slows enemies.',
    fields: { percent, seconds: amountField({ min: 0.01, max: 3600 }, true), target },
    run({ percent, seconds, target }, run) {
      const [by, time] = [run.number(percent), run.number(seconds)];
      eachEnemy(target, run, (enemy) => run.slow(enemy, by, time));
    },
    describe: ({ percent, seconds, target }, words) =>
      words.say(m.effects.slow, {
        percent: words.number(percent),
        seconds: words.number(seconds),
        who: whom(target, words),
      }),
  }),
  push: effectKind({
    doc: 'Pushes enemies back.',
    fields: { pixels: amount, target },
    run({ pixels, target }, run) {
      const distance = run.number(pixels);
      eachEnemy(target, run, (enemy) => run.push(enemy, distance));
    },
    describe: ({ pixels, target }, words) =>
      words.say(m.effects.pushBackPx, { pixels: words.number(pixels), who: whom(target, words) }),
  }),
  recharge: effectKind({
    doc: 'Takes this share of a full cooldown off some pieces, or off all. An expression below 0 sets them back.',
    fields: { percent, target: field.optional(pieces) },
    run({ percent, target }, run) {
      const share = run.number(percent) / 100;
      if (!target) return run.recharge(share);
      eachPiece(target, run, (slot) => {
        const piece = inner(run).state.bay.slots[slot] as Piece;
        piece.charge = within(piece.charge + share, 0, 1);
      });
    },
    describe: ({ percent, target }, words) =>
      words.say(target ? m.effects.recharge : m.effects.rechargeEveryPiece, {
        percent: words.number(percent),
        who: target?.describe(words) ?? '',
      }),
  }),
  ...fighterEffects,
  ...fieldEffects,
  ...pieceEffects,
  ...shopEffects,
  // A wave is this game's battle, and it has no turns.
  ...controlEffects(['battle', 'run']),
  ...bindingEffects,
  ...grantEffects(STATS, true),
};
