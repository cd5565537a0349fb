import { useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useJourney, useJourneyState } from '../journey/context.ts';
import { Words } from '../text/Words.tsx';

const INDENTS: Readonly<Record<string, string>> = {
  battleBegan: 'mt-3 font-bold first:mt-0',
  hit: 'pl-4',
  hpChanged: 'pl-4 text-muted',
  statusChanged: 'pl-4 text-muted',
};

export function Log(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const journey = useJourney();
  const log = useJourneyState((state) => state.log);
  if (log.length === 0)
    return (
      <p className="text-muted">
        {t({
          en: 'Nothing has happened since the game was opened.',
          zh: '打开游戏后还没有发生任何事。',
        })}
      </p>
    );
  return (
    <ol ref={(list) => void list?.scrollIntoView(false)} className="scroll-mb-5 leading-7">
      {log.map(({ serial, event, text }) => (
        <li key={serial} className={INDENTS[event.type]}>
          <Words text={text(language)} />{' '}
          {event.type === 'hit' && (
            <button
              type="button"
              className="rounded-full border border-edge px-2 text-sm hover:border-accent"
              onClick={() => journey.explain(event)}
            >
              {t({ en: 'Why?', zh: '详解' })}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
