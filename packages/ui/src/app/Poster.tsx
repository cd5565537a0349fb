import type { ReactElement } from 'react';
import { Picture } from '../components/Picture.tsx';
import type { HostedGame } from '../host/host.ts';

/** A game's own poster, or a plain one in its colours. It fills a parent that is a size container. */
export function Poster({ entry }: { entry: HostedGame }): ReactElement {
  if (entry.Poster) return <entry.Poster />;
  return (
    <div className="absolute inset-0 -z-10 bg-radial-[at_50%_33%] from-edge to-night to-75%">
      <Picture
        {...(entry.emblem ? { icon: entry.emblem } : { art: 'rolling-dices' })}
        className="absolute top-1/3 left-1/2 -translate-1/2 text-[min(48cqw,38cqh)] text-accent"
      />
    </div>
  );
}
