import { DndContext, DragOverlay, pointerWithin } from '@dnd-kit/core';
import { PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import type { DragEndEvent, DragOverEvent } from '@dnd-kit/core';
import type { HandCardView } from '@game/battle-engine';
import { DRAG_SENSOR, SILENT_DRAG, useKeys } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { useDriver, useDriverState } from '../driver/context.ts';
import { useAim } from './aim.ts';
import { Controls } from './Controls.tsx';
import { Field, FIELD } from './Field.tsx';
import { Hand, LiveFace } from './Hand.tsx';
import { Prompt } from './Prompt.tsx';

function enemyUnder({ collisions }: DragOverEvent | DragEndEvent): number | undefined {
  return collisions?.map(({ id }) => id).find((id) => typeof id === 'number');
}

/** The fighters, the hand and the controls. While `covered`, none of it takes input. */
export function BattleScene({ covered }: { covered: boolean }): ReactElement {
  const driver = useDriver();
  const { battle: view } = useDriverState((state) => state.view);
  const animating = useDriverState((state) => state.animating);
  const aim = useAim();
  const [dragging, setDragging] = useState(false);
  const sensors = useSensors(useSensor(PointerSensor, DRAG_SENSOR));

  useKeys((key) => {
    if (covered) return;
    if (key === 'escape') {
      aim.hold(undefined);
      driver.skip();
    }
    if (view.outcome !== 'ongoing') return;
    if (key === 'e') driver.act({ type: 'endTurn' });
    if (!/^\d$/.test(key)) return;
    const index = (Number(key) + 9) % 10;
    const card = view.hand[index];
    if (aim.held?.needsTarget) aim.use(aim.held, index);
    else if (card) aim.use(card);
  });

  const letGo = (): void => {
    setDragging(false);
    aim.hold(undefined);
    aim.aimAt(undefined);
  };
  const drop = (event: DragEndEvent): void => {
    const card = aim.held;
    letGo();
    if (card && event.collisions?.some(({ id }) => id === FIELD)) aim.use(card, enemyUnder(event));
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      autoScroll={false}
      accessibility={SILENT_DRAG}
      onDragStart={({ active }) => {
        setDragging(true);
        aim.hold((active.data.current as HandCardView).uid);
      }}
      onDragMove={(event) => aim.aimAt(enemyUnder(event))}
      onDragEnd={drop}
      onDragCancel={letGo}
    >
      <div inert={covered} className="battle" data-animating={animating}>
        <Field aim={aim} />
        <Prompt aim={aim} />
        <Hand aim={aim} dragging={dragging} />
        <Controls aim={aim} />
      </div>
      <DragOverlay dropAnimation={null} zIndex={25}>
        {dragging && aim.held && (
          <div className="card-glow pointer-events-none w-fit scale-75 rotate-3 rounded-[0.8em] text-(length:--card) opacity-90">
            <LiveFace card={aim.held} target={aim.target} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
