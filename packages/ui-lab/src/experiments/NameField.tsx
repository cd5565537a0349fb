import { printable } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { rename, type Kept } from './kept.ts';

/** Renames on Enter, or as the focus leaves it. Escape and an empty name change nothing. */
export function NameField({ kept, label }: { kept: Kept; label?: string }): ReactElement {
  const { name } = kept.experiment;
  const [typed, setTyped] = useState<{ over: string; text: string }>();
  const text = typed?.over === kept.key + name ? typed.text : name;
  const finish = (): void => {
    const next = printable(text).trim();
    if (next && next !== name) rename(kept, next);
    else setTyped(undefined);
  };
  return (
    <input
      aria-label={label}
      value={text}
      maxLength={100}
      onChange={({ target }) => setTyped({ over: kept.key + name, text: target.value })}
      onBlur={finish}
      onKeyDown={({ key }) => {
        if (key === 'Enter') finish();
        if (key === 'Escape') setTyped(undefined);
      }}
      className="control font-semibold"
    />
  );
}
