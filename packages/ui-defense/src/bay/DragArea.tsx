import { DndContext, DragOverlay, pointerWithin, type Over } from '@dnd-kit/core';
import { PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import type { Spot } from '@game/realtime-defense';
import { DRAG_SENSOR, SILENT_DRAG, useDropZones, useKeys } from '@game/ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useDriver } from '../driver/context.ts';
import { AmmoTile } from './AmmoTile.tsx';
import { SelectionContext, useNewSelection, type Selectable } from './selection.ts';

/** The ID of the drop zone that sells. Every other one carries its `spot`. */
export const SELL = 'sell';

/** Dragging is only another way to hold something and put it down. Dropped anywhere else, it goes back. */
export function DragArea({ children }: { children: ReactNode }): ReactElement {
  const driver = useDriver();
  const selection = useNewSelection();
  const [dragging, setDragging] = useState(false);
  const zones = useDropZones(pointerWithin);
  const letGo = (): void => {
    setDragging(false);
    selection.hold(undefined);
  };
  useKeys((key) => (key === 'escape' ? letGo() : key === 'r' && selection.rotate()));
  const isTurning = selection.turn !== undefined;
  useEffect(() => driver.setTurning(isTurning), [driver, isTurning]);

  return (
    <DndContext
      sensors={useSensors(useSensor(PointerSensor, DRAG_SENSOR))}
      collisionDetection={zones.detect}
      autoScroll={false}
      accessibility={SILENT_DRAG}
      onDragStart={({ active }) => {
        setDragging(true);
        selection.hold(active.data.current as Selectable, true);
      }}
      onDragOver={({ over }) => selection.moveOver(over?.data.current?.spot as Spot | undefined)}
      onDragEnd={() => {
        const over = zones.atRelease()[0]?.data?.droppableContainer as Over | undefined;
        const spot = over?.data.current?.spot as Spot | undefined;
        if (spot) selection.putDown(spot);
        else if (over?.id === SELL && selection.held && 'piece' in selection.held)
          driver.act({ type: 'sell', piece: selection.held.piece });
        letGo();
      }}
      onDragCancel={letGo}
    >
      <SelectionContext value={selection}>{children}</SelectionContext>
      <DragOverlay dropAnimation={null} zIndex={35}>
        {dragging && selection.heldAmmo && (
          <div className="pointer-events-none grid size-full place-items-center">
            <div
              className={`relative -translate-y-6 rotate-6 opacity-90 ${selection.preview ? 'size-8' : 'size-16'}`}
            >
              <AmmoTile ammo={selection.heldAmmo} turn={selection.turn} />
            </div>
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
