import { Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { artOf, type Pictured } from './plain-art.ts';

/** A definition's drawing, in its own colour. */
export function Emblem({ look, className }: { look: Pictured; className?: string }): ReactElement {
  return (
    <Picture
      art={artOf(look)}
      icon={look.icon}
      paint={`linear-gradient(#fffaf0 5%, ${look.color ?? '#f3c969'} 70%)`}
      className={className}
    />
  );
}
