import { plainText } from '@game/kernel';
import { linesOf, Portal, useLanguage, useT } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';

import { useDriverState } from '../driver/context.ts';
import { isReported } from '../driver/staging.ts';

const SHOWN_MS = 2600;

/** Says what the last action did: to a screen reader always, and on screen where nothing else does. */
export function Toasts(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const entry = useDriverState((state) => state.latest);
  const latest = linesOf([entry], language);
  const refusal = useDriverState((state) => state.refusal);
  const shownElsewhere = useDriverState(
    (state) =>
      state.view.battle !== undefined ||
      (state.control !== 'idle' && latest.some(({ event }) => isReported(event))),
  );
  const message = refusal ?? entry;
  const [faded, setFaded] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setFaded(message), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  const ending = Math.max(
    0,
    latest.findIndex(({ event }) => event.type === 'battleEnded'),
  );
  const told = (from: number): string =>
    latest
      .slice(from)
      .map(({ text }) => plainText(text))
      .join(' ');
  const shown = refusal ? t(refusal.text) : shownElsewhere ? '' : told(ending);
  return (
    <Portal>
      <div
        aria-live="polite"
        role="log"
        className="pointer-events-none fixed inset-x-2 top-24 z-50 flex justify-center wide:top-20"
      >
        <p key={entry?.id} className="sr-only">
          {refusal ? shown : told(0)}
        </p>
        {shown && faded !== message && (
          <p
            aria-hidden
            key={shown}
            className={`panel max-w-xl animate-rise px-4 py-2 text-center text-sm ${refusal ? 'border-bad' : 'border-accent/60'}`}
          >
            {shown}
          </p>
        )}
      </div>
    </Portal>
  );
}
