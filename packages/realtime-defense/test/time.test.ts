import { Playback, Session } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { Pacer, runEngine } from '../src/index.ts';
import { brawl } from './brawl.ts';
import { throughText } from './stage.ts';

const engine = runEngine(brawl);
const MOVE_AT = 200;

/** A wave as a host plays it, with a piece moved at a set tick. */
function hosted(frameMs: (frame: number) => number, speed: number) {
  const session = Session.start(engine, 'pace', {});
  const pacer = new Pacer();
  session.apply({ type: 'startWave' });
  for (let frame = 0; session.view().fighting; frame++) {
    const { phase, tick } = session.view();
    if (phase === 'levelUp') session.apply({ type: 'pickBonus', index: 0 });
    const ticks = Math.min(
      pacer.ticksFor(frameMs(frame), speed),
      tick < MOVE_AT ? MOVE_AT - tick : Infinity,
    );
    if (ticks === 0) continue;
    session.apply({ type: 'advance', ticks });
    if (session.view().tick === MOVE_AT)
      session.apply({ type: 'move', piece: 0, to: { row: 4, col: 2 } });
  }
  return session;
}

describe('the same seed and actions', () => {
  const reference = hosted(() => 1000 / 60, 1).replay();

  it.each([
    ['30 frames a second', () => 1000 / 30, 1],
    ['144 frames a second', () => 1000 / 144, 1],
    ['4× speed', () => 1000 / 60, 4],
    ['stuttering frames', (frame: number) => [3, 41, 0, 900, 17][frame % 5]!, 2],
  ])(
    'give the hash of 60 frames a second at %s, and a short log that replays',
    (_name, frameMs, speed) => {
      const session = hosted(frameMs, speed);
      const replay = session.replay();
      expect(replay.hashes.at(-1)).toBe(reference.hashes.at(-1));
      expect(replay.actions.length).toBeLessThan(20);
      const playback = new Playback(engine, throughText(replay));
      expect(playback.divergence).toBeUndefined();
      expect(playback.at(playback.length).game.view()).toEqual(session.view());
    },
  );

  it('give another hash with another seed', () => {
    expect(new Playback(engine, { ...reference, seed: 'other' }).divergence?.action).toBe(0);
  });
});

describe('a pacer', () => {
  it.each([24, 30, 60, 144, 240])(
    'makes 60 ticks of a second at %i frames, times the speed',
    (rate) => {
      const ticksAt = (speed: number, pacer = new Pacer()) =>
        Array.from({ length: rate * 100 }, () => pacer.ticksFor(1000 / rate, speed)).reduce(
          (a, b) => a + b,
        );
      expect([ticksAt(1), ticksAt(4)]).toEqual([6000, 24_000]);
    },
  );

  it('tells how far the next tick has come', () => {
    const pacer = new Pacer();
    expect([pacer.ticksFor(25), pacer.alpha]).toEqual([1, 0.5]);
  });

  it('plays a tenth of a second of a long absence, and owes nothing after', () => {
    const pacer = new Pacer();
    expect([pacer.ticksFor(600_000), pacer.ticksFor(1000 / 60)]).toEqual([6, 1]);
  });

  it.each([
    [NaN, 1],
    [-50, 1],
    [50, NaN],
    [50, -1],
    [0, Infinity],
  ])('lets no time pass for %d ms at speed %d, and goes on unharmed', (milliseconds, speed) => {
    const pacer = new Pacer();
    expect([pacer.ticksFor(milliseconds, speed), pacer.ticksFor(50)]).toEqual([0, 3]);
  });
});
