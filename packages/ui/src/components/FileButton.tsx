import { useRef, type ReactElement, type ReactNode } from 'react';

/** A button that asks for a file, by default a JSON one. */
export function FileButton({
  accept = '.json,application/json',
  className = '',
  onPick,
  children,
}: {
  accept?: string;
  className?: string;
  onPick: (file: File) => unknown;
  children: ReactNode;
}): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className={`button ${className}`}
        onClick={() => chooser.current?.click()}
      >
        {children}
      </button>
      <input
        ref={chooser}
        type="file"
        accept={accept}
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (file) await onPick(file);
          // So that the same file can be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
