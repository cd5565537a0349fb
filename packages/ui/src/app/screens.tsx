// Each screen's code is fetched when it is first opened.
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { TrialProps } from '../game/trial.ts';
import type { HostedGame } from '../host/host.ts';
import type { Theme } from '../host/theme.ts';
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

interface GameProps {
  readonly entry: HostedGame;
  /** What follows the `?` in the address, such as a shared seed. */
  readonly query: URLSearchParams;
  /** Overrides the game's own. */
  readonly theme?: Theme;
}

export function GameScreen({ entry, query, theme }: GameProps): ReactElement {
  return (
    <Themed theme={{ ...entry.theme, ...theme }}>
      <Played key={entry.id} entry={entry} query={query} />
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
