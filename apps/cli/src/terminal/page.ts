import type { Paragraph } from './layout.ts';
import type { MenuEntry } from './menu.ts';

/** What picking an item does: one of a game's actions `A`, or a move among pages drawn from its scene `S`. */
export type Pick<S, A> =
  A | { readonly type: 'open'; readonly page: PageOf<S, A> } | { readonly type: 'back' };

export interface Item<S, A> extends MenuEntry {
  /** Without one, picking it only moves the cursor there. */
  readonly pick?: Pick<S, A>;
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
