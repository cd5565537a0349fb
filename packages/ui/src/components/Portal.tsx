import { FloatingPortal } from '@floating-ui/react';
import { use, type ReactElement, type ReactNode } from 'react';
import { styleOf, ThemeContext } from '../host/theme.ts';
import { useLanguageTag } from '../settings/language.ts';

/** Puts something over the whole page, with the styles of the screen that it belongs to. */
export function Portal({ children }: { children: ReactNode }): ReactElement {
  return (
    <FloatingPortal>
      <div
        lang={useLanguageTag()}
        className="triptych triptych-portal"
        style={styleOf(use(ThemeContext))}
      >
        {children}
      </div>
    </FloatingPortal>
  );
}
