import { createContext, use, useEffect, useEffectEvent, useId } from 'react';
import type { ReactElement, ReactNode } from 'react';

const ScopeContext = createContext<string | undefined>(undefined);

let activeScope: string | undefined;

/** Of several games on a page, only the one last pressed or focused takes keys. */
export function KeyScope({ children }: { children: ReactNode }): ReactElement {
  const id = useId();
  useEffect(() => {
    activeScope ??= id;
    return () => void (activeScope === id && (activeScope = undefined));
  }, [id]);
  const activate = (): void => void (activeScope = id);
  return (
    <div className="contents" onPointerDownCapture={activate} onFocusCapture={activate}>
      <ScopeContext value={id}>{children}</ScopeContext>
    </div>
  );
}

/** Calls back for plain key presses, unless a dialog, a text field or the host's own page has the keyboard. */
export function useKeys(onKey: (key: string) => void): void {
  const scope = use(ScopeContext);
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (scope !== undefined && scope !== (activeScope ??= scope)) return;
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
