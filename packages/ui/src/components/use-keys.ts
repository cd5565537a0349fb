import { useEffect, useEffectEvent } from 'react';

/** Calls back for plain key presses, unless a dialog or a text field has the keyboard. */
export function useKeys(onKey: (key: string) => void): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target instanceof HTMLInputElement || document.querySelector('[aria-modal=true]'))
      return;
    onKey(event.key.toLowerCase());
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}
