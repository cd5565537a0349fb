/** @module-tag slow */
import { ContentFault, LANGUAGES, plainText, Playback, Seat, Session } from '@game/kernel';
import { fuzz } from '@game/sim';
import { describe, expect, it } from 'vitest';
import { GAMES, type GameId } from '../src/index.ts';
import { throughJson } from './helpers.ts';
import { loadRandomPack } from './random-pack.ts';

const PACKS = process.env.npm_lifecycle_event === 'test:release' ? 30 : 6;
const ACTIONS = 60;

/** A pack may loop, but nothing else may go wrong. */
const ALLOWED = 'runawayEffects';

describe.each(Object.keys(GAMES) as GameId[])('in %s', (id) => {
  it.each([...Array(PACKS).keys()])(
    'random pack %d has text, saves, previews and replays',
    async (seed) => {
      const { pack, game } = await loadRandomPack(id, seed);
      expect(pack.variables.flatMap(({ hooks }) => hooks).length).toBeGreaterThan(8);

      for (const language of LANGUAGES) {
        const { entries } = game.compendium(language);
        const lines = entries
          .filter(({ definition }) => definition.id.startsWith('random:'))
          .flatMap((entry) => entry.lines);
        expect(lines).not.toEqual([]);
        expect(lines.map(({ text }) => plainText(text)).join('\n')).not.toMatch(
          /[{}]|undefined|NaN|\[object/,
        );
      }

      const engine = game.engines.run;
      const setups = [game.bots.random, game.bots.greedy].map((bot) => ({
        engine,
        bot,
        options: {},
      }));
      const { finds } = await fuzz({ setups, runs: 2, seed, excerpt: ACTIONS });
      expect(finds.filter(({ code }) => code !== ALLOWED).map(({ message }) => message)).toEqual(
        [],
      );

      try {
        const session = Session.start(engine, seed, {});
        const seat = new Seat(session, seed);
        for (let taken = 0; taken < ACTIONS && session.outcome() === 'ongoing'; taken++)
          if (!session.apply(seat.ask(game.bots.random)).ok) break;
        expect(new Playback(engine, throughJson(session.save())).divergence).toBeUndefined();
      } catch (error) {
        if (!(error instanceof ContentFault) || error.code !== ALLOWED) throw error;
      }
    },
  );
});
