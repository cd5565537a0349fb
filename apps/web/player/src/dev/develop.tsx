// The player of `game dev`. A run is saved at each action, so a reload goes on with it.
import { DevProblem, Shell, type GameKit } from '@game/ui';
import { lazy, useSyncExternalStore, type ReactNode } from 'react';
import type { Site } from '../game.ts';
import { play, root } from '../play.tsx';
import { anyEngine } from './engines.ts';

interface News {
  /** Of the last version that loaded. */
  readonly stamp?: string;
  readonly problem?: string;
}

const Lab = lazy(() => import('./Lab.tsx'));

async function screens(site: Site): Promise<GameKit> {
  if (site.module) return (await import('../screens/own.ts')).ownScreens(site);
  return ((await import(`../screens/${site.game}.ts`)) as { default: GameKit }).default;
}

export function develop(): void {
  const events = new EventSource('./dev/events');
  let news: News | undefined;
  const subscribe = (notify: () => void): (() => void) => {
    events.addEventListener('message', notify);
    return () => events.removeEventListener('message', notify);
  };
  function Problem(): ReactNode {
    const { stamp, problem } = useSyncExternalStore(subscribe, () => news) ?? {};
    return problem && <DevProblem text={problem} none={!stamp} />;
  }
  events.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const before = news;
    news = JSON.parse(data) as News;
    if (before) return before.stamp === news.stamp || location.reload();
    if (news.stamp) return play({ engine: anyEngine, screens, Lab, children: <Problem /> });
    root.render(
      <Shell className="triptych-app">
        <Problem />
      </Shell>,
    );
  });
}
