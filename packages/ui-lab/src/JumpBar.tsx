import { useT } from '@game/ui';
import type { ReactElement, RefObject } from 'react';
import { m } from './messages/index.ts';

const PLACES = m.labScreen.places;

/** Where the Lab is one long column, this leads to its three parts. Each is marked with `data-place`. */
export function JumpBar({ within }: { within: RefObject<HTMLElement | null> }): ReactElement {
  const t = useT();
  function jump(place: string): void {
    const part = within.current?.querySelector<HTMLElement>(`[data-place=${place}]`);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView();
  }
  return (
    <nav
      aria-label={t(m.labScreen.jumpTo)}
      className="sticky bottom-0 z-10 grid grid-cols-3 border-t border-edge bg-night text-sm font-semibold wide:hidden"
    >
      {Object.entries(PLACES).map(([place, name]) => (
        <button
          key={place}
          type="button"
          className="min-h-11 -outline-offset-3"
          onClick={() => jump(place)}
        >
          {t(name)}
        </button>
      ))}
    </nav>
  );
}
