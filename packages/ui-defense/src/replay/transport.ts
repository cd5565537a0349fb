import { Pacer, TICKS_PER_SECOND, type Defense } from '@game/realtime-defense';
import type { Playhead, Transport } from '@game/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import type { DefenseDriver } from '../driver/driver.ts';
import { everyFrame } from '../driver/frames.ts';

import { BEAT, Timeline } from './timeline.ts';

/** The scrubber follows a few times a second, and only the field at every frame. */
const TICKS_PER_UPDATE = TICKS_PER_SECOND / 4;

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Moves through a replay in ticks, at the speed at which it was played. */
export function useTimeline(playhead: Playhead<Defense>, driver: DefenseDriver): Transport {
  const [timeline] = useState(() => new Timeline(playhead));
  const [pacer] = useState(() => new Pacer());
  const [{ at, length }, setPlace] = useState({ at: 0, length: timeline.length });
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && at < length;
  const update = (): void => setPlace({ at: timeline.now, length: timeline.length });

  const frame = useEffectEvent((milliseconds: number) => {
    const ticks = playing ? pacer.ticksFor(milliseconds, speed) : 0;
    if (ticks > 0) {
      driver.show(timeline.pass(ticks));
      if (timeline.now - at >= TICKS_PER_UPDATE * speed || timeline.now >= timeline.length)
        update();
    }
    const moving = driver.source.view().phase === 'wave';
    driver.draw(moving ? pacer.alpha : 1, playing ? milliseconds : 0);
  });
  useEffect(() => everyFrame((milliseconds) => frame(milliseconds)), []);

  const seek = (to: number): void => {
    timeline.seek(to);
    driver.jump();
    update();
  };
  const play = (on: boolean): void => {
    setWanted(on);
    update();
  };
  const label = `${clock(at)}/${clock(length)}`;
  return { at, length, step: BEAT, label, playing, speed, seek, play, setSpeed };
}
