import { plainText } from '@game/kernel';
import { useLanguage, useT } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useJourneyState } from '../journey/context.ts';
import { isNews } from '../journey/staging.ts';

const SHOWN_MS = 2600;

/** Says what the last action did: to a screen reader always, and on screen where nothing else does. */
export function Toasts(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const latest = useJourneyState((state) => state.latest);
  const refusal = useJourneyState((state) => state.refusal);
  const shownElsewhere = useJourneyState(
    (state) =>
      state.view.battle !== undefined ||
      (state.pilot !== 'idle' && latest.some(({ event }) => isNews(event))),
  );
  const message = refusal ?? latest;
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
      .map(({ text }) => plainText(text(language)))
      .join(' ');
  const shown = refusal ? t(refusal.text) : shownElsewhere ? '' : told(ending);
  return createPortal(
    <div
      aria-live="polite"
      role="log"
      className="pointer-events-none fixed inset-x-2 top-24 z-50 flex justify-center wide:top-20"
    >
      <p key={latest[0]?.serial} className="sr-only">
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
    </div>,
    document.body,
  );
}
