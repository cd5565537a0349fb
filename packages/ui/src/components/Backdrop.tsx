import { useMemo, type ReactElement } from 'react';
import { urlOfSvg } from './Picture.tsx';

/** An SVG that fills its parent, behind the rest. */
export function Backdrop({
  svg,
  className = '',
}: {
  svg: string;
  className?: string;
}): ReactElement {
  const url = useMemo(() => urlOfSvg(svg), [svg]);
  return (
    <img
      alt=""
      src={url}
      draggable={false}
      className={`pointer-events-none absolute inset-0 -z-10 size-full object-cover ${className}`}
    />
  );
}
