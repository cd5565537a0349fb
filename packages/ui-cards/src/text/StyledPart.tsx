import type { Part } from '@game/kernel';
import type { ReactNode } from 'react';

/** A changed number has an arrow as well as a colour. */
export function StyledPart({ part: { text, term, number } }: { part: Part }): ReactNode {
  if (term) return <span className="font-semibold text-accent">{text}</span>;
  if (!number) return text;
  if (number.total === number.base) return <b>{text}</b>;
  const raised = number.total > number.base;
  return (
    <b className={`whitespace-nowrap ${raised ? 'text-good' : 'text-bad'}`}>
      {text}
      <span aria-hidden className="text-[0.65em]">
        {raised ? '▲' : '▼'}
      </span>
    </b>
  );
}
