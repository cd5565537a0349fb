import { useState, type ReactElement } from 'react';

interface Props {
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  /** With it, the field may be left empty. */
  readonly onClear?: () => void;
  readonly placeholder?: string;
}

/** Tells of each finished number as it is typed, and leaves half a one, such as "-" or "0.", alone. */
export function NumberInput({ value, onChange, onClear, placeholder }: Props): ReactElement {
  const [typed, setTyped] = useState<{ text: string; value: number | undefined }>();
  // Undo may change the value under the caret.
  const text = typed && typed.value === value ? typed.text : undefined;
  return (
    <input
      type="number"
      step="any"
      value={text ?? value ?? ''}
      placeholder={placeholder}
      aria-invalid={text === '' && !onClear}
      onChange={({ target }) => {
        const number = target.valueAsNumber;
        const isNumber = Number.isFinite(number);
        setTyped({ text: target.value, value: isNumber ? number : onClear ? undefined : value });
        if (isNumber) onChange(number);
        else onClear?.();
      }}
      onBlur={() => setTyped(undefined)}
      className="control text-right"
    />
  );
}

export function NumberField({ label, ...input }: Props & { label: string }): ReactElement {
  return (
    <label className="min-w-0 text-sm text-muted">
      {label}
      <NumberInput {...input} />
    </label>
  );
}
