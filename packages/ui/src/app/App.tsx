import {
  lazy,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type ReactElement,
} from 'react';
import { HostContext, useHost, type Host, type HostedGame } from '../host/host.ts';
import { Shell, type ShellProps } from '../host/Shell.tsx';
import { useLanguageTag } from '../settings/language.ts';
import { Home, type Branding } from './Home.tsx';
import { GameScreen, Guarded } from './screens.tsx';

export interface AppProps extends Branding, Omit<ShellProps, 'className' | 'style'> {
  /** In the order of the home screen. The list is read once. */
  readonly games: readonly HostedGame[];
  /** The screen at `#/lab`. It may be `lazy`. */
  readonly Lab?: ComponentType;
}

const Packs = lazy(async () => ({
  default: (await import('../packs/PacksScreen.tsx')).PacksScreen,
}));
const Dev = lazy(async () => ({ default: (await import('../dev/DevScreen.tsx')).DevScreen }));

function hostOf(games: readonly HostedGame[]): Host {
  const taken = ['packs', 'lab', 'dev'];
  for (const { id } of games) {
    if (!id) throw new Error('Each game needs an "id", as in { id, load }.');
    if (taken.includes(id))
      throw new Error(`The address #/${id} is taken. Give the game another ID.`);
    taken.push(id);
  }
  return { games, routed: true };
}

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** Addresses are `#/SCREEN?QUERY`, which needs nothing of the server. An unknown one leads home. */
function Router({ Lab, ...branding }: Branding & Pick<AppProps, 'Lab'>): ReactElement {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const [path = '', search] = hash.replace(/^#\/?/, '').split('?');
  const query = useMemo(() => new URLSearchParams(search), [search]);
  const language = useLanguageTag();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useEffect(() => {
    // The packs may bring languages.
    import('../storage/served-packs.ts')
      .then(({ packSources }) => packSources())
      .catch(() => undefined);
  }, []);
  const entry = useHost().games.find(({ id }) => id === path);
  const Tool = new Map(Object.entries({ packs: Packs, lab: Lab, dev: Dev })).get(path);
  return (
    <Guarded slot={path}>
      {entry ? (
        <GameScreen entry={entry} query={query} />
      ) : Tool ? (
        <Tool />
      ) : (
        <Home {...branding} hasLab={Lab !== undefined} />
      )}
    </Guarded>
  );
}

/** A whole site: a home screen, the games, their packs and the Lab. It takes the page and its address. */
export function App({
  games,
  storage,
  packList,
  languages,
  drawings,
  theme,
  children,
  ...rest
}: AppProps): ReactElement {
  const [host] = useState(() => hostOf(games));
  return (
    <Shell {...{ storage, packList, languages, drawings, theme }} className="triptych-app">
      <HostContext value={host}>
        <Router {...rest} />
        {children}
      </HostContext>
    </Shell>
  );
}
