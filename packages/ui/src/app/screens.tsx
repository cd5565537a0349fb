// Each screen's code is fetched when it is first opened.
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { TrialProps } from '../game/trial.ts';
import type { HostedGame } from '../host/host.ts';
import { Themed } from '../host/Themed.tsx';
import { Crash } from './Crash.tsx';
import { Loading } from './Loading.tsx';

const Played = lazy(async () => ({ default: (await import('../game/GameScreen.tsx')).GameScreen }));
const Tried = lazy(async () => ({
  default: (await import('../game/TrialScreen.tsx')).TrialScreen,
}));

/** Stands in for a screen while it loads, and if it throws. `slot` is where its game saves. */
export function Guarded({ slot, children }: { slot: string; children: ReactNode }): ReactElement {
  return (
    <ErrorBoundary
      resetKeys={[slot]}
      fallbackRender={({ error }) => <Crash error={error} slot={slot} />}
    >
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </ErrorBoundary>
  );
}

export function GameScreen(props: { entry: HostedGame; query: URLSearchParams }): ReactElement {
  return (
    <Themed theme={props.entry.theme}>
      <Played key={props.entry.id} {...props} />
    </Themed>
  );
}

/** A game under packs and options of the caller's choosing. It touches no save and no history. */
export function TrialScreen(props: TrialProps & { entry: HostedGame }): ReactElement {
  return (
    <Themed theme={props.entry.theme}>
      <Suspense fallback={<Loading />}>
        <Tried {...props} />
      </Suspense>
    </Themed>
  );
}
