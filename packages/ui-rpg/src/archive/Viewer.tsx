import type { Saga } from '@game/rpg-engine';
import { Playhead, ReplayFrame, useStepping, type ViewerProps } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { JourneyContext, useChaosSaga } from '../journey/context.ts';
import { Journey } from '../journey/journey.ts';
import { SagaScene } from '../SagaScene.tsx';

const PAUSE_MS = { battle: 400, news: 2000, elsewhere: 1100 };

export function Viewer({ tape, onClose }: ViewerProps<Saga>): ReactElement {
  const saga = useChaosSaga();
  const [playhead] = useState(() => new Playhead(tape));
  const [journey] = useState(() => new Journey(saga, playhead));
  useEffect(() => () => journey.halt(), [journey]);
  const animating = useStore(journey.store, (state) => state.animating);
  const pauseMs = useStore(
    journey.store,
    ({ news, view }) =>
      PAUSE_MS[news || view.choice ? 'news' : view.battle ? 'battle' : 'elsewhere'],
  );
  const transport = useStepping(
    playhead,
    {
      skip: () => journey.settle(),
      show: (events) => journey.follow(events),
      jump: (events) => journey.jump(events),
    },
    { animating, pauseMs },
  );
  return (
    <ReplayFrame tape={tape} transport={transport} onClose={onClose}>
      <JourneyContext value={journey}>
        <SagaScene mode={tape.replay.mode} />
      </JourneyContext>
    </ReplayFrame>
  );
}
