import { GLOSSARY } from '@game/rpg-engine';
import { useLanguage, useT, ShelfRow, Shelves } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { useGame } from '../journey/context.ts';
import { Portrait } from '../text/Portrait.tsx';
import { Words } from '../text/Words.tsx';
import { pagesOf, SECTIONS } from './entries.ts';

const KEYWORDS = Object.values(GLOSSARY).map(({ name, meaning }) => ({ name, text: meaning }));

export function Compendium(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { content, balance } = useGame();
  const pages = useMemo(
    () => pagesOf({ content, balance }, language),
    [content, balance, language],
  );
  return (
    <Shelves
      sections={SECTIONS}
      entries={pages}
      glossary={KEYWORDS}
      row={({ entry, tags, lines }) => (
        <ShelfRow
          key={`${entry.section} ${entry.id}`}
          picture={<Portrait entry={entry} />}
          name={entry.name}
          tags={tags}
          flavour={entry.description}
        >
          {lines.map(([title, text], index) => (
            <p key={index}>
              {title && (
                <span className="text-muted">
                  {t({ en: '{title}: ', zh: '{title}：' }, { title: t(title) })}
                </span>
              )}
              <Words text={text} />
            </p>
          ))}
        </ShelfRow>
      )}
    />
  );
}
