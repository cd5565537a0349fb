import { Pacer, TICKS_PER_SECOND, type Defense } from '@game/realtime-defense';
import { Playhead, ReplayFrame, type ViewerProps } from '@game/ui';
import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { DeskContext, useWarrior } from '../desk/context.ts';
import { Desk } from '../desk/desk.ts';
import { everyFrame } from '../desk/frames.ts';
import { RunScene } from '../run/RunScene.tsx';
import { BEAT, Timeline } from './timeline.ts';

/** The scrubber follows a few times a second, and only the field at every frame. */
const TICKS_PER_UPDATE = TICKS_PER_SECOND / 4;

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Viewer({ tape, onClose }: ViewerProps<Defense>): ReactElement {
  const game = useWarrior();
  const [{ desk, timeline, pacer }] = useState(() => {
    const playhead = new Playhead(tape);
    return { desk: new Desk(game, playhead), timeline: new Timeline(playhead), pacer: new Pacer() };
  });
  const [{ at, length }, setPlace] = useState({ at: 0, length: timeline.length });
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && at < length;
  const update = (): void => setPlace({ at: timeline.now, length: timeline.length });

  const frame = useEffectEvent((milliseconds: number) => {
    const ticks = playing ? pacer.ticksFor(milliseconds, speed) : 0;
    if (ticks > 0) {
      desk.show(timeline.pass(ticks));
      if (timeline.now - at >= TICKS_PER_UPDATE * speed || timeline.now >= timeline.length)
        update();
    }
    const moving = desk.source.view().phase === 'wave';
    desk.draw(moving ? pacer.alpha : 1, playing ? milliseconds : 0);
  });
  useEffect(() => everyFrame((milliseconds) => frame(milliseconds)), []);

  const seek = (to: number): void => {
    timeline.seek(to);
    desk.jump();
    update();
  };
  const play = (on: boolean): void => {
    setWanted(on);
    update();
  };
  const label = `${clock(at)}/${clock(length)}`;
  const scene = useMemo(() => <RunScene />, []);
  return (
    <ReplayFrame
      tape={tape}
      transport={{ at, length, step: BEAT, label, playing, speed, seek, play, setSpeed }}
      onClose={onClose}
    >
      <DeskContext value={desk}>{scene}</DeskContext>
    </ReplayFrame>
  );
}
