// Options for dnd-kit, without its types: those do not compile under React 19.
import { useEffect, useRef } from 'react';

/** A press that moves less than this is a click or a tap. */
export const DRAG_SENSOR = { activationConstraint: { distance: 10 } };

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

/**
 * Finds the drop zones at the point of release. dnd-kit reports those of its last render, which on
 * a slow device are zones that the pointer only passed. Give `detect` to its `collisionDetection`.
 */
export function useDropZones<Layout extends object, Zone>(
  zonesOf: (layout: Layout) => Zone[],
): { detect(layout: Layout): Zone[]; atRelease(): Zone[] } {
  const layout = useRef<Layout>(undefined);
  const release = useRef({ x: 0, y: 0 });
  useEffect(() => {
    const note = ({ clientX: x, clientY: y }: PointerEvent): void => {
      release.current = { x, y };
    };
    window.addEventListener('pointerup', note, true);
    return () => window.removeEventListener('pointerup', note, true);
  }, []);
  return {
    detect: (now) => zonesOf((layout.current = now)),
    atRelease: () =>
      layout.current ? zonesOf({ ...layout.current, pointerCoordinates: release.current }) : [],
  };
}
