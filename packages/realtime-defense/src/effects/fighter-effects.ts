// Statuses, burns and stuns.
import { amountField, field } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import { ignite, NO_PIECE, stun } from '../field/hits.ts';
import { m } from '../messages/index.ts';
import { within } from '../run/context.ts';
import { applyStatus, removeStatus } from '../run/statuses.ts';
import { choiceField, eachEnemy, eachFighter, fighters, inner, liveKind, whom } from './targets.ts';

const TEXT = m.effects;
const status = choiceField<StatusDefinition>('statuses', 'status');
const stacks = amountField({ min: 0 });
const seconds = amountField({ min: 0.01, max: 3600 }, true);
const holder = field.doc(field.optional(fighters), 'By default `self`.');

export const fighterEffects = {
  applyStatus: liveKind({
    doc: 'Adds stacks of a status.',
    fields: {
      status,
      stacks: field.orElse(stacks, 1),
      seconds: field.doc(field.optional(seconds), "In place of the status's own."),
      target: holder,
    },
    run({ status, stacks, seconds, target }, run) {
      const [count, time] = [run.number(stacks), seconds && within(run.number(seconds), 0, 3600)];
      for (const each of status.all(run))
        eachFighter(target, run, (key) => applyStatus(inner(run).state, key, each, count, time));
    },
    describe: ({ status, stacks, seconds, target }, words) =>
      words.say(target ? TEXT.giveStatus : TEXT.gainStatus, {
        n: words.number(stacks),
        what: status.describe(words),
        who: target ? whom(target, words) : '',
        time: seconds ? words.say(TEXT.forSeconds, { n: words.number(seconds) }) : '',
      }),
  }),
  removeStatus: liveKind({
    doc: 'Takes stacks of statuses away: `status: where(self.statuses, it.isHarmful)` cleanses.',
    fields: {
      status,
      stacks: field.doc(field.optional(stacks), 'By default all.'),
      target: holder,
    },
    run({ status, stacks, target }, run) {
      const most = stacks && run.number(stacks);
      for (const each of status.all(run))
        eachFighter(target, run, (key) => removeStatus(inner(run).state, key, each, most));
    },
    describe: ({ status, stacks, target }, words) =>
      words.say(target ? TEXT.takeStatus : TEXT.loseStatus, {
        n: stacks ? words.number(stacks) : words.say(TEXT.all),
        what: status.describe(words),
        who: target ? whom(target, words) : '',
      }),
  }),
  burn: liveKind({
    doc: 'Sets enemies burning, for `amount` damage a second. The strongest burn counts.',
    fields: { amount: amountField({ min: 0 }, true), seconds, target: fighters },
    run({ amount, seconds, target }, run) {
      const [damage, time] = [run.number(amount), within(run.number(seconds), 0, 3600)];
      eachEnemy(target, run, (enemy) => ignite(inner(run).state, enemy, damage, time, NO_PIECE));
    },
    describe: ({ amount, seconds, target }, words) =>
      words.say(TEXT.burn, {
        n: words.number(amount),
        seconds: words.number(seconds),
        who: whom(target, words),
      }),
  }),
  stun: liveKind({
    doc: 'Keeps enemies from walking and using abilities. Poise shortens it.',
    fields: { seconds, target: fighters },
    run({ seconds, target }, run) {
      const time = run.number(seconds);
      eachEnemy(target, run, (enemy) => stun(inner(run).state, enemy, time));
    },
    describe: ({ seconds, target }, words) =>
      words.say(TEXT.stun, { seconds: words.number(seconds), who: whom(target, words) }),
  }),
};
