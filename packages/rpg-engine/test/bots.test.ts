import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { Effect, SkillData } from '../src/authoring/index.ts';
import { greedyBot } from '../src/index.ts';
import { damage, enemy, fight, passive, run, skill, status, type Play } from './stage.ts';

const choiceIn = ({ game }: Play) => new Seat(game, 1).ask(greedyBot);
const ogre = enemy('ogre', {}, { hp: 5000, attack: 100 });

describe('greedy weighs a chance by its odds', () => {
  const gamble = (percent: number, ratio: number): Record<string, SkillData> => ({
    accuracy: skill('it', [damage(ratio)], { accuracy: percent }),
    chance: skill('it', [{ type: 'chance', percent, effects: [damage(ratio)] }]),
    status: skill('it', [{ type: 'status', status: 'doom', chance: percent, rounds: 0 }]),
  });
  const choice = (kind: string, percent: number, ratio: number) => {
    // The hero's plain attack deals 100, which is a tenth of its max HP.
    const effects = [{ type: 'loseHp', percent: 10 * ratio }] as const;
    const doom = status('doom', { positive: false, hooks: [{ on: 'roundEnd', effects }] });
    const pack = { skills: [gamble(percent, ratio)[kind]!], statuses: [doom], enemies: [ogre] };
    return choiceIn(fight({ pack, foes: ['ogre'] })).type;
  };

  it.each(['accuracy', 'chance', 'status'])('of the kind "%s"', (kind) => {
    expect([choice(kind, 40, 4), choice(kind, 60, 1.5)]).toEqual(['skill', 'attack']);
  });
});

describe('greedy judges a side effect by what it adds', () => {
  const statuses = [
    status('itch', { positive: false, modifiers: [{ of: 'damageDealt', multiply: 0.9999 }] }),
    status('open', { positive: false, modifiers: [{ of: 'damageTaken', multiply: 2 }] }),
  ];
  const movesWith = (hp: number, ...more: Effect[]) => {
    const skills = [skill('it', [damage(1.2), ...more], { cost: 10 })];
    const enemies = [enemy('ogre', {}, { hp, attack: 150 })];
    const play = fight({ pack: { skills, statuses, enemies }, foes: ['ogre'] });
    const moves: string[] = [];
    while (play.game.outcome() === 'ongoing') {
      const move = choiceIn(play);
      moves.push(move.type);
      play.act(move);
    }
    return moves;
  };

  it.each<[string, Effect]>([
    ['a feeble status', { type: 'status', status: 'itch', rounds: 2 }],
    ['a status that nothing reads', { type: 'status', status: 'mark', rounds: 2 }],
    ['a cure with nothing to cure', { type: 'cleanse' }],
    ['a trace of MP', { type: 'mp', percent: 0.01 }],
    [
      'a rare and feeble status',
      { type: 'chance', percent: 1, effects: [{ type: 'status', status: 'itch' }] },
    ],
  ])('so %s changes none of its moves', (_name, effect) => {
    for (const hp of [310, 410, 520, 710]) expect(movesWith(hp, effect)).toEqual(movesWith(hp));
  });

  it('so a strong one is used', () => {
    expect(movesWith(710)[0]).toBe('attack');
    expect(movesWith(710, { type: 'status', status: 'open', rounds: 2 })[0]).toBe('skill');
  });
});

it('greedy uses its best skill on an enemy that dodges most hits', () => {
  const pack = {
    skills: [skill('smash', [damage(3)])],
    passives: [passive('mist', { of: 'dodge', add: 60 })],
    enemies: [{ ...ogre, passives: ['mist'] }],
  };
  expect(choiceIn(fight({ pack, foes: ['ogre'] })).type).toBe('skill');
});

it.each([
  [3, 'skill'],
  [0.5, 'attack'],
])('greedy judges a skill that asks by its best answer, a ratio of %d', (ratio, type) => {
  const options = [0.1, ratio].map((each) => ({ label: 'it', effects: [damage(each)] }));
  const pack = { skills: [skill('it', [{ type: 'choose', options }])] };
  expect(choiceIn(fight({ pack })).type).toBe(type);
});

it.each([
  [2, 'skill'],
  [0.8, 'attack'],
])('in a routine fight, greedy answers a ratio of %d with "%s"', (ratio, type) => {
  const pack = { skills: [skill('it', [damage(ratio)], { level: 1 })], enemies: [enemy('crab')] };
  expect(choiceIn(run({ pack }).go('reef').explore()).type).toBe(type);
});

it.each<[string, SkillData]>([
  ['a loss of HP', skill('flawed', [damage(2), { type: 'loseHp', percent: 10 }])],
  ['a loss of MP', skill('flawed', [damage(2), { type: 'mp', percent: -50 }])],
  ['a stun', skill('flawed', [damage(2), { type: 'status', status: 'stun', target: 'self' }])],
  ['low accuracy', skill('flawed', [damage(2)], { accuracy: 60 })],
  ['a long cooldown', skill('flawed', [damage(2)], { cooldown: 20 })],
  ['a trifling heal in place of damage', skill('flawed', [{ type: 'heal', percent: 1 }])],
])('greedy shelves a skill with %s for one without', (_name, flawed) => {
  const skills = [flawed, skill('sound', [damage(1.9)])].map((each) => ({ ...each, level: 1 }));
  const rules = { campaign: { skillSlots: 1 } };
  const play = run({ pack: { skills }, rules, hero: { skills: ['flawed'] } });
  expect(choiceIn(play)).toEqual({ type: 'shelve', skill: 't:flawed' });
});

it.each([
  [1.2, true],
  [0.8, false],
])('greedy puts on a piece whose perk multiplies damage by %d: %s', (multiply, isWorn) => {
  const charm = {
    id: 'charm',
    name: 'charm',
    realm: 'ocean',
    slot: 'accessory',
    stats: {},
    perk: 'it',
  } as const;
  const pack = { equipment: [charm], passives: [passive('it', { of: 'damageDealt', multiply })] };
  const play = run({ pack, hero: { gear: ['charm'] } }).act({ type: 'unequip', slot: 'accessory' });
  expect(choiceIn(play).type === 'equip').toBe(isWorn);
});
