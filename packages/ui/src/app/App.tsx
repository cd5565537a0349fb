import {
  createElement,
  Suspense,
  useEffect,
  useMemo,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLanguage } from '../settings/language.ts';
import { Crash } from './Crash.tsx';
import { Loading } from './Loading.tsx';
import { screenFor, type ScreenId } from '../../../../apps/web/src/screens.ts';

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** Addresses are `#/SCREEN?QUERY`, which needs nothing of the server. */
export function App(): ReactElement {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const [path = '', search] = hash.replace(/^#\/?/, '').split('?');
  const query = useMemo(() => new URLSearchParams(search), [search]);
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
  }, [language]);

  return (
    <ErrorBoundary
      resetKeys={[path]}
      fallbackRender={({ error }) => <Crash error={error} slot={path} />}
    >
      <Suspense fallback={<Loading />}>
        {createElement(screenFor(path as ScreenId), { query })}
      </Suspense>
    </ErrorBoundary>
  );
}
