import type { ReactElement } from 'react';

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly onChange: (value: T) => void;
  readonly className?: string;
}

export function Select<T extends string | number>(props: Props<T>): ReactElement {
  const { label, value, options, onChange, className = '' } = props;
  return (
    <label className={`min-w-0 text-sm text-muted ${className}`}>
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
        className="control block"
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
