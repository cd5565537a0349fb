import type { Look } from '@game/battle-engine';
import type { ReactElement } from 'react';
import { Picture } from '../../ui/Picture.tsx';

/** A definition's drawing, in its own colour. */
export function Emblem({
  look,
  className,
}: {
  look: Pick<Look, 'art' | 'icon' | 'color'>;
  className?: string;
}): ReactElement {
  return (
    <Picture
      art={look.art}
      icon={look.icon}
      paint={`linear-gradient(#fffaf0 5%, ${look.color ?? '#f3c969'} 70%)`}
      className={className}
    />
  );
}
