import type { EventOf, Game } from '@game/kernel';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Playhead } from './playhead.ts';

/** Where a viewer stands, in its own unit, and how to move it. */
export interface Transport {
  readonly at: number;
  readonly length: number;
  /** How far one press of a step button goes. */
  readonly step: number;
  /** The place in words, such as "12/80". */
  readonly label: string;
  readonly playing: boolean;
  readonly speed: number;
  seek(to: number): void;
  play(playing: boolean): void;
  setSpeed(speed: number): void;
}

/** What a turn-based game's screen does for a viewer. */
export interface Follower<G extends Game> {
  /** Ends any animation, before the playhead moves. */
  skip(): void;
  /** Animates the one action that the playhead has just passed. */
  show(events: readonly EventOf<G>[]): void;
  /** Shows the playhead wherever it has gone. */
  jump(events: readonly EventOf<G>[]): void;
}

/** Above normal speed, an animation is cut short after this long, divided by the speed. */
const LONGEST_ANIMATION_MS = 1200;

/** Moves through a turn-based replay one action at a time, resting `pauseMs` after each. */
export function useStepping<G extends Game>(
  playhead: Playhead<G>,
  follower: Follower<G>,
  { animating, pauseMs }: { animating: boolean; pauseMs: number },
): Transport {
  const [{ at, length }, setPlace] = useState({ at: 0, length: playhead.tape.length });
  const [wanted, play] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && at < length;
  const seek = (to: number): void => {
    const from = playhead.at;
    follower.skip();
    const events = playhead.goTo(to);
    if (playhead.at === from + 1) follower.show(events);
    else follower.jump(events);
    setPlace({ at: playhead.at, length: playhead.tape.length });
  };
  const stepOn = useEffectEvent(() => seek(at + 1));
  useEffect(() => {
    if (!playing || (animating && speed === 1)) return undefined;
    const timer = setTimeout(() => stepOn(), (animating ? LONGEST_ANIMATION_MS : pauseMs) / speed);
    return () => clearTimeout(timer);
  }, [playing, animating, pauseMs, speed, at]);
  return { at, length, step: 1, label: `${at}/${length}`, playing, speed, seek, play, setSpeed };
}
