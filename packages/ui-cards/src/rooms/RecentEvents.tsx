import { describeEvent, type RunEvent } from '@game/battle-engine';
import { RulesText, useLanguage } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';

const OPENERS = new Set<RunEvent['type']>(['battleEnded', 'roomEntered', 'actBegan']);
const MOST_LINES = 8;

/** What the last action did to the player outside battle; or with `whole`, all that this room has. */
export function RecentEvents({ whole = false }: { whole?: boolean }): ReactElement {
  const language = useLanguage();
  const content = useContent();
  const log = useDriverState((state) => state.log);
  const battle = useDriverState((state) => state.view.battle);
  const events = log.slice(whole ? 0 : -1).flatMap((entry) => entry.events);
  const lines = events
    .slice(events.findLastIndex(({ type }) => OPENERS.has(type)) + 1)
    .map((event) => describeEvent(event, content, battle, language))
    .filter((line) => line.length > 0);
  return (
    <ul className="flex max-w-2xl flex-wrap justify-center gap-1.5 text-sm empty:hidden roomy:text-base">
      {lines.slice(-MOST_LINES).map((line, index) => (
        <li key={index} className="rounded-2xl bg-black/55 px-3 py-0.5">
          <RulesText text={line} interactive />
        </li>
      ))}
    </ul>
  );
}
