import type { Problem } from '@game/kernel';
import { useEffect, useState } from 'react';
import { changePacks } from '../storage/installed-packs.ts';
import { carryOut, type Plan } from './plans.ts';
import { problemsOf, takeStock, type Stock } from './stock-take.ts';

/** How the last thing that the player asked for stands. */
export type Step =
  | { readonly is: 'working' }
  | { readonly is: 'asking' | 'done'; readonly plan: Plan }
  | { readonly is: 'refused'; readonly problems: readonly Problem[] }
  | { readonly is: 'unstored' };

export interface Manager {
  readonly stock: Stock | undefined;
  readonly step: Step | undefined;
  /** Checks a change, and makes it unless it needs a warning. */
  propose(check: () => Promise<Plan>): Promise<void>;
  confirm(plan: Plan): Promise<void>;
  /** Removes a stored pack that cannot be read. */
  discard(key: string): Promise<void>;
  dismiss(): void;
}

export function useManager(): Manager {
  const [stock, setStock] = useState<Stock>();
  const [step, setStep] = useState<Step>();
  useEffect(() => void takeStock().then(setStock), []);
  const store = async (write: () => Promise<void>, done?: Step): Promise<void> => {
    setStep({ is: 'working' });
    const stored = await write().then(
      () => true,
      () => false,
    );
    setStock(await takeStock());
    setStep(stored ? done : { is: 'unstored' });
  };
  const confirm = (plan: Plan): Promise<void> => store(() => carryOut(plan), { is: 'done', plan });
  return {
    stock,
    step,
    async propose(check) {
      // Each change is checked against the packs as the last one left them.
      if (step?.is === 'working') return;
      setStep({ is: 'working' });
      try {
        const plan = await check();
        if (plan.strandsSave || plan.dependants.length > 0) setStep({ is: 'asking', plan });
        else await confirm(plan);
      } catch (error) {
        setStep({ is: 'refused', problems: problemsOf(error) });
      }
    },
    confirm,
    discard: (key) => store(() => changePacks([], [key])),
    dismiss: () => setStep(undefined),
  };
}
