import { numberText } from '@game/kernel';
import { explainHit, type HitEvent } from '@game/rpg-engine';
import { useLanguage, useT, Dialog } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useDriver } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { figure } from '../text/Portrait.tsx';

/** A damage number, opened into its seven steps. */
export function StepsDialog({ hit }: { hit: HitEvent }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const language = useLanguage();
  const steps = explainHit(useGame(), hit, language);
  const most = Math.max(1, ...steps.map(({ result }) => result));
  return (
    <Dialog
      title={t(m.stepsDialog.whyNDamage, { n: figure(hit.damage.finalDamage) })}
      onClose={() => driver.explain(undefined)}
    >
      <ol className="space-y-2.5 tabular-nums">
        {steps.map(({ name, reason, factor, result }, index) => (
          <li key={name} className="grid grid-cols-[1.5rem_1fr_auto_auto] items-baseline gap-x-2">
            <span aria-hidden className="font-display text-accent">
              {index + 1}
            </span>
            <span>
              <b>{name}</b> <span className="text-sm text-muted">{reason}</span>
            </span>
            <span
              className={
                factor === undefined || factor === 1
                  ? 'text-muted'
                  : factor > 1
                    ? 'text-good'
                    : 'text-bad'
              }
            >
              {factor !== undefined && `×${numberText(factor, language)}`}
            </span>
            <b className="min-w-10 text-right">{figure(result)}</b>
            <span
              aria-hidden
              className="col-span-3 col-start-2 mt-1 h-1.5 rounded-full bg-accent/80"
              style={{ width: `${(100 * result) / most}%` }}
            />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
