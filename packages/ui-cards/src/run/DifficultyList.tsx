import { describe } from '@game/battle-engine';
import { RulesText, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent } from '../driver/context.ts';
import { Emblem } from '../text/Emblem.tsx';

/** What a difficulty level and those below it bring, the newest first. */
export function DifficultyList({ level }: { level: number }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const held = useContent().difficulties.all.filter((each) => each.level <= level);
  return (
    <ul className="space-y-1 text-left text-sm">
      {held
        .sort((a, b) => b.level - a.level)
        .map((each) => (
          <li key={each.id}>
            {each.art && <Emblem look={each} className="mr-1 text-lg" />}
            <b className="text-bad">
              {each.level} {t(each.name)}
            </b>{' '}
            <RulesText text={describe(each, language)} />
          </li>
        ))}
    </ul>
  );
}
