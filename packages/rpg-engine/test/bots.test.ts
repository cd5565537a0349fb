import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { SkillData } from '../src/authoring/index.ts';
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
