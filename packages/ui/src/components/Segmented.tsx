import type { ReactElement } from 'react';
import { Button } from './Button.tsx';
import { Picture } from './Picture.tsx';

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, label: string])[];
  /** Marks an option with a padlock. It can still be picked, to learn how it is opened. */
  readonly isLocked?: (value: T) => boolean;
  readonly onChange: (value: T) => void;
}

/** One choice among a few, all in sight. */
export function Segmented<T extends string | boolean>({
  label,
  value,
  options,
  isLocked,
  onChange,
}: Props<T>): ReactElement {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex flex-wrap items-center justify-between gap-2"
    >
      <span className="text-muted">{label}</span>
      <span className="flex flex-wrap gap-1">
        {options.map(([option, name]) => (
          <Button
            key={name}

            aria-pressed={option === value}
            onClick={() => onChange(option)}
            className="px-3 aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-night"
          >
            {isLocked?.(option) && <Picture art="padlock" />}
            {name}
          </Button>
        ))}
      </span>
    </div>
  );
}
