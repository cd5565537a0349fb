import { DndContext, DragOverlay, pointerWithin } from '@dnd-kit/core';
import type { Spot } from '@game/realtime-defense';
import { SILENT_DRAG, useDragSensors, useKeys } from '@game/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useDesk } from '../desk/context.ts';
import { AmmoTile } from './AmmoTile.tsx';
import { GripContext, useNewGrip, type Thing } from './grip.ts';

/** The ID of the drop zone that sells. Every other one carries its `spot`. */
export const SELL = 'sell';

/** Dragging is only another way to hold something and put it down. Dropped anywhere else, it goes back. */
export function DragArea({ children }: { children: ReactNode }): ReactElement {
  const desk = useDesk();
  const grip = useNewGrip();
  const [dragging, setDragging] = useState(false);
  const letGo = (): void => {
    setDragging(false);
    grip.hold(undefined);
  };
  useKeys((key) => key === 'escape' && letGo());

  return (
    <DndContext
      sensors={useDragSensors()}
      collisionDetection={pointerWithin}
      autoScroll={false}
      accessibility={SILENT_DRAG}
      onDragStart={({ active }) => {
        setDragging(true);
        grip.hold(active.data.current as Thing, true);
      }}
      onDragOver={({ over }) => grip.moveOver(over?.data.current?.spot as Spot | undefined)}
      onDragEnd={({ over }) => {
        const spot = over?.data.current?.spot as Spot | undefined;
        if (spot) grip.putDown(spot);
        else if (over?.id === SELL && grip.held && 'piece' in grip.held)
          desk.act({ type: 'sell', piece: grip.held.piece });
        letGo();
      }}
      onDragCancel={letGo}
    >
      <GripContext value={grip}>{children}</GripContext>
      <DragOverlay dropAnimation={null} zIndex={35}>
        {dragging && grip.heldAmmo && (
          <div className="pointer-events-none grid size-full place-items-center">
            <div className="relative size-16 -translate-y-6 rotate-6 opacity-90">
              <AmmoTile ammo={grip.heldAmmo} />
            </div>
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
