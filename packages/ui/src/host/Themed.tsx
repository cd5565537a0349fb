import { use, type ReactElement, type ReactNode } from 'react';
import { styleOf, ThemeContext, type Theme } from './theme.ts';

/** A screen in a theme of its own, which its dialogs and tooltips take too. */
export function Themed({ theme, children }: { theme?: Theme; children: ReactNode }): ReactElement {
  return (
    <div className="bg-night font-sans text-ink" style={styleOf(theme)}>
      <ThemeContext value={{ ...use(ThemeContext), ...theme }}>{children}</ThemeContext>
    </div>
  );
}
