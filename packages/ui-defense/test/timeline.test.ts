import { defensePack } from '@game/content-defense';
import { Seat, Session } from '@game/kernel';
import { defenseModule } from '@game/realtime-defense';
import { LazyPlayback, Playhead } from '@game/ui';
import { expect, it } from 'vitest';
import { Timeline } from '../src/replay/timeline.ts';

it('a timeline comes to the same state tick by tick as by seeking, and ends as the run did', async () => {
  const { engines, bots } = defenseModule.load([], [defensePack]);
  const session = Session.start(engines.run, 'test', {});
  const seat = new Seat(session, 0);
  for (let n = 0; n < 80 && session.outcome() === 'ongoing'; n++)
    session.apply(seat.ask(bots.greedy!));
  const lazy = await LazyPlayback.open(() => engines.run, session.replay());
  const [walker, jumper] = [new Playhead(lazy), new Playhead(lazy)];
  const [walked, jumped] = [new Timeline(walker), new Timeline(jumper)];
  while (walked.now < walked.length) {
    walked.pass(1);
    if (walked.now % 173 !== 0) continue;
    jumped.seek(walked.now);
    expect(jumper.sample().serialize()).toEqual(walker.sample().serialize());
  }
  expect(walker.sample().serialize()).toEqual(session.sample().serialize());
});
