import { recipeOf, type Recipe, type ReplayRequest } from '@game/lab';
import { openPack, randomSeed, useT, type HostedGame, type TrialProps } from '@game/ui';
import { useState } from 'react';
import { m } from './messages/index.ts';
import type { WebPool } from './work/pool.ts';

interface TrialState {
  readonly trial?: Omit<TrialProps, 'onClose'>;
  readonly opening?: boolean;
  readonly error?: string;
}

interface Trials extends TrialState {
  readonly play: (recipe: Recipe) => void;
  readonly watch: (request: ReplayRequest) => void;
  readonly close: () => void;
}

/** Leaves the charts for the game itself: to play the edited numbers, or to watch one run. */
export function useTrial(pool: WebPool, entry: HostedGame): Trials {
  const t = useT();
  const [state, setState] = useState<TrialState>({});

  function open(recipe: Recipe, show: Promise<TrialProps['show']>): void {
    const waiting = { opening: true };
    const settle = (next: TrialState): void => setState((now) => (now === waiting ? next : now));
    setState(waiting);
    Promise.all([Promise.all(recipeOf(recipe).packs.map(openPack)), show]).then(
      ([packs, show]) => settle({ trial: { packs, show } }),
      (error: unknown) => settle({ error: (error as Error).message }),
    );
  }

  return {
    ...state,
    play: (recipe) =>
      open(
        recipe,
        pool.local.prepare(recipe).then(({ engine, options }) => ({
          mode: engine.mode,
          seed: randomSeed(),
          // A game with screens of its own starts without the module's options, which are for bots.
          options: entry.screens && !recipe.scenario ? recipe.options : options,
        })),
      ),
    watch: (request) =>
      open(
        request,
        pool.replay(request).then((replay) => {
          if (replay) return { replay };
          throw new Error(t(m.useTrial.cannotStart));
        }),
      ),
    close: () => setState({}),
  };
}
