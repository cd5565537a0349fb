import { useRef, type ReactElement, type ReactNode } from 'react';

/** A button that asks for a JSON file. */
export function FileButton({
  onPick,
  children,
}: {
  onPick: (file: File) => unknown;
  children: ReactNode;
}): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => chooser.current?.click()}>
        {children}
      </button>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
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
