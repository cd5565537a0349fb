import { createContext, type CSSProperties } from 'react';

/** CSS variables by name, such as `{ '--color-accent': '#3df0d0' }`. */
export type Theme = Readonly<Record<`--${string}`, string>>;

/** Portals are outside their game's element, so they take its theme from here. */
export const ThemeContext = createContext<Theme>({});

export const styleOf = (theme: Theme | undefined): CSSProperties => ({ ...theme });
