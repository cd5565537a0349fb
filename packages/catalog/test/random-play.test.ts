/** @module-tag slow */
import { greedyBot, randomBot, type Battle, type Run } from '@game/battle-engine';
import { hashData, Playback, Seat, Session, type Engine, type Game, type Json } from '@game/kernel';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomActions, throughJson } from './helpers.ts';
import { battles, runs, salu, seeds } from './positions.ts';

const RELEASE = process.env.npm_lifecycle_event === 'test:release';

const stateOf = (game: Game): string => hashData(game.serialize());
const viewOf = (game: Game): string => hashData(game.view() as Json);

const ODD_ACTIONS = [
  ...[
    null,
    7,
    'endTurn',
    {},
    { type: 'dance' },
    { type: 'endTurn' },
    { type: 'done' },
    { type: 'leave' },
  ],
  ...[-1, 0, 3, 0.5, 999, '0', null, undefined].flatMap((n) => [
    { type: 'play', card: n, target: 0 },
    { type: 'play', card: 1, target: n },
    { type: 'choose', option: n },
    { type: 'drink', potion: n },
    { type: 'drink', potion: 0, target: n },
    { type: 'toss', potion: n },
    { type: 'go', column: n },
    { type: 'take', offer: n },
    { type: 'take', offer: 1, option: n },
  ]),
];

describe.each<[string, Engine, fc.Arbitrary<unknown>, number, number]>([
  ['battles', salu.engines.battle, battles, RELEASE ? 200 : 20, 60],
  ['runs', salu.engines.run, runs, RELEASE ? 12 : 2, 400],
])('in random %s', (_mode, engine, positions, numRuns, most) => {
  function always(
    check: (game: Game, actions: Iterable<unknown>, seed: number, options: unknown) => void,
  ): void {
    const property = fc.property(positions, seeds, (options, seed) => {
      const game = engine.start(seed, options);
      check(game, randomActions(game, seed, most), seed, options);
    });
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  }

  it('the same seed and actions give the same state, with or without a listener', () => {
    always((game, actions, seed, options) => {
      const heard: unknown[] = [];
      const twin = engine.start(seed, options, (event) => heard.push(event));
      for (const action of actions) {
        expect(game.apply(action)).toEqual({ ...twin.apply(action), ok: true });
        expect(stateOf(twin)).toBe(stateOf(game));
      }
      expect(heard.length).toBeGreaterThan(0);
    });
  });

  it('saving and loading after every action changes nothing', () => {
    always((game, actions) => {
      let loaded = game.clone();
      for (const action of actions) {
        loaded = engine.restore(throughJson(loaded.serialize()));
        expect(loaded.apply(action)).toEqual(game.apply(action));
        expect(stateOf(loaded)).toBe(stateOf(game));
        expect(viewOf(loaded)).toBe(viewOf(game));
      }
    });
  });

  it('a refused action changes nothing and tells no listener', () => {
    always((game, actions) => {
      for (const action of actions) {
        const before = stateOf(game);
        const heard: unknown[] = [];
        const refused = ODD_ACTIONS.filter((odd) => !game.clone().apply(odd).ok);
        game.listen((event) => heard.push(event));
        for (const odd of refused) game.apply(odd);
        expect([stateOf(game), heard]).toEqual([before, []]);
        game.apply(action);
      }
    });
  });

  it('every listed action is accepted, and there is one until the game is over', () => {
    always((game, actions) => {
      for (const action of actions) {
        expect(game.actions().filter((listed) => !game.clone().apply(listed).ok)).toEqual([]);
        game.apply(action);
        expect(game.actions().length > 0).toBe(game.outcome() === 'ongoing');
      }
    });
  });

  it('a clone is exact, and neither it nor the original moves the other', () => {
    always((game, actions) => {
      for (const action of actions) {
        const before = stateOf(game);
        const [mover, sleeper] = [game.clone(), game.clone()];
        mover.apply(action);
        expect(stateOf(game)).toBe(before);
        game.apply(action);
        expect([stateOf(sleeper), stateOf(mover)]).toEqual([before, stateOf(game)]);
      }
    });
  });

  it('looking and asking bots changes nothing', () => {
    always((any, actions, seed) => {
      const game = any as Battle | Run;
      const seat = new Seat<Battle | Run>(game, seed);
      for (const action of actions) {
        const before = stateOf(game);
        const battle = 'battle' in game ? game.battle : game;
        const [card] = battle.view().hand;
        if (card) battle.describeCard(card.uid, 'en');
        battle.describeIntent(0, 'zh');
        battle.describeChoice('en');
        battle.preview({ type: 'endTurn' });
        game.sample(1).apply(action as never);
        for (const bot of [randomBot, greedyBot])
          expect(game.actions()).toContainEqual(seat.ask(bot));
        expect(stateOf(game)).toBe(before);
        any.apply(action);
      }
    });
  });

  it('an action that can be undone does the same whatever is hidden', () => {
    always((game, actions) => {
      for (const action of actions) {
        const other = game.sample('other');
        expect(viewOf(other)).toBe(viewOf(game));
        expect(stateOf(other.sample(1))).toBe(stateOf(game.sample(1)));
        const result = game.apply(action);
        other.apply(action);
        if (result.ok && !result.revealed)
          expect(JSON.stringify(other.view())).toBe(JSON.stringify(game.view()));
      }
    });
  });

  it("a session's undo restores the view, and its replay plays as recorded", () => {
    always((game, actions, seed, options) => {
      const session = Session.start(engine, seed, options);
      for (const action of actions) {
        const before = JSON.stringify(session.view());
        const result = game.apply(action);
        session.apply(action);
        expect(result.ok).toBe(true);
        expect(session.canUndo).toBe(result.ok && !result.revealed && game.outcome() === 'ongoing');
        if (!session.undo()) continue;
        expect(JSON.stringify(session.view())).toBe(before);
        session.apply(action);
      }
      const playback = new Playback(engine, throughJson(session.save()));
      expect(playback.divergence).toBeUndefined();
      expect(stateOf(playback.at(playback.length).game)).toBe(stateOf(game));
    });
  });

  it('no view or event holds the seed', () => {
    always((_game, _actions, seed, options) => {
      const shown: unknown[] = [];
      const game = engine.start(`xyzzy${seed}`, options, (event) => shown.push(event));
      for (const action of randomActions(game, seed, most))
        shown.push(game.apply(action), game.view());
      expect(JSON.stringify(game.serialize())).toContain('xyzzy');
      expect(JSON.stringify([shown, game.sample(1).serialize()]).includes('xyzzy')).toBe(false);
    });
  });
});
