// What the run in hand has done for the goals.
import type { Goal } from '@game/kernel';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Portal } from '../../components/Portal.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { Medal, Rewards } from './GoalRow.tsx';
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
                <div
                  key={goal.id}
                  className="panel flex max-w-sm animate-rise items-center gap-3 border-accent py-2 pr-5 pl-2 text-sm text-ink short:py-1"
                >
                  <Medal goal={goal} isReached />
                  <div className="grid leading-tight">
                    <span className="text-muted">{t(m.goals.goalReached)}</span>
                    <b className="text-lg leading-tight text-accent">{t(goal.name)}</b>
                    <Rewards goal={goal} isReached />
                  </div>
                </div>
              ))}
            </div>
          </Portal>
        </>
      )}
    </div>
  );
}

const share = ({ progress, goal }: Standing): number => progress / goal.target;

/** With more goals reached than this, an end screen has no room for the next one. */
const CROWDED = 2;

/** For the end screen: the goals that the run reached, and the nearest other that it worked towards. */
export function RunGoals(): ReactNode {
  const t = useT();
  const moved = useTracked((tracked) => tracked.standings).filter(({ byThisRun }) => byThisRun);
  const reached = moved
    .filter(({ isReached }) => isReached)
    .sort((a, b) => Math.sign(b.goal.unlocks.length) - Math.sign(a.goal.unlocks.length));
  const next = moved.filter(({ isReached }) => !isReached).sort((a, b) => share(b) - share(a));
  const shown = [...reached, ...next.slice(0, reached.length > CROWDED ? 0 : 1)];
  return (
    shown.length > 0 && (
      <ul
        aria-label={t(m.goals.title)}
        className="flex max-w-5xl flex-wrap justify-center gap-2 short:gap-1"
      >
        {shown.map(({ goal, isReached, progress }) => (
          <li
            key={goal.id}
            className={`panel flex items-center gap-2 py-1 pr-3 pl-1.5 text-left text-sm leading-tight ${isReached ? 'border-accent/60' : ''}`}
          >
            <Medal
              goal={goal}
              isReached={isReached}
              className="size-10 text-2xl short:size-7 short:text-lg"
            />
            <div className="space-y-0.5">
              <p>
                <b className={isReached ? 'text-accent' : ''}>{t(goal.name)}</b>{' '}
                <span className={isReached ? 'text-good' : 'text-muted tabular-nums'}>
                  {isReached
                    ? `✓ ${t(m.goals.reached)}`
                    : t(m.goals.progress, { n: progress, all: goal.target })}
                </span>
              </p>
              <p className={`text-xs text-muted ${isReached ? 'short:sr-only' : ''}`}>
                {t(goal.description)}
              </p>
              {isReached && <Rewards goal={goal} isReached />}
            </div>
          </li>
        ))}
      </ul>
    )
  );
}
