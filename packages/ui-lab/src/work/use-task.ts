import type { Lab } from '@game/lab';
import type { Watch } from '@game/sim';
import { use, useCallback, useEffect, useRef, useState } from 'react';
import { PoolContext } from './pool.ts';

const REDRAW_MS = 330;

export type Work<R> = (lab: Lab, watch: Watch<R>) => Promise<R>;

export interface Task<R> {
  readonly running: boolean;
  readonly played: number;
  readonly planned: number;
  readonly secondsLeft?: number;
  /** What is known so far. */
  readonly result?: R;
  readonly error?: string;
}

export interface Runner<R> extends Task<R> {
  readonly start: (work: Work<R>) => void;
  readonly stop: () => void;
}

/** Long work on the lab's workers, with its progress and partial results as state. */
export function useTask<R>(): Runner<R> {
  const pool = use(PoolContext);
  const [task, setTask] = useState<Task<R>>({ running: false, played: 0, planned: 0 });
  const own = useRef<AbortController>(undefined);
  const stop = useCallback(() => own.current?.abort(), []);
  useEffect(() => stop, [stop]);

  const start = useCallback(
    (work: Work<R>) => {
      const controller = (own.current = new AbortController());
      const { signal } = controller;
      const update = (changes: Partial<Task<R>>): void => {
        if (own.current === controller) setTask((before) => ({ ...before, ...changes }));
      };
      const began = performance.now();
      let drawnAt = 0;
      let progress = { played: 0, planned: 0 };
      let peek: (() => R) | undefined;
      const redraw = (): void => {
        const now = performance.now();
        if (now < drawnAt + REDRAW_MS) return;
        drawnAt = now;
        const { played, planned } = progress;
        const secondsLeft =
          played > 0 ? ((now - began) * (planned - played)) / played / 1000 : undefined;
        update({ played, planned, secondsLeft, ...(peek && { result: peek() }) });
        peek = undefined;
      };
      const watch: Watch<R> = {
        signal,
        onProgress(played, planned) {
          progress = { played, planned };
          redraw();
        },
        onPartial(partial) {
          peek = partial;
          redraw();
        },
      };
      setTask({ running: true, ...progress });
      pool
        ?.run(controller, (lab) => work(lab, watch))
        .then(
          (result) => update({ running: false, ...progress, result }),
          (error: unknown) => update({ running: false, error: (error as Error).message }),
        );
    },
    [pool],
  );

  return { ...task, start, stop };
}
