import { editedRecipe, type ExperimentSetup, type Recipe } from '@game/lab';
import { enginesOf, openPack, randomSeed, useT, type HostedGame, type TrialProps } from '@game/ui';
import { useState } from 'react';
import { m } from './messages/index.ts';
import type { WebPool } from './work/pool.ts';

interface TrialState {
  readonly trial?: Omit<TrialProps, 'onClose'>;
  readonly opening?: boolean;
  readonly error?: string;
}

interface Trials extends TrialState {
  readonly play: (setup: ExperimentSetup) => void;
  readonly watch: (setup: ExperimentSetup, run: number) => void;
  readonly close: () => void;
}

/** Leaves the charts for the game itself: to play the edited numbers, or to watch one run. */
export function useTrial(pool: WebPool, entry: HostedGame): Trials {
  const t = useT();
  const [state, setState] = useState<TrialState>({});

  function open(
    setup: ExperimentSetup,
    showOf: (recipe: Recipe) => Promise<TrialProps['show']>,
  ): void {
    const waiting = { opening: true };
    const settle = (next: TrialState): void => setState((now) => (now === waiting ? next : now));
    setState(waiting);
    editedRecipe(pool.local, setup)
      .then((recipe) =>
        Promise.all([Promise.all((recipe.packs ?? []).map(openPack)), showOf(recipe)]),
      )
      .then(
        ([packs, show]) => settle({ trial: { packs, show } }),
        (error: unknown) => settle({ error: (error as Error).message }),
      );
  }

  return {
    ...state,
    play: (setup) =>
      open(setup, async (asked) => {
        const [kit = {}, game] = await Promise.all([entry.screens?.(), pool.local.game(asked)]);
        const { mode } = (await pool.local.prepare(asked)).engine;
        // A whole run, if the game's own screens cannot show this fight.
        const recipe = enginesOf(kit, game).has(mode) ? asked : { ...asked, scenario: undefined };
        const { engine, options } = await pool.local.prepare(recipe);
        return {
          mode: engine.mode,
          seed: randomSeed(),
          // A game with screens of its own starts without the module's options, which are for bots.
          options: entry.screens && !recipe.scenario ? recipe.options : options,
        };
      }),
    watch: (setup, run) =>
      open(setup, async (recipe) => {
        const replay = await pool.replay({ ...recipe, seed: setup.seed, run });
        if (replay) return { replay };
        throw new Error(t(m.useTrial.cannotStart));
      }),
    close: () => setState({}),
  };
}
