import type { ReactElement } from 'react';
import { UnlockSetting } from '../../app/SettingsPanel.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { GoalRow } from './GoalRow.tsx';
import { useTracked } from './tracking.ts';

/** Every goal of a game, those that are still open first. */
export function GoalList(): ReactElement {
  const t = useT();
  const standings = useTracked((tracked) => tracked.standings);
  const unlocks = standings.flatMap(({ goal }) => goal.unlocks);
  return (
    <>
      <ul className="grid gap-2 md:grid-cols-2">
        {standings
          .toSorted((a, b) => Number(a.isReached) - Number(b.isReached))
          .map((standing) => (
            <GoalRow key={standing.goal.id} {...standing} />
          ))}
      </ul>
      <p className="text-sm text-muted">
        {t(m.goals.whatCounts)} {unlocks.some(({ isPiece }) => isPiece) && t(m.goals.aboutPieces)}
      </p>
      {unlocks.length > 0 && <UnlockSetting />}
    </>
  );
}
