import type { Explained, ModifierStep } from '@game/kernel';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';

const SIGNS = { add: '+', multiply: '×', set: '=', atLeast: '≥', atMost: '≤' };

interface Props {
  readonly number: Explained;
  readonly nameOf: (source: ModifierStep['source']) => string;
  readonly format?: (value: number) => string;
}

/** A number, step by step, with the source of each step. */
export function Steps({ number, nameOf, format = String }: Props): ReactElement {
  const t = useT();
  return (
    <span className="grid grid-cols-[1fr_auto_auto] gap-x-3 short:gap-x-1 short:px-1 rounded bg-black/35 px-2 py-1 tabular-nums">
      <span className="col-span-2 text-muted">{t(m.steps.base)}</span>
      <b className="text-right">{format(number.base)}</b>
      {number.steps.map(({ source, operation, by, result }, index) => (
        <span key={index} className="contents">
          <span className="text-muted">{nameOf(source)}</span>
          <span>
            {operation === 'add' && by < 0 ? `−${format(-by)}` : SIGNS[operation] + format(by)}
          </span>
          <b className="text-right">
            {format(index === number.steps.length - 1 ? number.total : result)}
          </b>
        </span>
      ))}
    </span>
  );
}
