import { InputError, localize, Seat, Session } from '@game/kernel';
import { expect, test } from 'vitest';
import { featuresOf, greedyBot, plainBot, rpgModule, type RpgGame } from '../src/index.ts';
import { HEAD, type Body } from './stage.ts';

const load = (body: Body, added: unknown[] = []): RpgGame =>
  rpgModule.load(added, [{ ...HEAD, ...body }]);
const named = <T extends object>(id: string, rest: T) => ({ id, name: id, ...rest });
const RAT = named('rat', { level: 1 });
const WOLF = named('wolf', { level: 3 });
const KING = named('king', { level: 4, type: 'boss' });

function play(game: RpgGame, bot = greedyBot) {
  const session = Session.start(game.engines.run, 1, { patience: 400 });
  const seat = new Seat(session, 1);
  while (session.view().outcome === 'ongoing') session.apply(seat.ask(bot));
  return session;
}

function problemsOf(body: Body) {
  try {
    load(body);
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
  return [];
}

test.each<[string, Body]>([
  ['one enemy', { enemies: [RAT] }],
  [
    'areas, a boss and a skill',
    {
      enemies: [RAT, WOLF, KING],
      areas: [named('field', { level: 1 }), named('wood', { level: 3 })],
      skills: [
        named('burn', { level: 1, element: 'fire', effects: [{ type: 'damage', ratio: 2 }] }),
      ],
    },
  ],
  [
    'two realms, with a sky, equipment and an element of their own',
    {
      enemies: [RAT, { ...WOLF, element: 'ice' }, KING],
      realms: [named('low', { lastLevel: 2 }), named('high', {})],
      elements: [named('ice', {})],
      weathers: [named('rain', {}), named('hail', {})],
      equipment: [named('stick', { slot: 'weapon', stats: { attack: 1.5 } } as const)],
      rules: { environment: { weather: { hail: { ice: 20 } } } },
    },
  ],
  [
    'a boss in a dungeon',
    {
      enemies: [RAT, WOLF, KING],
      dungeons: [
        named('keep', {
          level: 4,
          rooms: [['rat'], ['king']],
          rewards: [{ type: 'gold', times: 1 }],
        } as const),
      ],
    },
  ],
  ['only the rules changed', { enemies: [RAT], rules: { realms: { world: { lastLevel: 5 } } } }],
])('a game of %s is played to a victory, and its save loads', (_name, body) => {
  const game = load(body);
  for (const bot of [greedyBot, plainBot]) {
    const session = play(game, bot);
    expect(session.view().outcome).toBe('victory');
    expect(game.engines.run.restore(session.sample().serialize()).outcome()).toBe('victory');
  }
  expect(game.content.packs[0]?.ineffective).toEqual([]);
});

test('without a boss, the goal is the last level, which is at least 3', () => {
  expect(play(load({ enemies: [RAT] })).view().hero.level).toBe(3);
});

test('a boss gets a lair, and beating it wins at any level', () => {
  const game = load({ enemies: [RAT, KING], realms: [named('home', { lastLevel: 30 })] });
  expect(game.content.areas.all[0]?.lair?.id).toBe('t:king');
  const { outcome, hero, codex } = play(game).view();
  expect(outcome).toBe('victory');
  expect(codex['t:king']).toBeTruthy();
  expect(hero.level).toBeLessThan(30);
});

test('a game has a tower only if it asks for one', () => {
  const bare = load({ enemies: [RAT] }).engines.run.start(1, {});
  expect(featuresOf(bare)).toMatchObject({ tower: false, shop: false, stones: false });
  expect(bare.whyNot({ type: 'travel', to: 'tower' })).toBe('outOfReach');
  const realms = [named('home', { trials: [{ floor: 2 }] })];
  expect(play(load({ enemies: [RAT], realms })).metrics().floor).toBe(2);
});

test('an enemy’s own stats replace the formula’s, and scale with its level', () => {
  const { skirmish } = load({ enemies: [{ ...RAT, stats: { hp: 100 } }] }).engines;
  const hpAt = (level: number) =>
    skirmish.start(1, { fights: [[{ enemy: 'rat', level }]] }).view().battle?.enemies[0]?.hp;
  expect([hpAt(1), hpAt(2)]).toEqual([100, 120]);
});

test('a change to "tuned" is a change to the basic rules', () => {
  const { run } = load({ enemies: [RAT] }).engines;
  const game = run.start(1, { rules: { extends: 'tuned', player: { maxHp: 7 } } });
  expect([game.balance.maxLevel, game.view().hero.hp]).toEqual([3, 7]);
});

test('defaults have every language, add none to the game, and can be patched', () => {
  const patches = [{ target: 'world', set: { lastLevel: 9 } }];
  const game = load({ enemies: [RAT] }, [{ ...HEAD, id: 'mod', requires: { t: '*' }, patches }]);
  expect(localize(game.content.areas.get('t:wilds').name, 'zh')).toBe('野外');
  expect(game.content.texts.every(({ text }) => typeof text === 'string')).toBe(true);
  expect(game.engines.run.start(1, {}).balance.maxLevel).toBe(9);
});

test('all that is missing is named at load, with lines to add', () => {
  const problems = problemsOf({
    enemies: [KING],
    areas: [named('field', { level: 1 })],
    realms: [named('low', { lastLevel: 2 }), named('high', {})],
  });
  expect(problems.map(({ message }) => message)).toEqual([
    'No pack has a normal enemy of level 1 to 2, for the realm "low".',
    'No pack has an area of level 3 to 4, for the realm "high".',
    'No pack has a normal enemy of level 3 to 4, for the realm "high".',
  ]);
  expect(problems[1]?.example).toBe('areas:\n  - { id: meadow, name: Meadow, level: 3 }');
  expect(problemsOf({})).toHaveLength(1);
});

test('a wrong rule is reported in the pack that has it', () => {
  const problems = problemsOf({ enemies: [RAT], rules: { damage: { spread: 4 } } });
  expect(problems).toMatchObject([{ file: 'pack "t"', path: 'rules.damage.spread' }]);
});
