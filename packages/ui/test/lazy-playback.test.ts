import { rpgPack } from '@game/content-rpg';
import { Playback, Seat, Session } from '@game/kernel';
import { rpgModule } from '@game/rpg-engine';
import { describe, expect, it } from 'vitest';
import { LazyPlayback } from '../src/game/replay/lazy-playback.ts';

describe('a lazily checked replay', () => {
  const { engines, bots } = rpgModule.load([], [rpgPack]);
  const session = Session.start(engines.run, 'test', {});
  const seat = new Seat(session, 0);
  for (let n = 0; n < 300 && session.outcome() === 'ongoing'; n++)
    session.apply(seat.ask(bots.greedy!));
  const replay = session.replay();
  const open = (input: unknown) => LazyPlayback.open(() => engines.run, input);

  it('shows what a playback does, after any action', async () => {
    const [lazy, playback] = [await open(replay), new Playback(engines.run, replay)];
    for (let n = 0; n <= 300; n += 3) {
      const [ours, theirs] = [lazy.at(n), playback.at(n)];
      expect([ours.game.serialize(), ours.events]).toEqual([
        theirs.game.serialize(),
        theirs.events,
      ]);
    }
  });

  it.each([0, 1, 8, 9, 21, 275, 300])(
    'never shows action %i if its hash differs',
    async (action) => {
      const lazy = await open({ ...replay, hashes: replay.hashes.with(action, 'other') });
      expect(lazy.reach(action)).toBe(Math.max(0, action - 1));
      expect(lazy.divergence?.action).toBe(action);
    },
  );

  it('stops at the last hash that agreed, when there are few', async () => {
    const hashes = replay.hashes.map((hash, index) => (index % 20 === 0 ? hash : null));
    const lazy = await open({ ...replay, hashes, actions: replay.actions.with(30, null) });
    expect([lazy.length, lazy.divergence?.action]).toEqual([20, 31]);
  });
});
