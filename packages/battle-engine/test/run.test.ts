import { describe, expect, it } from 'vitest';
import { gain, type DifficultyData, type Effect } from '../src/authoring/index.ts';
import {
  hardestDifficulty,
  readRunRecord,
  recordOf,
  statisticsOf,
  type RunRecord,
} from '../src/index.ts';
import { card, complaint, copies, on, relic } from './stage.ts';
import { room, trip, type Itinerary, type Trip } from './trip.ts';

const FIGHT: Effect[] = [{ type: 'fight' }];
const gold = (amount: number): Effect => ({ type: 'gold', amount });
const foes = ({ view }: Trip): string => view.battle.enemies.map(({ id }) => id).join();

/** Two acts, each of an elite and a boss. */
function shortRun({ pack, ...more }: Itinerary = {}): Trip {
  const acts = ['first', 'second'].map((id) => ({ id, name: id, rows: 2, effects: [gold(1)] }));
  const throne = room(
    'throne',
    [{ type: 'fight', pool: 'boss', victory: [{ type: 'rewardCard' }] }],
    { rows: [-1] },
  );
  return trip([[{ type: 'fight', pool: 'elite' }]], {
    ...more,
    pack: { ...pack, acts, rooms: [throne] },
  });
}

const finish = (run: Trip): Trip => run.win().go().win().leave().go().win().go().win();

describe('fights', () => {
  it('come from the weak pool first, and then never twice in a row', () => {
    const run = trip(copies(7, FIGHT));
    const met = [foes(run), ...copies(6, 0).map(() => foes(run.win().go()))];
    expect(met.slice(0, 2)).toEqual(copies(2, 't:rat,t:rat'));
    expect(met.slice(2, 4).toSorted()).toEqual(['t:bear', 't:wolf']);
    expect(met.slice(4)).toEqual([met[2], met[3], met[2]]);
  });

  it('leave out minions, and enemies that only an effect names', () => {
    const enemies = [
      { id: 'imp', name: 'Imp', hp: 1, moves: {}, minion: true },
      { id: 'guard', name: 'Guard', hp: 1, moves: {} },
    ];
    const rows: Effect[][] = [
      [{ type: 'fight', enemies: ['guard'] }],
      ...copies<Effect[]>(4, [{ type: 'fight', pool: 'medium' }]),
    ];
    const run = trip(rows, { pack: { enemies } });
    expect(foes(run)).toBe('t:guard');
    expect(new Set(copies(4, 0).map(() => foes(run.win().go())))).toEqual(
      new Set(['t:bear', 't:wolf']),
    );
  });

  it('pass on HP and lasting changes, and nothing else', () => {
    const effects: Effect[] = [
      { type: 'upgradeCard' },
      { type: 'addCard', card: 'blank' },
      gain('mark', 1),
      gold(3),
      { type: 'gainCard', card: 'a' },
    ];
    const run = trip([FIGHT, FIGHT], {
      pack: { cards: [card('a', effects, { upgrade: {} })] },
      hero: { deck: ['slay', 'a'] },
    });
    run.act({ type: 'play', card: 1 }).act({ type: 'endTurn' });
    expect(run.deck).toEqual(['t:slay', 't:a', 't:a']);
    expect(run.win().go().view.battle).toMatchObject({
      turn: 1,
      gold: 103,
      player: { hp: 60, statuses: [] },
    });
    expect(run.view.battle.hand.map(({ id }) => id).toSorted()).toEqual(['t:a', 't:a', 't:slay']);
  });
});

describe('acts', () => {
  it('follow one another once the rewards are left', () => {
    const run = shortRun();
    expect(run.view.boss).toEqual(['t:king']);
    expect(run.win().go().win().view).toMatchObject({ act: 't:first', stage: 'offers' });
    expect(run.leave().view).toMatchObject({
      act: 't:second',
      stage: 'map',
      path: [],
      floor: 2,
      battle: { gold: 102 },
    });
    expect(run.revealed).toBe(true);
  });

  it('end in a win at the last boss, with no reward after it', () => {
    expect(finish(shortRun()).view).toMatchObject({
      outcome: 'victory',
      stage: 'over',
      offers: [],
      floor: 4,
    });
  });
});

