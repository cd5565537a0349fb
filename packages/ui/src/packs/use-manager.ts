import { useEffect, useState } from 'react';
import type { HostedGame } from '../host/host.ts';
import { deleteStoredPack } from '../storage/installed-packs.ts';
import { carryOut, type Plan } from './plans.ts';
import { takeInventory, type Inventory } from './inventory.ts';

/** How the last thing that the player asked for stands. */
export type Step =
  | { readonly is: 'working' }
  | { readonly is: 'asking' | 'done'; readonly plan: Plan }
  | { readonly is: 'refused'; readonly error: unknown }
  | { readonly is: 'unstored' | 'stale' };

export interface Manager {
  readonly inventory: Inventory | undefined;
  readonly step: Step | undefined;
  /** Checks a change, and makes it unless it needs a warning. No plan means that its pack has gone. */
  propose(check: () => Promise<Plan | undefined>): Promise<void>;
  confirm(plan: Plan): Promise<void>;
  /** Deletes an earlier version, or a stored pack that cannot be read. */
  discard(key: string): Promise<void>;
  dismiss(): void;
}

export function useManager(games: readonly HostedGame[]): Manager {
  const [inventory, setInventory] = useState<Inventory>();
  const [step, setStep] = useState<Step>();
  useEffect(() => {
    const refresh = (): void => void takeInventory(games).then(setInventory);
    refresh();
    // The player may be back from another tab.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [games]);
  const store = async (write: () => Promise<Step | undefined>): Promise<void> => {
    setStep({ is: 'working' });
    const next = await write().catch((): Step => ({ is: 'unstored' }));
    setInventory(await takeInventory(games));
    setStep(next);
  };
  const confirm = (plan: Plan | undefined): Promise<void> =>
    store(async () =>
      plan && (await carryOut(plan)) === 'changed' ? { is: 'done', plan } : { is: 'stale' },
    );
  return {
    inventory,
    step,
    async propose(check) {
      // Each change is checked against the packs as the last one left them.
      if (step?.is === 'working') return;
      setStep({ is: 'working' });
      try {
        const plan = await check();
        if (plan && (plan.breaksSave || plan.dependants.length > 0))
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
