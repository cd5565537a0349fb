import type { Paragraph } from '../output/layout.ts';
import type { MenuEntry } from './menu.ts';

/** A move among pages that are drawn from a scene `S`. */
export type Navigation<S, A> =
  { readonly type: 'open'; readonly page: PageOf<S, A> } | { readonly type: 'back' };

export interface Item<S, A> extends MenuEntry {
  /** One of a game's actions, or another page. Without either, picking it only moves the cursor there. */
  readonly pick?: A | Navigation<S, A>;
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
    ...[text, ...more].flatMap((line) =>
      line ? [typeof line === 'string' ? (['    ', line] as const) : line] : [],
    ),
  ]);
  return { ...page, text: [...text, ...entries] };
}
