import { IconButton, useT } from '@game/ui';
import { useEffect, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { stepThrough, useHistory } from './settings.ts';

/** A field of text keeps the browser's own undo, and a form is not applied until it is saved. */
const OWN_UNDO = 'form *, textarea, input:not([type=number], [type=checkbox])';

/** Undo and redo for all of a game's settings, by button and by the usual keys. */
export function UndoButtons({ id }: { id: string }): ReactElement {
  const t = useT();
  const { undo, redo } = useHistory(id);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
      const key = event.key?.toLowerCase();
      if (!(ctrlKey || metaKey) || altKey || !(key === 'z' || (key === 'y' && ctrlKey))) return;
      if (target instanceof Element && target.matches(OWN_UNDO)) return;
      event.preventDefault();
      stepThrough(id, key === 'y' || shiftKey ? 'redo' : 'undo');
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [id]);
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  return (
    <>
      <IconButton
        icon="↶"
        label={t(m.labScreen.undo)}
        aria-keyshortcuts="Control+Z Meta+Z"
        aria-disabled={undo.length === 0}
        className="aria-disabled:opacity-40"
        onClick={() => stepThrough(id, 'undo')}
      />
      <IconButton
        icon="↷"
        label={t(m.labScreen.redo)}
        aria-keyshortcuts="Control+Y Control+Shift+Z Meta+Shift+Z"
        aria-disabled={redo.length === 0}
        className="aria-disabled:opacity-40"
        onClick={() => stepThrough(id, 'redo')}
      />
    </>
  );
}
