import type { ReactNode } from 'react';
import { useHost } from './host.ts';

interface Props {
  /** A game's ID, `packs`, `lab`, or nothing for the home screen. */
  readonly to: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A link to another screen of the app. It is left out where there is no app. */
export function Link({ to, ...rest }: Props): ReactNode {
  return useHost().routed && <a href={`#/${to}`} {...rest} />;
}
