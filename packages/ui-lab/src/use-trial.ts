import type { GameId } from '@game/catalog';
import { useT, randomSeed, openPack, type TrialProps } from '@game/ui';
import { useState } from 'react';
import { recordRun } from './work/crew.ts';
import { prepare, type Recipe } from './work/recipe.ts';
import type { Recording } from './work/worker.ts';

interface TrialState {
  readonly trial?: Omit<TrialProps, 'onClose'> & { readonly game: GameId };
  readonly opening?: boolean;
  readonly error?: string;
}

interface Trials extends TrialState {
  readonly play: (recipe: Recipe) => void;
  readonly watch: (recording: Recording) => void;
  readonly close: () => void;
}

/** Leaves the charts for the game itself: to play the edited numbers, or to watch one run. */
export function useTrial(): Trials {
  const t = useT();
  const [state, setState] = useState<TrialState>({});

  function open({ game, packs }: Recipe, show: Promise<TrialProps['show']>): void {
    const waiting = { opening: true };
    const settle = (next: TrialState): void => setState((now) => (now === waiting ? next : now));
    setState(waiting);
    Promise.all([Promise.all(packs.map(openPack)), show]).then(
      ([packs, show]) => settle({ trial: { game, packs, show } }),
      (error: unknown) => settle({ error: (error as Error).message }),
    );
  }

  return {
    ...state,
    play: (recipe) =>
      open(
        recipe,
        prepare(recipe).then(({ engine, options }) => ({
          mode: engine.mode,
          seed: randomSeed(),
          // A batch's own options, such as a limit on patience, are for bots.
          options: recipe.choice.scenarios ? options : recipe.choice.options,
        })),
      ),
    watch: (recording) =>
      open(
        recording.record,
        recordRun(recording).then((replay) => {
          if (replay) return { replay };
          throw new Error(t({ en: 'That run could not even start.', zh: '那一局未能开始。' }));
        }),
      ),
    close: () => setState({}),
  };
}
