import { mediaUrl } from '@game/ui';
import type { ReactElement } from 'react';
import { Emblem } from './Emblem.tsx';
import type { Pictured } from './plain-art.ts';

/** A large picture, one em tall. A file keeps its own shape, so a landscape is not shrunk to a square. */
export function Illustration({
  look,
  className,
}: {
  look: Pictured;
  className: string;
}): ReactElement {
  const url = mediaUrl(look.art);
  if (!url) return <Emblem look={look} className={className} />;
  return (
    <img
      alt=""
      src={url}
      draggable={false}
      className={`h-[1em] max-w-full shrink-0 rounded-xl object-contain ${className}`}
    />
  );
}
