import { loadKeyboardWarrior } from '@game/catalog/defense';
import { loadChaosSaga } from '@game/catalog/rpg';
import { Playback, Seat, Session, type Bot, type Engine, type Game } from '@game/kernel';
import { Playhead, Tape } from '@game/ui';
import { Timeline } from '@game/ui-defense';
import { describe, expect, it } from 'vitest';

function played<G extends Game>(engine: Engine<G, object>, bot: Bot<Game>, actions: number) {
  const session = Session.start(engine, 'test', {});
  const seat = new Seat<G>(session, 0);
  for (let n = 0; n < actions && session.outcome() === 'ongoing'; n++)
    session.apply(seat.ask(bot as Bot<G>));
  return session;
}

describe('a tape', () => {
  const { engines, bots } = loadChaosSaga();
  const replay = played(engines.run, bots.greedy!, 300).replay();
  const open = (input: unknown) => Tape.open(() => engines.run, input);

  it('shows what a playback does, after any action', async () => {
    const [tape, playback] = [await open(replay), new Playback(engines.run, replay)];
    for (let n = 0; n <= 300; n += 3) {
      const [ours, theirs] = [tape.at(n), playback.at(n)];
      expect([ours.game.serialize(), ours.events]).toEqual([
        theirs.game.serialize(),
        theirs.events,
      ]);
    }
  });

  it.each([0, 1, 8, 9, 21, 275, 300])(
    'never shows action %i if its hash differs',
    async (action) => {
      const tape = await open({ ...replay, hashes: replay.hashes.with(action, 'other') });
      expect(tape.reach(action)).toBe(Math.max(0, action - 1));
      expect(tape.divergence?.action).toBe(action);
    },
  );

  it('stops at the last hash that agreed, when there are few', async () => {
    const hashes = replay.hashes.map((hash, index) => (index % 20 === 0 ? hash : null));
    const tape = await open({ ...replay, hashes, actions: replay.actions.with(30, null) });
    expect([tape.length, tape.divergence?.action]).toEqual([20, 31]);
  });
});

it('a timeline comes to the same state tick by tick as by seeking, and ends as the run did', async () => {
  const { engines, bots } = loadKeyboardWarrior();
  const session = played(engines.run, bots.greedy!, 80);
  const tape = await Tape.open(() => engines.run, session.replay());
  const [walker, jumper] = [new Playhead(tape), new Playhead(tape)];
  const [walked, jumped] = [new Timeline(walker), new Timeline(jumper)];
  while (walked.now < walked.length) {
    walked.pass(1);
    if (walked.now % 173 !== 0) continue;
    jumped.seek(walked.now);
    expect(jumper.sample().serialize()).toEqual(walker.sample().serialize());
  }
  expect(walker.sample().serialize()).toEqual(session.sample().serialize());
});
