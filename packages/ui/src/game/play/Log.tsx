import { plainText, type EventOf, type Game, type Language, type Phrase } from '@game/kernel';
import type { ReactElement, ReactNode } from 'react';
import { useLanguage } from '../../settings/language.ts';
import { useDriverState } from '../context.ts';
import type { LogEntry } from '../driver.ts';
import { RulesText } from '../text/RulesText.tsx';

const LINES_SHOWN = 300;
const LINES_READ = 60;

export interface LogLine<Event> {
  readonly key: string;
  readonly event: Event;
  readonly text: Phrase;
}

/** The last `most` events that have words, from the oldest. */
export function linesOf<G extends Game>(
  entries: readonly (LogEntry<G> | undefined)[],
  language: Language,
  most = LINES_SHOWN,
): LogLine<EventOf<G>>[] {
  const lines: LogLine<EventOf<G>>[] = [];
  for (const entry of entries.toReversed()) {
    if (!entry || lines.length >= most) continue;
    const texts = entry.lines(language);
    const own = entry.events.map((event, index) => ({
      key: `${entry.id} ${index}`,
      event,
      text: texts[index] ?? [],
    }));
    lines.unshift(...own.filter(({ text }) => text.length > 0).slice(-most));
  }
  return lines.slice(-most);
}

interface Props<Event> {
  /** What to say before anything has happened. */
  readonly empty: string;
  readonly classOf: (event: Event) => string | undefined;
  /** What follows an event's line. */
  readonly after?: (event: Event) => ReactNode;
}

/** What has happened, scrolled to its end, for a dialog. */
export function Log<Event>({ empty, classOf, after }: Props<Event>): ReactElement {
  const log = useDriverState((state) => state.log);
  const lines = linesOf(log, useLanguage()) as LogLine<Event>[];
  if (lines.length === 0) return <p className="text-muted">{empty}</p>;
  return (
    <ol ref={(list) => void list?.scrollIntoView(false)} className="scroll-mb-5 leading-7">
      {lines.map(({ key, event, text }) => (
        <li key={key} className={classOf(event)}>
          <RulesText text={text} interactive /> {after?.(event)}
        </li>
      ))}
    </ol>
  );
}

/** Reads each action's outcome to a screen reader at once, without waiting for the animation. */
export function Announcer(): ReactElement {
  const language = useLanguage();
  const entry = useDriverState(({ log }) => log.at(-1));
  const lines = entry?.lines(language).slice(0, LINES_READ).map(plainText) ?? [];
  return (
    <div role="log" className="sr-only">
      <p key={entry?.id}>{lines.filter(Boolean).join(' ')}</p>
    </div>
  );
}
