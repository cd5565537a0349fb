import { goalsOf, Locks, Session } from '@game/kernel';
import type { Game, Goal, LoadedGame, RunRecord } from '@game/kernel';
import { createContext, useContext, useEffect, useState } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { useSettings } from '../../settings/settings.ts';
import { isPartOf, pastRuns, readableRuns } from '../../storage/history.ts';
import { keepGoal, reachedGoals } from '../../storage/reached-goals.ts';
import { useLoadedGame } from '../context.ts';
import { randomSeed } from '../seeds.ts';

export interface Standing {
  readonly goal: Goal;
  /** A goal that was ever reached stays at its target. */
  readonly progress: number;
  readonly isReached: boolean;
  /** Whether the run in hand reached it, or else came nearer to it. */
  readonly byThisRun: boolean;
}

interface Tracked {
  readonly standings: readonly Standing[];
  /** The goals that were last reached in the middle of a run. */
  readonly news: readonly Goal[];
}

/** It has no goals in a trial or a single part, where nothing is locked either. */
export const GoalsContext = createContext(
  createStore<Tracked>(() => ({ standings: [], news: [] })),
);

/** Making a record takes a pass over the run's actions, so a busy game is measured only this often. */
const MEASURE_MS = 1500;

/** Counts the run in hand as if it were given up now, and stores each goal that is newly reached. */
function measure(
  game: LoadedGame,
  past: readonly RunRecord[],
  current: RunRecord | undefined,
): Standing[] {
  const { game: name } = game.engine;
  const reachedBy = reachedGoals(name);
  return goalsOf(game).map((goal) => {
    const before = goal.progress(past);
    const now = current ? goal.progress([...past, current]) : before;
    let seed = reachedBy(goal);
    if (seed === undefined && now === goal.target) {
      seed = current && before < now ? current.seed : '';
      keepGoal(name, goal, seed);
    }
    if (seed === undefined)
      return { goal, progress: now, isReached: false, byThisRun: now > before };
    const byThisRun = seed === current?.seed && before < goal.target;
    return { goal, progress: goal.target, isReached: true, byThisRun };
  });
}

function follow(
  store: StoreApi<Tracked>,
  game: LoadedGame,
  past: readonly RunRecord[],
  session: Session<Game> | undefined,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = (announces: boolean): void => {
    clearTimeout(timer);
    timer = undefined;
    const earlier = store.getState().standings;
    const standings = measure(game, past, session && game.history.record(session));
    const news = standings
      .filter(({ isReached }, index) => announces && isReached && !earlier[index]?.isReached)
      .map(({ goal }) => goal);
    store.setState({ standings, ...(news.length > 0 && { news }) });
  };
  update(false);
  const unsubscribe = session?.subscribe(() => {
    if (session.outcome() !== 'ongoing') update(false);
    else timer ??= setTimeout(() => update(true), MEASURE_MS);
  });
  return () => {
    unsubscribe?.();
    if (timer !== undefined) update(false);
  };
}

/** Measures a game's goals over its history and the run in hand. The result is for `GoalsContext`. */
export function useGoalTracking(session: Session<Game> | undefined): StoreApi<Tracked> {
  const game = useLoadedGame();
  const [store] = useState(() =>
    createStore<Tracked>(() => ({ standings: measure(game, [], undefined), news: [] })),
  );
  useEffect(() => {
    if (goalsOf(game).length === 0) return undefined;
    let stop: (() => void) | undefined;
    let wanted = true;
    void pastRuns(game.engine.game).then((runs) => {
      if (!wanted) return;
      const replay = session?.replay();
      const others = runs.filter((run) => !replay || !isPartOf(run, replay));
      const past = readableRuns(game.history, others).map(({ record }) => record);
      stop = follow(store, game, past, session);
    });
    return () => {
      wanted = false;
      stop?.();
    };
  }, [store, game, session]);
  return store;
}

export function useTracked<T>(select: (tracked: Tracked) => T): T {
  return useStore(useContext(GoalsContext), select);
}

export function useLocks(): Locks {
  const game = useLoadedGame();
  const standings = useTracked((tracked) => tracked.standings);
  const unlockAll = useSettings((settings) => settings.unlockAll);
  const unreached = unlockAll ? [] : standings.filter(({ isReached }) => !isReached);
  return new Locks(game, (goal) => !unreached.some((each) => each.goal === goal));
}

/** Without a chosen seed, the run goes without the pieces that this player has yet to unlock. */
export function startRun(game: LoadedGame, chosenSeed: string | null, options = {}): Session<Game> {
  const reachedBy = reachedGoals(game.engine.game);
  const { unlockAll } = useSettings.getState();
  const locks = new Locks(game, (goal) => unlockAll || reachedBy(goal) !== undefined);
  const seed = chosenSeed || locks.mark(randomSeed());
  return Session.start(game.engines.run, seed, locks.startOptions(seed, options));
}
