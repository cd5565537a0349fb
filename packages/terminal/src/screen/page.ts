import { indented, type Paragraph } from '../output/layout.ts';
import type { MenuEntry } from './menu.ts';

/** An entry of a menu that is drawn from a scene `S`. Unless it does one of these, picking it only moves the cursor. */
export interface Item<S, A> extends MenuEntry {
  /** The game's action that it takes. */
  readonly pick?: A;
  /** The page that it opens. */
  readonly open?: PageOf<S, A>;
  /** Whether it closes its own page. */
  readonly closes?: boolean;
}

/** A menu, or without items something to read, which scrolls. */
export interface Page<S, A> {
  readonly title?: string;
  /** Lines above the text that are drawn to fit, and never wrapped. */
  readonly picture?: readonly string[];
  readonly text?: readonly Paragraph[];
  readonly items?: readonly Item<S, A>[];
  /** Whether it stays open after an action, as a shop does. */
  readonly stays?: boolean;
}

/** Made afresh for each drawing, so that it follows the game and the language. */
export type PageOf<S, A> = (scene: S) => Page<S, A>;

/** A page's menu as text, for reading all of what a small terminal cuts short. */
export function inFull<S, A>({ items = [], text = [], ...page }: Page<S, A>): Page<S, A> {
  const entries = items.flatMap(({ label, text = '', more = [] }) => [
    label,
    ...indented([text, ...more].filter(Boolean), '    '),
  ]);
  return { ...page, text: [...text, ...entries] };
}
