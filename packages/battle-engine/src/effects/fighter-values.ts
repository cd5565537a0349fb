import { healthValues } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import type { Words } from '../text/words.ts';
import type { BattleReader, Fighter, ValueKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, valueKind } = packApi;

function fighter(of: 'self' | 'opponent', battle: BattleReader): Fighter | undefined {
  return of === 'self' ? battle.self : battle.opponent;
}

/** Inside a status, `stacks` needs no name: it means that status's own. */
const statusOrOwn = field.map(field.optional(field.status()), (status, place) => {
  if (status || place.owner?.section === 'statuses')
    return status ?? (place.owner as StatusDefinition);
  return place.refuse('Outside a status, "stacks" must say whose.', 'Add a "status".');
});

const stacks = valueKind({
  fields: { status: statusOrOwn, of: field.whose() },
  read: ({ status, of }, battle) => fighter(of, battle)?.stacksOf(status) ?? 0,
  describe: ({ status, of }, words) =>
    status === words.source && of === 'self'
      ? words.say({ en: 'its stacks', zh: '层数' })
      : words.say(
          { en: '{whose} {status}', zh: '{whose}{status}层数' },
          { whose: words.whose(of), status: words.name(status) },
        ),
  describeEach: ({ status, of }, words) =>
    words.say(
      { en: '{status} {has}', zh: '{who}每有1层{status}' },
      { has: words.has(of), who: words.who(of), status: words.name(status) },
    ),
  describeTest({ status, of }, { min, max }, words) {
    const slots = { has: words.has(of), who: words.who(of), status: words.name(status), min };
    if (max === 0) return words.say({ en: '{has} no {status}', zh: '{who}没有{status}' }, slots);
    if (max !== Infinity) return undefined;
    return words.say(
      min === 1
        ? { en: '{has} {status}', zh: '{has}{status}' }
        : { en: '{has} {min} or more {status}', zh: '{has}至少{min}层{status}' },
      slots,
    );
  },
});

const block = valueKind({
  fields: { of: field.whose() },
  read: ({ of }, battle) => fighter(of, battle)?.block ?? 0,
  describe: ({ of }, words) =>
    words.say({ en: '{whose} {Block}', zh: '{whose}{Block}' }, { whose: words.whose(of) }),
  describeTest({ of }, { min, max }, words) {
    const slots = { has: words.has(of), who: words.who(of), min };
    if (max === 0) return words.say({ en: '{has} no {Block}', zh: '{who}没有{Block}' }, slots);
    if (max !== Infinity) return undefined;
    return words.say(
      min === 1
        ? { en: '{has} {Block}', zh: '{has}{Block}' }
        : { en: '{has} {min} or more {Block}', zh: '{has}至少{min}点{Block}' },
      slots,
    );
  },
});

const timesUsed = valueKind({
  fields: { move: field.move() },
  read: ({ move }, battle) => battle.self.timesUsed(move),
  describe: ({ move }, words) =>
    words.say(
      { en: 'the number of times it chose {move}', zh: '它选择{move}的次数' },
      { move: words.move(move) },
    ),
});

const health = healthValues({
  fields: { of: field.whose() },
  find: ({ of }, battle: BattleReader) => fighter(of, battle),
  own: (noun, { of }, words: Words) =>
    words.say({ en: '{whose} {noun}', zh: '{whose}{noun}' }, { whose: words.whose(of), noun }),
});

const hp = valueKind({
  ...health.hp,
  describeTest({ of }, { min, max }, words) {
    if (of === 'opponent' && max === 0) return words.say({ en: 'this kills it', zh: '此击致命' });
    const slots = { has: words.has(of), min };
    return max === Infinity
      ? words.say({ en: '{has} {min} or more HP', zh: '{has}至少{min}点生命' }, slots)
      : undefined;
  },
});

const debuffs = valueKind({
  fields: { of: field.whose() },
  read({ of }, battle) {
    const who = fighter(of, battle);
    return who ? battle.debuffsOf(who).length : 0;
  },
  describe: ({ of }, words) =>
    words.say(
      { en: 'the number of {whose} debuffs', zh: '{whose}负面状态种数' },
      { whose: words.whose(of) },
    ),
  describeEach: ({ of }, words) =>
    words.say({ en: 'debuff on {who}', zh: '{who}每有1种负面状态' }, { who: words.who(of) }),
  describeTest: ({ of }, { min, max }, words) =>
    min === 1 && max === Infinity
      ? words.say({ en: '{has} a debuff', zh: '{has}负面状态' }, { has: words.has(of) })
      : undefined,
});

const attacking = valueKind({
  fields: { of: field.whose() },
  read({ of }, battle) {
    const who = fighter(of, battle);
    return Number(who !== undefined && battle.isAttacking(who));
  },
  describe: ({ of }, words) =>
    words.say(
      { en: '{whose} will to attack (1 or 0)', zh: '{whose}攻击意图（1或0）' },
      { whose: words.whose(of) },
    ),
  describeTest: ({ of }, { min }, words) =>
    words.say(
      min >= 1
        ? { en: '{who} intends to attack', zh: '{who}意图攻击' }
        : { en: '{who} does not intend to attack', zh: '{who}没有攻击意图' },
      { who: words.who(of) },
    ),
});

export const fighterValues: Readonly<Record<string, ValueKind>> = {
  stacks,
  block,
  ...health,
  hp,
  debuffs,
  attacking,
  timesUsed,
};
