import { describe, expect, test } from 'vitest';
import { defineHistory, field, goalsSection, loadPacks, recordedId } from '../src/engine.ts';
import { Document, goalsOf, loadGame, Locks } from '../src/index.ts';
import type { GoalData, LoadedGame, RunRecord } from '../src/index.ts';
import { toyEngine, type Toy } from './toy-game.ts';

const engine = toyEngine();
const named = field.object({ name: field.text(), color: field.optional(field.string()) });
const format = {
  game: 'toy',
  sections: {
    heroes: { noun: 'hero', fields: named },
    gems: { noun: 'gem', fields: named },
    goals: goalsSection,
  },
  rules: field.object({}),
};
const history = defineHistory({
  fields: {
    hero: recordedId('heroes'),
    floor: field.int(),
    gems: field.list(recordedId('gems')),
    fights: field.list(
      field.object({ tier: field.oneOf(['normal', 'boss']), won: field.boolean() }),
    ),
  },
  record: () => undefined,
  describe: () => ({ facts: [] }),
  totals: () => ({ figures: [] }),
});

type Draft = Partial<GoalData>;
const written = (goals: Draft[]): GoalData[] =>
  goals.map((goal, at) => ({ id: `g${at}`, name: 'Goal', description: 'Do it.', ...goal }));

function gameWith(...goals: Draft[]): Promise<LoadedGame<Toy>> {
  const pack = {
    format: 2,
    id: 'toy',
    version: '1.0.0',
    game: 'toy',
    heroes: ['ann', 'bo'].map((id) => ({ id, name: id })),
    gems: [
      { id: 'ruby', name: 'Ruby', color: 'red' },
      { id: 'jade', name: 'Jade', color: 'green' },
    ],
    goals: written(goals),
  };
  const content = loadPacks(format, [new Document(pack, 'pack.yaml')], []);
  const of = (section: string) => content.definitions.filter((each) => each.section === section);
  return loadGame<Toy>({
    engine,
    content,
    history,
    choices: { hero: of('heroes').map(({ id }) => ({ value: id, name: id })) },
    pieces: () => of('gems').map(({ id }) => ({ id, kind: 'gems' })),
  });
}

const run = (outcome: RunRecord['outcome'], own: object): RunRecord => ({
  format: 1,
  seed: 's',
  outcome,
  ...{ hero: 'toy:ann', floor: 0, gems: [], fights: [], ...own },
});
const boss = (won: boolean) => ({ tier: 'boss', won });
const RUNS = [
  run('defeat', { floor: 9, gems: ['toy:ruby', 'toy:ruby'], fights: [boss(true), boss(false)] }),
  run('victory', { hero: 'toy:bo', floor: 20, gems: ['toy:jade'], fights: [boss(true)] }),
  run('victory', { hero: 'toy:bo', floor: 20, gems: ['gone:opal'] }),
  run('abandoned', { floor: 3 }),
];

describe('progress', () => {
  test.each<[Draft, number]>([
    [{}, 4],
    [{ when: 'won' }, 2],
    [{ when: "outcome != 'abandoned' and 'ann' == hero" }, 1],
    [{ best: 'floor' }, 20],
    [{ best: 'floor / 2', when: 'not won' }, 4],
    [{ total: 'floor' }, 52],
    [{ total: "count(fights, it.tier == 'boss' and it.won)" }, 2],
    [{ best: "count(gems, it.color == 'red')" }, 2],
    [{ distinct: 'hero', when: 'won' }, 1],
    [{ distinct: 'gems' }, 3],
    [{ total: 'floor / count(fights)' }, 24],
  ])('%o comes to %d', async (goal, progress) => {
    const [loaded] = goalsOf(await gameWith({ ...goal, target: 100 }));
    expect([loaded?.progress([]), loaded?.progress(RUNS)]).toEqual([0, progress]);
  });

  test('it stops at the target', async () => {
    expect(goalsOf(await gameWith({ total: 'floor', target: 30 }))[0]?.progress(RUNS)).toBe(30);
  });

  test('a module without packs measures its metrics', async () => {
    const [metric = ''] = Object.keys(engine.start(0, {}).metrics());
    const game = await loadGame<Toy>({ engine, goals: written([{ best: metric, target: 9 }]) });
    expect(goalsOf(game)[0]?.progress([run('defeat', { metrics: { [metric]: 7 } })])).toBe(7);
    await expect(loadGame<Toy>({ engine, goals: written([{ best: 'luck' }]) })).rejects.toThrow(
      /goals\[0\]\.best.*has no "luck"/,
    );
  });
});

