import type { Look } from '@game/battle-engine';
import { Picture } from '@game/ui';
import type { ReactElement } from 'react';

/** A definition's drawing, in its own colour. */
export function Emblem({
  look,
  className,
}: {
  look: Partial<Pick<Look, 'art' | 'icon' | 'color'>>;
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
