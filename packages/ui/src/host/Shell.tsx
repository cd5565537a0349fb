import {
  Suspense,
  useEffect,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { guardTaps } from '../components/tap-guard.ts';
import { useLanguageTag } from '../settings/language.ts';
import { LanguageWarning } from '../settings/LanguageWarning.tsx';
import { openSettings } from '../settings/settings.ts';
import { openSite, type Site } from '../storage/site.ts';
import { ThemeContext, type Theme } from './theme.ts';

export interface ShellProps extends Partial<Site> {
  readonly theme?: Theme;
  readonly className?: string;
  readonly style?: CSSProperties;
  readonly children?: ReactNode;
}

/** What every screen and part must be inside: the reach of the CSS, the settings and the language. */
export function Shell({
  storage,
  packList,
  languages,
  drawings,
  theme = {},
  className = '',
  style,
  children,
}: ShellProps): ReactElement {
  const [ready, setReady] = useState(false);
  // In an effect, so that a server can render the page around it.
  useEffect(() => {
    openSite({ storage, packList, languages, drawings });
    guardTaps();
    void openSettings().then(() => setReady(true));
  }, [storage, packList, languages, drawings]);
  return (
    <div lang={useLanguageTag()} className={`triptych ${className}`} style={{ ...theme, ...style }}>
      {ready && (
        <ThemeContext value={theme}>
          <Suspense>{children}</Suspense>
          <LanguageWarning />
        </ThemeContext>
      )}
    </div>
  );
}
