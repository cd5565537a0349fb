import type { ReactElement, ReactNode } from 'react';

export function Alert({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      role="alert"
      className="rounded-lg bg-black/40 p-3 text-sm wrap-anywhere whitespace-pre-wrap text-bad"
    >
      {children}
    </div>
  );
}
