import type { Run } from '@game/battle-engine';
import { Playhead, ReplayFrame, useStepping, type ViewerProps } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { EndPanel } from '../run/EndPanel.tsx';
import { RunScene } from '../run/RunScene.tsx';
import { TableContext } from '../table/context.ts';
import { Table } from '../table/table.ts';

const PAUSE_MS = { battle: 350, elsewhere: 1100 };

export function Viewer({ tape, onClose }: ViewerProps<Run>): ReactElement {
  const [playhead] = useState(() => new Playhead(tape));
  const [table] = useState(() => new Table(playhead, tape.at(0).events));
  useEffect(() => () => table.skip(), [table]);
  const animating = useStore(table.store, (state) => state.animating);
  const fighting = useStore(table.store, (state) => state.view.stage === 'battle');
  const transport = useStepping(
    playhead,
    {
      skip: () => table.skip(),
      show: (events) => table.show(events),
      jump() {
        table.store.setState({ log: [] });
        table.jump();
      },
    },
    { animating, pauseMs: PAUSE_MS[fighting ? 'battle' : 'elsewhere'] },
  );
  return (
    <ReplayFrame tape={tape} transport={transport} onClose={onClose}>
      <TableContext value={table}>
        <RunScene ending={<EndPanel />} />
      </TableContext>
    </ReplayFrame>
  );
}
