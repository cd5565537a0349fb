// Whom a move comes to, and what the hero may wear.
import { expect, test } from 'vitest';
import { GAMES } from '../src/index.ts';

const named = (id: string, more: object) => ({ id, name: id, ...more });
const hurt = (target: string) => ({ type: 'damage', amount: 10, target });
const gear = (id: string, slot: string, perk?: string) => named(id, { slot, realm: 'ocean', perk });
const game = await GAMES.rpg.load([
  {
    ...{ format: 2, id: 't', version: '1.0.0', game: 'rpg', requires: { rpg: '*' } },
    skills: [
      named('sweep', { effects: [hurt('foes'), hurt('foes')] }),
      named('each', { effects: [{ type: 'forEach', in: 'foes', effects: [hurt('it')] }] }),
      named('last', { effects: [hurt('last(foes)')] }),
    ],
    statuses: [
      named('blur', { modifiers: [{ of: 'evasion', add: 100 }] }),
      named('mirror', { hooks: [{ before: 'targeted', redirect: 'source' }] }),
      named('wary', { hooks: [{ on: 'targeted', effects: [{ type: 'loseHp', amount: 1 }] }] }),
    ],
    passives: [
      named('both-hands', { modifiers: [{ of: 'slots', set: 0, when: "slot == 'shield'" }] }),
      named('thrift', { modifiers: [{ of: 'price', set: 1 }] }),
      named('tally', {
        hooks: ['equipped', 'unequipped', 'rested'].map((on) => ({
          on,
          effects: [{ type: 'change', variable: 'seen', add: 1 }],
        })),
      }),
    ],
    variables: [named('seen', { lasts: 'run' })],
    equipment: [gear('maul', 'weapon', 'both-hands'), gear('pin', 'weapon'), gear('lid', 'shield')],
  },
]);

const failuresOf = (scenario: object) => game.scenarios(scenario)[0]!.run().failures;

test.each([
  ['sweep', 'blur', 1, [100, 80], 100],
  ['sweep', 'blur', 2, [80, 100], 100],
  ['each', 'blur', 2, [90, 100], 100],
  ['sweep', 'mirror', 2, [80, 100], 80],
  ['sweep', 'wary', 2, [80, 79], 100],
  ['last', 'wary', 1, [100, 90], 100],
])('%s is decided once for each foe that it comes to: %s on %d', (skill, status, who, left, hp) => {
  const still = { type: 'stage', maxHp: 100, statuses: { stun: 1 } };
  expect(
    failuresOf({
      hero: { skills: [skill] },
      fights: [['kelp-fiend', 'kelp-fiend']],
      actions: [
        { type: 'stage', maxHp: 100, speed: 999 },
        ...[1, 2].map((slot) => ({ ...still, who: slot })),
        { type: 'stage', who, statuses: { [status]: 1 } },
        { type: 'skill', skill },
      ],
      expect: { hp, enemies: left.map((each) => ({ hp: each })) },
    }),
  ).toEqual([]);
});

test('a piece whose slot is sealed comes off, and cannot go back on', () => {
  expect(
    failuresOf({
      hero: { talents: ['tally'], gear: ['maul', 'pin', 'lid'] },
      actions: [
        { type: 'equip', equipment: 'maul' },
        { type: 'rest' },
        { type: 'equip', equipment: 'lid' },
      ],
      expect: { worn: ['maul'], variables: { seen: 4 }, error: { code: 'cannotWear' } },
    }),
  ).toEqual([]);
});

test('the shop asks a modified price', () => {
  expect(
    failuresOf({
      hero: { talents: ['thrift'], gold: 5 },
      actions: [{ type: 'buy', item: 'healing-potion' }],
      expect: { gold: 4, items: { 'healing-potion': 1 } },
    }),
  ).toEqual([]);
});
