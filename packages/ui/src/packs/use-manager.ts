import { useEffect, useState } from 'react';
import { deleteStoredPack } from '../storage/installed-packs.ts';
import { carryOut, type Plan } from './plans.ts';
import { takeStock, type Stock } from './stock-take.ts';

/** How the last thing that the player asked for stands. */
export type Step =
  | { readonly is: 'working' }
  | { readonly is: 'asking' | 'done'; readonly plan: Plan }
  | { readonly is: 'refused'; readonly error: unknown }
  | { readonly is: 'unstored' | 'stale' };

export interface Manager {
  readonly stock: Stock | undefined;
  readonly step: Step | undefined;
  /** Checks a change, and makes it unless it needs a warning. No plan means that its pack has gone. */
  propose(check: () => Promise<Plan | undefined>): Promise<void>;
  confirm(plan: Plan): Promise<void>;
  /** Deletes an earlier version, or a stored pack that cannot be read. */
  discard(key: string): Promise<void>;
  dismiss(): void;
}

export function useManager(): Manager {
  const [stock, setStock] = useState<Stock>();
  const [step, setStep] = useState<Step>();
  useEffect(() => {
    const refresh = (): void => void takeStock().then(setStock);
    refresh();
    // The player may be back from another tab.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  const store = async (write: () => Promise<Step | undefined>): Promise<void> => {
    setStep({ is: 'working' });
    const next = await write().catch((): Step => ({ is: 'unstored' }));
    setStock(await takeStock());
    setStep(next);
  };
  const confirm = (plan: Plan | undefined): Promise<void> =>
    store(async () =>
      plan && (await carryOut(plan)) === 'changed' ? { is: 'done', plan } : { is: 'stale' },
    );
  return {
    stock,
    step,
    async propose(check) {
      // Each change is checked against the packs as the last one left them.
      if (step?.is === 'working') return;
      setStep({ is: 'working' });
      try {
        const plan = await check();
        if (plan && (plan.strandsSave || plan.dependants.length > 0))
          setStep({ is: 'asking', plan });
        else await confirm(plan);
      } catch (error) {
        setStep({ is: 'refused', error });
      }
    },
    confirm,
    discard: (key) => store(() => deleteStoredPack(key).then(() => undefined)),
    dismiss: () => setStep(undefined),
  };
}
