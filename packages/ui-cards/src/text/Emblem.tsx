import { Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { artOf, type Pictured } from './plain-art.ts';

interface Props {
  readonly look: Pictured;
  readonly moving?: boolean;
  readonly className?: string;
}

/** A definition's drawing, in its own colour. */
export function Emblem({ look, moving, className }: Props): ReactElement {
  return (
    <Picture
      art={artOf(look)}
      icon={look.icon}
      paint={`linear-gradient(#fffaf0 5%, ${look.color ?? '#f3c969'} 70%)`}
      moving={moving}
      className={className}
    />
  );
}
