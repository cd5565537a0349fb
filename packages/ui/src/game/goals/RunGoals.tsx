// What the run in hand has done for the goals.
import type { Goal } from '@game/kernel';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Portal } from '../../components/Portal.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { GoalRow, Medal, Rewards } from './GoalRow.tsx';
import { useTracked, type Standing } from './tracking.ts';

const SHOWN_MS = 5000;
/** More would cover a phone's board. The end screen and the list have them all. */
const MOST_SHOWN = 2;

/** Announces a goal that is reached in the middle of a run. It takes no input, so play goes on under it. */
export function GoalNews(): ReactElement {
  const t = useT();
  const news = useTracked((tracked) => tracked.news);
  const [seen, setSeen] = useState<readonly Goal[]>(news);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(news), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div aria-live="polite" className="contents">
      {news !== seen && (
        <>
          <span className="sr-only">
            {news.map(({ name }) => `${t(m.goals.goalReached)}: ${t(name)}.`).join(' ')}
          </span>
          <Portal>
            <div
              aria-hidden
              className="pointer-events-none fixed inset-x-2 top-14 z-30 grid justify-center gap-1"
            >
              {news.slice(0, MOST_SHOWN).map((goal) => (
                <p
                  key={goal.id}
                  className="panel flex max-w-sm animate-rise items-center gap-3 border-accent py-2 pr-5 pl-2 text-sm text-ink short:py-1"
                >
                  <Medal goal={goal} isReached />
                  <span className="grid leading-tight">
                    <span className="text-muted">{t(m.goals.goalReached)}</span>
                    <b className="text-lg leading-tight text-accent">{t(goal.name)}</b>
                    {goal.unlocks.length > 0 && t(m.goals.forTheNextRun)}
                  </span>
                </p>
              ))}
            </div>
          </Portal>
        </>
      )}
    </div>
  );
}

const share = ({ progress, goal }: Standing): number => progress / goal.target;

/** For the end screen: the goals that the run reached, those that unlock something first. */
export function ReachedGoals(): ReactNode {
  const t = useT();
  const reached = useTracked((tracked) => tracked.standings)
    .filter(({ isReached, byThisRun }) => isReached && byThisRun)
    .map(({ goal }) => goal)
    .sort((a, b) => Math.sign(b.unlocks.length) - Math.sign(a.unlocks.length));
  return (
    reached.length > 0 && (
      <ul
        aria-label={t(m.goals.goalsReached)}
        className="flex max-w-4xl flex-wrap justify-center gap-2 short:gap-1"
      >
        {reached.map((goal) => (
          <li
            key={goal.id}
            className="panel flex items-center gap-2 border-accent/60 py-1 pr-3 pl-1.5 text-left text-sm leading-tight"
          >
            <Medal goal={goal} isReached className="size-10 text-2xl short:size-7 short:text-lg" />
            <div className="space-y-0.5">
              <p>
                <b className="text-accent">{t(goal.name)}</b> <span className="text-good">✓</span>
              </p>
              <p className="text-xs text-muted short:sr-only">{t(goal.description)}</p>
              <Rewards goal={goal} isReached />
            </div>
          </li>
        ))}
      </ul>
    )
  );
}

/** For the end screen: the nearest of the open goals that the run worked towards. */
export function NextGoal(): ReactNode {
  const t = useT();
  const [nearest] = useTracked((tracked) => tracked.standings)
    .filter(({ isReached, byThisRun }) => !isReached && byThisRun)
    .sort((a, b) => share(b) - share(a));
  return (
    nearest && (
      <ul aria-label={t(m.goals.nextGoal)} className="panel w-full max-w-lg">
        <GoalRow {...nearest} />
      </ul>
    )
  );
}
