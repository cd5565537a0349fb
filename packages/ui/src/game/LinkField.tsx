import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly link: string;
  readonly className?: string;
  /** Its label. */
  readonly children: ReactNode;
}

/** A link to copy. */
export function LinkField({ link, className = '', children }: Props): ReactElement {
  return (
    <label className={`text-muted ${className}`}>
      {children}
      <input
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
        className="mt-1 w-full rounded-lg border border-edge bg-black/50 p-2 text-ink"
      />
    </label>
  );
}
