import { Suspense, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { guardTaps } from '../components/tap-guard.ts';
import { useLanguageTag } from '../settings/language.ts';
import { LanguageWarning } from '../settings/LanguageWarning.tsx';
import { openSettings } from '../settings/settings.ts';
import { openSite, type Site } from '../storage/site.ts';
import { styleOf, ThemeContext, type Theme } from './theme.ts';

export interface ShellProps extends Partial<Site> {
  readonly theme?: Theme;
  readonly className?: string;
  readonly children?: ReactNode;
}

const NO_THEME = {};

/** What every screen and part must be inside: the reach of the CSS, the settings and the language. */
export function Shell({
  storage,
  packList,
  theme = NO_THEME,
  className = '',
  children,
}: ShellProps): ReactElement {
  const [ready, setReady] = useState(false);
  // In an effect, so that a server can render the page around it.
  useEffect(() => {
    openSite({ storage, packList });
    guardTaps();
    void openSettings().then(() => setReady(true));
  }, [storage, packList]);
  return (
    <div lang={useLanguageTag()} className={`triptych ${className}`} style={styleOf(theme)}>
      {ready && (
        <ThemeContext value={theme}>
          <Suspense>{children}</Suspense>
          <LanguageWarning />
        </ThemeContext>
      )}
    </div>
  );
}
