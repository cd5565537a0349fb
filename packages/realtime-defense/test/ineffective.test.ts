import { describe, expect, it } from 'vitest';
import type { Effect, EnemyData, WeaponData } from '../src/authoring/index.ts';
import { TRIGGERS } from '../src/effects/triggers.ts';
import { at, builder, contentOf, gun, item, on, run, support, troll, wave } from './stage.ts';
import type { Body, Hook } from './stage.ts';

const problemsOf = (body: Body) => contentOf(body).packs[0]!.ineffective;
const pathsOf = (body: Body) => problemsOf(body).map(({ path }) => path);
const hooked = (...hooks: Hook[]): Body => ({ items: [item('it', { hooks })] });

/** Plays a run in which every trigger comes, and returns what a player could have seen of it. */
function traceOf(hooks: Hook[]): string {
  const spawns = [
    { enemy: 'imp', count: 12, group: 3, to: 4 },
    { enemy: 'ogre', count: 2, group: 2 },
  ];
  const pack: Body = {
    rules: { levelXp: 2, healBetweenWaves: 0 },
    weapons: [gun('gun', { cooldown: 0.7, critChance: 100 })],
    enemies: [
      troll('imp', { hp: 25, speed: 90, damage: 1 }),
      troll('ogre', { rank: 'elite', hp: 1e4, speed: 70, damage: 9 }),
    ],
    waves: [1, 2].map((number) => wave(number, { seconds: 7, spawns })),
  };
  const skill = { name: 'Zap', cooldown: 9 };
  const hero = { hooks, skill, bay: [0, 1, 2].map((col) => at(0, col)) };
  const play = run({ pack, hero, field: { lanes: 1, length: 200 } });
  const trace: unknown[] = [];
  for (const merge of [true, false]) {
    play.act({ type: 'reroll' }, { type: 'startWave' }).wait(1);
    play.act({ type: 'useSkill', lane: 0 });
    if (merge) play.move(0, { row: 0, col: 1 });
    while (play.view.fighting)
      trace.push(
        play.wait(0.25).view.hp,
        play.enemyHp,
        play.enemies.map(({ x }) => x),
      );
  }
  return JSON.stringify([trace, play.events, play.view.gold, play.view.xp]);
}

describe('every effect on every trigger either acts in a run or is named', () => {
  const effects: Effect[] = [
    { type: 'loseHp', amount: 3 },
    { type: 'gold', amount: 3 },
    { type: 'gold', amount: { value: 'amount' } },
    { type: 'recharge', percent: 30 },
    { type: 'stat', stat: 'damagePercent', amount: 9, until: 'waveEnd' },
    { type: 'stat', stat: 'damagePercent', amount: 9 },
    ...(['target', 'nearby', 'lane', 'front', 'all'] as const).flatMap((to): Effect[] => [
      { type: 'damage', amount: 1, target: to },
      { type: 'slow', percent: 50, seconds: 1, target: to },
      { type: 'chance', percent: 100, effects: [{ type: 'push', pixels: 9, target: to }] },
    ]),
  ];
  const without = traceOf([]);

  it.each(Object.keys(TRIGGERS))('%s', (trigger) => {
    for (const effect of effects) {
      const hook = on(trigger, effect);
      const named = problemsOf(hooked(hook)).some(({ message }) => message.includes(trigger));
      expect(named, JSON.stringify(effect)).toBe(traceOf([hook]) === without);
    }
  });
});

describe('what else can never act is named', () => {
  const heal = { type: 'heal', amount: 1 } as const;

  it.each<[string, Hook]>([
    ['when', { ...on('damageTaken', heal), when: { value: 'hpPercent', atMost: 0 } }],
    ['when', { ...on('pulse', heal), when: { value: 'amount' } }],
    [
      'when',
      {
        ...on('pulse', heal),
        when: [
          { value: 'level', atLeast: 5 },
          { value: 'level', atMost: 2 },
        ],
      },
    ],
    ['effects[1].amount', on('pulse', heal, { type: 'gold', amount: 0.5 })],
    ['effects[0].amount', on('pulse', { ...heal, amount: { value: 'wave', times: -5, plus: 2 } })],
  ])("in a hook's %s", (path, hook) => {
    expect(pathsOf(hooked(hook))).toEqual([`items[0].hooks[0].${path}`]);
  });

  it("in a character's modifier", () => {
    const modifiers = [{ of: 'luck', add: 1, when: { value: 'wave', atMost: 0 } }] as const;
    expect(pathsOf({ characters: [{ id: 'me', name: 'Me', bay: [], modifiers }] })).toEqual([
      'characters[0].modifiers[0].when',
    ]);
  });

  const timed = { percent: 10, seconds: 1 };
  const synergies = [{ area: 'row', boost: 'damagePercent', add: 5, per: 'any' }] as const;

  it.each<[string, WeaponData]>([
    ['burn', support('it', { burn: timed })],
    ['synergies[0]', support('it', { synergies })],
    ['slow', builder('it', { kind: 'healer', seconds: 2 }, { slow: timed })],
    ['synergies[0]', builder('it', { kind: 'healer', seconds: 2 }, { synergies })],
    ['pellets', builder('it', { kind: 'mine', seconds: 0.5 }, { pellets: 2, burn: timed })],
    ['builds', builder('it', { kind: 'turret', seconds: 2, every: 3 }, { synergies })],
  ])("in a weapon's %s", (path, weapon) => {
    expect(pathsOf({ weapons: [weapon] })).toEqual([`weapons[0].${path}`]);
  });

  const phases = (...all: number[]) => all.map((belowPercent) => ({ belowPercent, speed: 1 }));

  it.each<[string, Partial<EnemyData>]>([
    ['fleesAt', { stopsAt: 300, fleesAt: 200 }],
    ['stopsAt', { stopsAt: 200, fleesAt: 300 }],
    ['phases[0]', { phases: phases(30, 60) }],
    ['phases[1]', { phases: phases(30, 0) }],
    ['abilities[0]', { abilities: [{ type: 'hop', every: 3 }] }],
    ['chest', { chest: true }],
  ])("in an enemy's %s", (path, more) => {
    const enemies = [troll('it', more), troll('host', { splits: { enemy: 'it', count: 1 } })];
    expect(pathsOf({ enemies })).toEqual([`enemies[0].${path}`]);
  });
});

it.each([{ speed: 0 }, { speed: 900, stopsAt: 905 }])(
  'an enemy that would never walk onto the field still uses its abilities: %o',
  (more) => {
    const enemies = [troll('it', { abilities: [{ type: 'steal', every: 1, gold: 1 }], ...more })];
    const waves = [wave(1, { spawns: [{ enemy: 'it', count: 1 }] })];
    expect(run({ pack: { enemies, waves } }).fight().view.gold).toBe(998);
  },
);
