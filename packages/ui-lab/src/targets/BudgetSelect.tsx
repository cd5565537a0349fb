import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { countOptions, Select } from '../Select.tsx';
import { m } from '../messages/index.ts';

const BUDGETS = [50, 200, 1000];

/** 0 stands for the targets' own budgets. */
export function BudgetSelect(props: {
  value: number;
  onChange: (runs: number) => void;
}): ReactElement {
  const t = useT();
  const counts = countOptions(BUDGETS, props.value).filter(([runs]) => runs > 0);
  return (
    <Select
      label={t(m.targetsTab.budget)}
      options={[...counts, [0, t(m.targetsTab.fullBudget)]]}
      {...props}
    />
  );
}