it("a starting relic is picked up, hears of the run's start, and then of each room", () => {
  const inSecond = {
    on: 'roomEntered',
    when: { value: 'inRoom', room: 'row2' },
    effects: [gold(8)],
  } as const;
  const relics = [
    {
      ...relic('r', on('runStart', gold(2)), on('roomEntered', gold(4)), inSecond),
      pickup: [gold(1)],
    },
  ];
  const run = trip([[gold(16)], []], { pack: { relics }, hero: { relics: ['r'] } });
  const gains = () =>
    run.events.flatMap((event) => (event.type === 'goldChanged' ? event.change : []));
  expect(gains()).toEqual([1, 2, 4, 16]);
  run.go();
  expect(gains()).toEqual([4, 8]);
});

const difficulties: DifficultyData[] = [
  {
    id: 'taxed',
    name: 'Taxed',
    level: 2,
    hooks: [on('roomEntered', { type: 'every', n: 2, effects: [gold(-10)] })],
  },
  { id: 'tough', name: 'Tough', level: 1, modifiers: [{ of: 'enemyHp', multiply: 2 }] },
];

describe('a difficulty', () => {
  it.each([
    [0, 5, 100],
    [1, 10, 100],
    [2, 10, 90],
  ])(
    'of %i holds those below it, and keeps its count from room to room',
    (difficulty, hp, gold) => {
      const { battle } = trip([FIGHT, FIGHT], { pack: { difficulties }, difficulty })
        .win()
        .go().view;
      expect([battle.enemies[0]?.hp, battle.gold, battle.relics]).toEqual([hp, gold, []]);
    },
  );

  it('past the hardest is refused', () => {
    expect(hardestDifficulty(trip([], { pack: { difficulties } }).content)).toBe(2);
    expect(complaint(() => trip([], { pack: { difficulties }, difficulty: 3 }))).toContain(
      'difficulty',
    );
  });
});

describe('a finished run', () => {
  const won = finish(shortRun({ pack: { difficulties }, difficulty: 2 }).act({ type: 'endTurn' }));
  const lost = shortRun({ hero: { maxHp: 10 } }).act({ type: 'endTurn' });
  const [win, loss, quit] = [won, lost, shortRun()].map(({ view }) => recordOf(view, 's')) as [
    RunRecord,
    RunRecord,
    RunRecord,
  ];

  it('scores its floors, fights and HP, times its difficulty', () => {
    const { parts, total } = won.view.score;
    expect(Object.fromEntries(parts.map(({ name, points }) => [name, points]))).toEqual({
      floors: 20,
      elites: 40,
      bosses: 120,
      flawless: 15,
      victory: 250,
      hp: 70,
    });
    expect(total).toBe(618);
    expect(won.run.metrics()).toEqual({
      floor: 4,
      score: 618,
      actions: 5,
      turns: 5,
      finalHp: 70,
      cards: 2,
      relics: 0,
      elites: 2,
    });
    expect(lost.view.score.total).toBe(5);
  });

  it('leaves a record that survives JSON, and a damaged one is refused', () => {
    expect([win, loss, quit].map(({ outcome }) => outcome)).toEqual([
      'victory',
      'defeat',
      'abandoned',
    ]);
    expect(loss.battles).toEqual([
      {
        floor: 1,
        enemies: ['t:ogre'],
        tier: 'elite',
        turns: 1,
        hpBefore: 10,
        hpAfter: 0,
        won: false,
      },
    ]);
    expect(readRunRecord(JSON.parse(JSON.stringify(win)))).toEqual(win);
    expect(complaint(() => readRunRecord({ ...win, score: 'high' }))).toContain('score');
  });

  it('adds to the statistics', () => {
    expect(statisticsOf([win, loss, win, win, quit, win, loss])).toEqual({
      runs: 7,
      wins: 4,
      bestScore: 618,
      bestFloor: 4,
      longestStreak: 2,
      hardestWin: 2,
      battlesWon: 16,
      banes: [{ enemies: ['t:ogre'], runs: 2 }],
    });
    expect(statisticsOf([])).toMatchObject({
      runs: 0,
      bestScore: 0,
      hardestWin: undefined,
      banes: [],
    });
  });
});
