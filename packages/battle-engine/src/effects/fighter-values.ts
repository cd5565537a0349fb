import { healthValues } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { Words } from '../text/words.ts';
import type { BattleReader, Fighter } from './contract.ts';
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
  doc: 'The stacks of a status.',
  fields: {
    status: field.doc(statusOrOwn, 'Inside a status, that status by default.'),
    of: field.whose(),
  },
  read: ({ status, of }, battle) => fighter(of, battle)?.stacksOf(status) ?? 0,
  describe: ({ status, of }, words) =>
    status === words.source && of === 'self'
      ? words.say(m.fighterValues.itsStacks)
      : words.say(m.fighterValues.whoseStatus, {
          whose: words.whose(of),
          status: words.name(status),
        }),
  describeEach: ({ status, of }, words) =>
    words.say(m.fighterValues.statusHas, {
      has: words.has(of),
      who: words.who(of),
      status: words.name(status),
    }),
  describeTest({ status, of }, { min, max }, words) {
    const slots = { has: words.has(of), who: words.who(of), status: words.name(status), min };
    if (max === 0) return words.say(m.fighterValues.noStatus, slots);
    if (max !== Infinity) return undefined;
    return words.say(min === 1 ? m.fighterValues.hasStatus : m.fighterValues.statusAtLeast, slots);
  },
});

const block = valueKind({
  doc: "A fighter's Block.",
  fields: { of: field.whose() },
  read: ({ of }, battle) => fighter(of, battle)?.block ?? 0,
  describe: ({ of }, words) => words.say(m.fighterValues.whoseBlock, { whose: words.whose(of) }),
  describeTest({ of }, { min, max }, words) {
    const slots = { has: words.has(of), who: words.who(of), min };
    if (max === 0) return words.say(m.fighterValues.noBlock, slots);
    if (max !== Infinity) return undefined;
    return words.say(min === 1 ? m.fighterValues.hasBlock : m.fighterValues.blockAtLeast, slots);
  },
});

const timesUsed = valueKind({
  doc: 'How often the enemy has picked a move.',
  fields: { move: field.move() },
  read: ({ move }, battle) => battle.self.timesUsed(move),
  describe: ({ move }, words) => words.say(m.fighterValues.timesChosen, { move: words.move(move) }),
});

const health = healthValues({
  fields: { of: field.whose() },
  find: ({ of }, battle: BattleReader) => fighter(of, battle),
  own: (noun, { of }, words: Words) =>
    words.say(m.fighterValues.whoseNoun, { whose: words.whose(of), noun }),
});

const hp = valueKind({
  doc: "A fighter's HP.",
  ...health.hp,
  describeTest({ of }, { min, max }, words) {
    if (of === 'opponent' && max === 0) return words.say(m.fighterValues.thisKillsIt);
    const slots = { has: words.has(of), min };
    return max === Infinity ? words.say(m.fighterValues.hpAtLeast, slots) : undefined;
  },
});

const debuffs = valueKind({
  doc: 'How many kinds of debuff a fighter has.',
  fields: { of: field.whose() },
  read({ of }, battle) {
    const who = fighter(of, battle);
    return who ? battle.debuffsOf(who).length : 0;
  },
  describe: ({ of }, words) => words.say(m.fighterValues.numberDebuffs, { whose: words.whose(of) }),
  describeEach: ({ of }, words) => words.say(m.fighterValues.debuffOn, { who: words.who(of) }),
  describeTest: ({ of }, { min, max }, words) =>
    min === 1 && max === Infinity
      ? words.say(m.fighterValues.aDebuff, { has: words.has(of) })
      : undefined,
});

const attacking = valueKind({
  doc: "Whether an enemy's intent is an attack.",
  fields: { of: field.whose() },
  read({ of }, battle) {
    const who = fighter(of, battle);
    return Number(who !== undefined && battle.isAttacking(who));
  },
  describe: ({ of }, words) => words.say(m.fighterValues.attackCount, { whose: words.whose(of) }),
  describeTest: ({ of }, { min }, words) =>
    words.say(min >= 1 ? m.fighterValues.intendsToAttack : m.fighterValues.doesNotIntend, {
      who: words.who(of),
    }),
});

export const fighterValues = {
  stacks,
  block,
  ...health,
  hp,
  debuffs,
  attacking,
  timesUsed,
};
