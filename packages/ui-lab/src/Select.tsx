import type { ReactElement } from 'react';

/** Those of one `group` must follow each other. */
export type Option<T> = readonly [value: T, label: string, group?: string];

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly Option<T>[];
  readonly onChange: (value: T) => void;
  readonly className?: string;
}

export function Select<T extends string | number>(props: Props<T>): ReactElement {
  const { label, value, options, onChange, className = '' } = props;
  const runs: { group?: string; items: ReactElement[] }[] = [];
  for (const [at, [option, name, group]] of options.entries()) {
    if (at === 0 || runs.at(-1)?.group !== group) runs.push({ group, items: [] });
    runs.at(-1)?.items.push(
      <option key={at} value={option}>
        {name}
      </option>,
    );
  }
  return (
    <label className={`min-w-0 text-sm text-muted ${className}`}>
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
        className="control block"
      >
        {runs.flatMap(({ group, items }, at) =>
          group === undefined ? (
            items
          ) : (
            <optgroup key={`group ${at}`} label={group}>
              {items}
            </optgroup>
          ),
        )}
      </select>
    </label>
  );
}

/** The usual counts, and the present one if it is not among them. */
export function countOptions(counts: readonly number[], ...more: number[]): Option<number>[] {
  return [...new Set([...counts, ...more])]
    .sort((a, b) => a - b)
    .map((count) => [count, count.toLocaleString('en')]);
}
