import type { Game } from '@game/kernel';
import { useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import type { Driver } from '../driver.ts';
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

/** Above normal speed, an animation is cut short after this long, divided by the speed. */
const LONGEST_ANIMATION_MS = 1200;

/** Moves through a turn-based replay one action at a time. */
export function useStepping(playhead: Playhead<Game>, driver: Driver): Transport {
  const animating = useStore(driver.store, (state) => state.animating);
  const pauseMs = useStore(driver.store, () => driver.replayPause);
  const [{ at, length }, setPlace] = useState({ at: 0, length: playhead.recording.length });
  const [wanted, play] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && at < length;
  const seek = (to: number): void => {
    const from = playhead.at;
    driver.skip();
    const events = playhead.goTo(to);
    if (playhead.at === from + 1) driver.show(events);
    else driver.jump(events);
    setPlace({ at: playhead.at, length: playhead.recording.length });
  };
  const stepOn = useEffectEvent(() => seek(at + 1));
  useEffect(() => {
    if (!playing || (animating && speed === 1)) return undefined;
    const timer = setTimeout(() => stepOn(), (animating ? LONGEST_ANIMATION_MS : pauseMs) / speed);
    return () => clearTimeout(timer);
  }, [playing, animating, pauseMs, speed, at]);
  return { at, length, step: 1, label: `${at}/${length}`, playing, speed, seek, play, setSpeed };
}