test.each<[Draft, string]>([
  [{ best: 'flor' }, 'Did you mean "floor"?'],
  [{ when: "hero == 'anne'" }, 'Did you mean "ann"?'],
  [{ when: "any(fights, it.tier == 'bos')" }, 'Did you mean "boss"?'],
  [{ when: "floor == 'high'" }, 'Expected one name, but this is a number.'],
  [{ when: 'fights.won' }, 'Expected one thing'],
  [{ total: 'gems' }, 'Expected a number'],
  [{ total: 'cont(gems)' }, 'Did you mean "count"?'],
  [{ best: 'floor', total: 'floor' }, 'A goal has one measure.'],
  [{ unlocks: { gem: ['ruby'] } }, 'Did you mean "gems"?'],
  [{ unlocks: { gems: ['rubby'] } }, 'Did you mean "ruby"?'],
  [{ unlocks: { hero: ['ann', 'bo'] } }, 'Every "hero" is locked.'],
])('%o is refused in its file', async (goal, message) => {
  const loading = gameWith(goal);
  await expect(loading).rejects.toThrow(message);
  await expect(loading).rejects.toThrow(/pack\.yaml.*goals\[0\]/);
});

describe('locks', async () => {
  const game = await gameWith(
    { unlocks: { hero: ['ann'] } },
    { unlocks: { gems: ['ruby', 'jade'] } },
    { unlocks: { gems: ['jade'] } },
  );
  const having = (...ids: string[]) => new Locks(game, ({ id }) => ids.includes(id));
  const [newcomer, veteran] = [having(), having('toy:g0', 'toy:g1', 'toy:g2')];

  test('a choice is locked by its full or its bare name, until its goal is reached', () => {
    expect(newcomer.barring({ hero: 'ann' })?.goal.id).toBe('toy:g0');
    expect(newcomer.barring({ hero: 'toy:ann' })?.goal.id).toBe('toy:g0');
    expect(newcomer.barring({ hero: 'bo' })).toBeUndefined();
    expect(having('toy:g0').barring({ hero: 'ann' })).toBeUndefined();
  });

  test('a run that names no choice gets an open one', () => {
    expect(newcomer.startOptions('s', {})).toEqual({ hero: 'toy:bo' });
    expect(veteran.startOptions('s', {})).toEqual({});
  });

  test('any one goal that names a piece opens it', () => {
    expect(having('toy:g0', 'toy:g2').all.map(({ value }) => value)).toEqual(['toy:ruby']);
  });

  test('a random seed goes without the same pieces for whoever plays it', () => {
    const seed = having('toy:g2').mark('0123abcd');
    const options = { hero: 'bo', remove: { gems: ['toy:ruby'] } };
    expect(newcomer.startOptions(seed, { hero: 'bo' })).toEqual(options);
    expect(veteran.startOptions(seed, { hero: 'bo' })).toEqual(options);
    expect(veteran.mark('0123abcd')).toBe('0123abcd');
  });

  test.each(['daily-2027-01-01', 'v1.2', '0123abcd'])('the seed %s has every piece', (seed) => {
    expect(newcomer.startOptions(seed, { hero: 'bo' })).toEqual({ hero: 'bo' });
  });
});
