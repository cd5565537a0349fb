import { useEffect, useEffectEvent } from 'react';

/** Calls back for plain key presses, unless a dialog, a text field or the host's own page has the keyboard. */
export function useKeys(onKey: (key: string) => void): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const { target } = event;
    const isOurs =
      target instanceof Element && target.matches('body, .triptych :not(input, textarea)');
    if (!isOurs || document.querySelector('.triptych [aria-modal=true]')) return;
    onKey(event.key.toLowerCase());
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}
