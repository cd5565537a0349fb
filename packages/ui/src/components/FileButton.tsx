import { useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button.tsx';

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
      <Button className={className} onClick={() => chooser.current?.click()}>
        {children}
      </Button>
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
