import {
  PointerSensor,
  useSensor,
  useSensors,
  type SensorDescriptor,
  type SensorOptions,
} from '@dnd-kit/core';

/** A press that moves less than this is a click or a tap. */
const DRAG = { activationConstraint: { distance: 10 } };

export function useDragSensors(): SensorDescriptor<SensorOptions>[] {
  return useSensors(useSensor(PointerSensor, DRAG));
}

const silent = (): undefined => undefined;

/** The games announce what happens themselves, and keys do all that dragging does without it. */
export const SILENT_DRAG = {
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
  screenReaderInstructions: { draggable: '' },
};
