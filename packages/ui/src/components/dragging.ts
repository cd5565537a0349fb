// Options for dnd-kit, without its types: those do not compile under React 19.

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
