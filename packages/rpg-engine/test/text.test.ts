import { LANGUAGES, plainText } from '@game/kernel';
import { expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { Chronicle, describe, explainHit } from '../src/index.ts';
import { cast, damage, fight, on, passive, run, skill, type Hook, type Modifier } from './stage.ts';

const STACKS = { value: 'stacks', status: 'mark' } as const;
const EVEN = { value: 'every', rounds: 2 } as const;

it.each<[Effect, string, string]>([
  [
    { ...damage(1.5), element: 'fire', hits: 2, drain: 25 },
    'Deal 150% fire damage twice, healing for 25% of the damage.',
    '造成2次150%fire属性伤害，并按伤害的25%回复生命。',
  ],
  [
    { type: 'loseHp', percent: STACKS },
    'Lose 1% of max HP per stack of mark.',
    '失去1%最大生命（每层「mark」）。',
  ],
  [{ type: 'mp', percent: -8 }, 'You lose 8% of max MP.', '你失去8%最大法力。'],
  [
    { type: 'status', status: 'stun', target: 'foes' },
    'Inflict stun on all foes.',
    '对所有对手施加「stun」。',
  ],
  [{ type: 'status', status: 'stun', target: 'self' }, 'Suffer stun.', '自身陷入「stun」。'],
  [
    { type: 'status', status: 'mark', target: 'target', stacks: 3, rounds: 2 },
    'Give the foe 3 stacks of mark for 2 rounds.',
    '使对手获得3层「mark」（2回合）。',
  ],
  [
    {
      type: 'if',
      when: EVEN,
      effects: [{ type: 'if', when: STACKS, effects: [damage(1)] }],
      otherwise: [damage(2)],
    },
    'If the round is even, (if under mark, deal 100% damage); otherwise deal 200% damage.',
    '若回合数为偶数，（若带有「mark」，造成100%伤害）；否则造成200%伤害。',
  ],
])('writes the effect %j', (effect, ...texts) => {
  const { game } = fight({ pack: { skills: [skill('it', [effect])] } });
  const it = game.content.skills.get('t:it');
  expect(LANGUAGES.map((language) => plainText(describe(game, it, language)))).toEqual(texts);
});

it.each<[(Hook | Modifier)[], string]>([
  [[], 'Does nothing by itself.'],
  [[on('hitTaken', damage(0.4))], 'When hit, deal 40% damage to the attacker.'],
  [[{ of: 'defense', add: { ...STACKS, times: 5 } }], 'Defense +5 per stack of mark.'],
  [
    [{ of: 'damageDealt', add: { value: 'round', times: 5, plus: -10 } }],
    'Damage dealt +(5% × the round number − 10%).',
  ],
  [
    [{ of: 'dodge', add: -5, when: { value: 'hpPercent', atLeast: 51 } }],
    'Dodge −5% if HP is above 50%.',
  ],
  [
    [{ of: 'speed', multiply: 2, when: { value: 'round', atMost: 1 } }],
    'Speed ×2 if it is round 1.',
  ],
])('writes the passive %j', (parts, text) => {
  const { game } = fight({ pack: { passives: [passive('it', ...parts)] } });
  expect(plainText(describe(game, game.content.passives.get('t:it'), 'en'))).toBe(text);
});

it('explains a hit in seven steps, each with its reason', () => {
  const pack = { passives: [passive('might', { of: 'damageDealt', add: 50 })] };
  const play = cast([{ ...damage(2), element: 'water' }], {
    pack,
    hero: { talents: ['might'] },
    weather: 'rain',
  });
  const steps = explainHit(play.game, play.told('hit')[0]!, 'en');
  expect(steps.map(({ result }) => result)).toEqual([200, 200, 200, 200, 230, 345, 345]);
  expect(steps.slice(4, 6).map(({ reason }) => reason)).toEqual(['rain +15%', 'might +50%']);
});

it('keeps a chronicle', () => {
  const quests = [{ id: 'job', name: 'job', level: 1, goals: [{ defeat: 'crab' }], rewards: [] }];
  const play = run({
    pack: { quests, items: [{ id: 'shell', name: '{who}' }] },
    hero: { items: { shell: 2 } },
  });
  play.act({ type: 'sell', item: 't:shell' }).take('job').go('reef').win();
  const chronicle = new Chronicle(play.game, [play.hero]);
  const lines = play.events.flatMap((event) => chronicle.note(event) ?? []);
  expect(lines.map((line) => plainText(line('en')))).toEqual([
    'You sell {who} ×2.',
    '+12 gold.',
    'Quest taken: job.',
    'Battle: crab.',
    'You attack.',
    'crab takes 100 damage.',
    'crab falls.',
    'Victory in one round: grade S.',
    '+30 gold.',
    '+15 experience.',
    'Quest done: job.',
  ]);
});
