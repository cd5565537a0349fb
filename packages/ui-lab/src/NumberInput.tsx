import { useState, type ReactElement } from 'react';

/** Tells of each finished number as it is typed, and leaves half a one, such as "-" or "0.", alone. */
export function NumberInput({
  value,
  onChange,
}: {
  value: number;
  onChange: (value: number) => void;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      step="any"
      value={typed ?? value}
      aria-invalid={typed === ''}
      onChange={({ target }) => {
        setTyped(target.value);
        if (Number.isFinite(target.valueAsNumber)) onChange(target.valueAsNumber);
      }}
      onBlur={() => setTyped(undefined)}
      className="control text-right"
    />
  );
}
