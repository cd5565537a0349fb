import { use, useMemo, type ReactElement, type ReactNode } from 'react';
import { styleOf, ThemeContext, type Theme } from './theme.ts';

/** A screen in a theme of its own, which its dialogs and tooltips take too. */
export function Themed({ theme, children }: { theme?: Theme; children: ReactNode }): ReactElement {
  const outer = use(ThemeContext);
  const merged = useMemo(() => ({ ...outer, ...theme }), [outer, theme]);
  return (
    <div className="bg-night font-sans text-ink" style={styleOf(theme)}>
      <ThemeContext value={merged}>{children}</ThemeContext>
    </div>
  );
}
