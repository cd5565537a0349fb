import { describe, expect, it } from 'vitest';
import { apply, block, damage } from '../src/authoring/index.ts';
import { loadContent, loadScenarios, type Scenario } from '../src/index.ts';
import { card, complaint, copies, on, relic, testPack } from './stage.ts';

const content = loadContent([
  testPack({
    cards: [
      card('hit', [damage(6)], { cost: 2 }),
      card('guard', [block(1)]),
      card('burn', [
        {
          type: 'chooseCards',
          upTo: true,
          count: 2,
          effects: [{ type: 'moveCard', to: 'exhaust' }],
        },
      ]),
    ],
    relics: [relic('loop', on('blockGained', block(1)))],
    enemies: [{ id: 'imp', name: 'Imp', hp: 30, moves: { claw: { effects: [damage(4)] } } }],
  }),
]);

function run(scenario: Partial<Scenario>) {
  return loadScenarios(content, { game: 'cards', enemies: [{ hp: 50 }], ...scenario })[0]!.run();
}

describe('a scenario', () => {
  it('gives the whole result', () => {
    const result = run({
      name: 'whole',
      player: { hp: 70, statuses: { might: 1 } },
      draw: ['hit', ...copies(4, 'blank'), 'guard', 'hit'],
      enemies: [{ hp: 7 }, { id: 'imp', hp: 12, statuses: { might: 2 } }],
      actions: [{ play: 'hit' }],
    });
    expect(result).toEqual({
      name: 'whole',
      outcome: 'ongoing',
      turn: 1,
      energy: 1,
      player: {
        hp: 70,
        maxHp: 80,
        block: 0,
        statuses: { 't:might': 1 },
        variables: {},
        gold: 0,
        relics: [],
        potions: [],
        tokens: [],
      },
      enemies: [
        { hp: 0, maxHp: 7, block: 0, statuses: {}, variables: {} },
        {
          hp: 12,
          maxHp: 12,
          variables: {},
          block: 0,
          statuses: { 't:might': 2 },
          intent: { kind: 'attack', total: 6, uncertain: false, damage: 6, hits: 1 },
        },
      ],
      hand: copies(4, 't:blank'),
      draw: ['t:guard', 't:hit'],
      discard: ['t:hit'],
      exhaust: [],
      aside: [],
      costs: copies(4, 0),
      deck: [...copies(4, 't:blank'), 't:guard', 't:hit', 't:hit'],
      choices: 0,
      offers: [],
      failures: [],
    });
  });

  it('aims at the first living enemy, while the dead keep their index', () => {
    const result = run({
      draw: ['hit'],
      enemies: [{ hp: 1 }, { hp: 9 }, { hp: 9 }],
      actions: [{ play: 'hit' }, 'endTurn', { play: 'hit' }, 'endTurn', { play: 'hit', target: 2 }],
    });
    expect(result.enemies.map(({ hp }) => hp)).toEqual([0, 3, 3]);
  });

  it("takes a dummy's moves in turn and repeats them", () => {
    const result = run({
      enemies: [{ hp: 9, moves: [[damage(1)], [apply('mark', 1)]] }],
      actions: copies(3, 'endTurn'),
    });
    expect(result.player).toMatchObject({ hp: 78, statuses: { 't:mark': 1 } });
  });

  it('shuffles a deck by its seed', () => {
    const order = (seed: number) => run({ seed, deck: ['hit', 'guard', 'burn', 'blank'] }).hand;
    expect(order(1)).toEqual(order(1));
    expect(order(1)).not.toEqual(order(2));
  });

  it('makes choices', () => {
    expect(
      run({
        draw: ['burn', 'hit', 'guard'],
        actions: [{ play: 'burn' }, { choose: 'guard' }, 'done'],
      }).exhaust,
    ).toEqual(['t:guard']);
  });

  it.each([
    ['notEnoughEnergy', 'hit'],
    ['cardNotInHand', 'burn'],
    ['runawayEffects', 'guard'],
  ])('stops at %s with the state before that action', (code, play) => {
    const position = { player: { relics: ['loop'] }, draw: ['hit', 'hit', 'guard'] };
    const { error, failures, ...state } = run({
      ...position,
      actions: [{ play: 'hit' }, { play }, 'endTurn'],
    });
    expect({ ...state, failures: [] }).toEqual(run({ ...position, actions: [{ play: 'hit' }] }));
    expect([error?.code, failures]).toEqual([code, [`${code}: ${error?.message}`]]);
  });

  it('passes or fails by its expectation', () => {
    const position = { draw: ['hit', 'guard'], player: { statuses: { mark: 1 } } };
    expect(run({ ...position, expect: { hand: ['guard', 'hit'] } }).failures).toEqual([]);
    expect(
      run({ ...position, expect: { energy: 2, player: { statuses: {} } } }).failures,
    ).toHaveLength(2);
    expect(
      run({ actions: [{ play: 'hit' }], expect: { error: { code: 'cardNotInHand' } } }).failures,
    ).toEqual([]);
  });

  it('keeps control codes out of its name', () => {
    expect(run({ name: 'a\u001b[2J' }).name).toBe('a [2J');
  });

  it.each<[Partial<Scenario>, string]>([
    [{ deck: [], draw: [] }, 'both a "deck" and a "draw"'],
    [{ draw: ['hti'] }, 'Did you mean "hit"?'],
    [{ enemies: [{}] }, 'no "id" and no "hp"'],
    [{ enemies: [{ id: 'imp', moves: [] }] }, 'Only a dummy'],
    [{ player: { hp: 9, maxHp: 5 } }, 'above "maxHp"'],
    [{ player: { relics: ['loop', 'loop'] } }, 'held only once'],
    [{ player: { statuses: { mark: NaN } } }, 'finite'],
  ])('with %j is refused', (scenario, message) => {
    expect(complaint(() => run(scenario))).toContain(message);
  });
});
