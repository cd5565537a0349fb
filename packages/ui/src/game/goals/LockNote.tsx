import type { Goal } from '@game/kernel';
import type { ReactElement } from 'react';
import { Picture } from '../../components/Picture.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { useTracked } from './tracking.ts';

/** Says how to open what a goal keeps locked. It is a span, so that it can stand in a button. */
export function LockNote({ goal }: { goal: Goal }): ReactElement {
  const t = useT();
  const progress = useTracked(
    ({ standings }) => standings.find((each) => each.goal === goal)?.progress ?? 0,
  );
  return (
    <span className="block text-sm text-ink">
      <b className="text-accent">
        <Picture art="padlock" /> {t(m.goals.locked)}
      </b>{' '}
      {t(goal.description)}{' '}
      {goal.target > 1 && (
        <span className="text-muted tabular-nums">
          {t(m.goals.progress, { n: progress, all: goal.target })}
        </span>
      )}
    </span>
  );
}
