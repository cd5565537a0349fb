import { describeEvent } from '@game/battle-engine';
import { plainText } from '@game/kernel';
import { useLanguage } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useTableState } from '../table/context.ts';

const EVENTS_READ = 60;

/** Reads each action's outcome to a screen reader at once, without waiting for the animation. */
export function Announcer(): ReactElement {
  const language = useLanguage();
  const content = useContent();

  const log = useTableState((state) => state.log);
  const lines = log
    .slice(-1)
    .flatMap(({ events, names }) =>
      events
        .slice(0, EVENTS_READ)
        .map((event) => plainText(describeEvent(event, content, names, language))),
    );
  return (
    <div role="log" className="sr-only">
      <p key={log.length}>{lines.filter(Boolean).join(' ')}</p>
    </div>
  );
}
