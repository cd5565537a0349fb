import { useMemo, type ReactNode } from 'react';
import { mediaUrl, urlOfSvg } from './Picture.tsx';

interface Props {
  /** A definition's `art`. If it is a file, it is shown in place of `svg`. */
  readonly art?: string;
  readonly svg?: string;
  readonly className?: string;
}

/** A picture that fills its parent, behind the rest. */
export function Backdrop({ art, svg, className = '' }: Props): ReactNode {
  const drawn = useMemo(() => svg && urlOfSvg(svg), [svg]);
  const url = mediaUrl(art) ?? drawn;
  return (
    url && (
      <img
        alt=""
        src={url}
        draggable={false}
        className={`pointer-events-none absolute inset-0 -z-10 size-full object-cover ${className}`}
      />
    )
  );
}
