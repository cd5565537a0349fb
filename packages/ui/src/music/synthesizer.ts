import { Clock, connectSeries, Gain, getContext, Limiter, Reverb, start } from 'tone';
import type { Soundtrack, Track } from '../effects/music.ts';
import { PLAYERS } from './instruments.ts';
import { strokesOf, type Score } from './score.ts';

const FADE_SECONDS = 0.6;
/** Notes are scheduled so many seconds early, so that a slow frame does not delay them. */
const LOOK_AHEAD = 0.25;

function trackOf({ tempo, reverb = 0.25, voices }: Score): Track {
  const parts = voices.map(strokesOf);
  const sixteenth = 15 / tempo;
  // Kept over a pause, so that a piece which each battle interrupts is not always heard from its start.
  let position = 0;
  let sounding: { readonly output: Gain; stop(): void } | undefined;

  function begin(): NonNullable<typeof sounding> {
    const [room, output] = [new Reverb({ decay: 3, wet: reverb }), new Gain(0)];
    const limiter = new Limiter(-3).toDestination();
    connectSeries(room, output, limiter);
    const players = voices.map(({ instrument, volume = 0 }) => PLAYERS[instrument](volume));
    for (const { nodes } of players) connectSeries(...nodes, room);
    position -= position % 16;
    const clock = new Clock((at) => {
      const now = position++;
      // After a stall, the notes that are overdue would all sound at once.
      if (at <= getContext().currentTime) return;
      const velocity = now % 4 === 0 ? 1 : 0.75;
      parts.forEach((strokes, voice) => {
        const stroke = strokes[now % strokes.length];
        if (stroke)
          players[voice]?.play(stroke.pitches, stroke.length * sixteenth * 0.92, at, velocity);
      });
    }, 1 / sixteenth).start();
    const nodes = [...players.flatMap((player) => player.nodes), room, output, limiter];
    return {
      output,
      stop() {
        clock.dispose();
        output.gain.rampTo(0, FADE_SECONDS);
        const dispose = (): void => nodes.forEach((node) => node.dispose());
        getContext().setTimeout(dispose, FADE_SECONDS + LOOK_AHEAD);
      },
    };
  }

  return {
    play(volume) {
      if (getContext().state !== 'running') start().catch(() => undefined);
      (sounding ??= begin()).output.gain.rampTo(volume, FADE_SECONDS);
    },
    pause() {
      sounding?.stop();
      sounding = undefined;
    },
  };
}

export function soundtrackOf(scores: Readonly<Record<string, Score>>): Soundtrack {
  getContext().lookAhead = LOOK_AHEAD;
  return Object.fromEntries(Object.entries(scores).map(([cue, score]) => [cue, trackOf(score)]));
}
