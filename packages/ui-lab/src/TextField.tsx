import type { ComponentProps, ReactElement } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly onChange: (text: string) => void;
}

export function TextField({ label, onChange, className = '', ...rest }: Props): ReactElement {
  return (
    <label className={`block min-w-0 text-sm text-muted ${className}`}>
      {label}
      <input {...rest} onChange={({ target }) => onChange(target.value)} className="control" />
    </label>
  );
}
