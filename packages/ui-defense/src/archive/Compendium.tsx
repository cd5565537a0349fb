import { STAT_TERMS } from '@game/realtime-defense';
import { useLanguage, ShelfRow, Shelves, Picture } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { useContent } from '../desk/context.ts';
import { Lines } from '../text/Lines.tsx';
import { entriesOf, SECTIONS } from './entries.ts';

export function Compendium(): ReactElement {
  const language = useLanguage();
  const content = useContent();
  const entries = useMemo(() => entriesOf(content, language), [content, language]);
  return (
    <Shelves
      sections={SECTIONS}
      entries={entries}
      glossary={Object.values(STAT_TERMS)}
      row={({ look, tags, lines }) => (
        <ShelfRow
          key={look.id}
          picture={
            <span className="offer p-1.5" data-rarity={look.rarity}>
              <Picture icon={look.icon} className="text-[2.75rem]" />
            </span>
          }
          name={look.name}
          tags={tags}
          flavour={look.description}
        >
          <Lines lines={lines} interactive />
        </ShelfRow>
      )}
    />
  );
}
