import { REFUSALS, type SagaAction } from '@game/rpg-engine';
import { useT, Picture } from '@game/ui';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { useGame, useDriver } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { figure } from '../text/Portrait.tsx';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly action: SagaAction;
  readonly onDone?: () => void;
}

/** A refused action's button stays in reach, and says why when pressed. */
export function ActionButton({
  action,
  onDone,
  className = 'button',
  ...rest
}: Props): ReactElement {
  const t = useT();
  const driver = useDriver();
  const refused = useGame().whyNot(action);
  return (
    <button
      type="button"
      aria-disabled={refused !== undefined}
      title={refused && t(REFUSALS[refused])}
      className={`rpg-action ${className}`}
      onClick={() => {
        driver.act(action);
        if (!refused) onDone?.();
      }}
      {...rest}
    />
  );
}

export function Gold({ amount }: { amount: number }): ReactElement {
  const t = useT();
  return (
    <span className="inline-flex items-center gap-1 whitespace-nowrap tabular-nums">
      <Picture icon="🪙" />
      {figure(amount)}
      <span className="sr-only">{t(m.actionButton.gold)}</span>
    </span>
  );
}
