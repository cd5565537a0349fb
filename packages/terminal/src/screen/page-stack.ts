import { keyAt } from './menu.ts';
import type { Page, PageOf } from './page.ts';

interface Opened<S, A> {
  readonly page: PageOf<S, A>;
  /** The key that opened it. */
  readonly key?: string;
  cursor: number;
}

const SCROLLS = new Map(
  Object.entries({ up: -1, down: 1, pageup: -10, pagedown: 10, space: 10, home: -1e6, end: 1e6 }),
);

const BACK_KEYS = ['b', 'escape', 'backspace'];

/** The pages that lie open over a home page, each with its cursor. */
export class PageStack<S, A> {
  onOpen: () => void = () => undefined;
  private readonly home: Opened<S, A>;
  private opened: Opened<S, A>[] = [];

  constructor(home: PageOf<S, A>) {
    this.home = { page: home, cursor: 0 };
  }

  get atHome(): boolean {
    return this.opened.length === 0;
  }

  /** The key that opened the lowest of the open pages, if a key did. */
  get openedBy(): string | undefined {
    return this.opened[0]?.key;
  }

  get top(): Opened<S, A> {
    return this.opened.at(-1) ?? this.home;
  }

  current(scene: S): Page<S, A> {
    return this.top.page(scene);
  }

  open(page: PageOf<S, A>): void {
    this.onOpen();
    this.opened.push({ page, cursor: 0 });
  }

  /** A key's page takes the place of all others, and the same key closes it. */
  toggle(key: string, page: PageOf<S, A>): void {
    this.onOpen();
    this.opened = this.top.key === key ? [] : [{ page, key, cursor: 0 }];
  }

  goHome(keepCursor = false): void {
    this.opened = [];
    if (!keepCursor) this.home.cursor = 0;
  }

  /** Moves, scrolls or picks. Returns false for a key that has no use here. */
  press(key: string, scene: S, onPick: (action: A, scene: S) => void): boolean {
    const { items = [] } = this.current(scene);
    const { top } = this;
    const scroll = SCROLLS.get(key);
    if (items.length > 0) top.cursor = Math.min(top.cursor, items.length - 1);
    if (items.length > 0 && (key === 'up' || key === 'down'))
      top.cursor = (top.cursor + items.length + (scroll ?? 0)) % items.length;
    else if (scroll !== undefined) top.cursor = Math.max(0, top.cursor + scroll);
    else if (BACK_KEYS.includes(key) || (items.length === 0 && key === 'return')) this.opened.pop();
    else {
      const index = key === 'return' ? top.cursor : items.map(keyAt).indexOf(key);
      const item = items[index];
      if (!item) return false;
      top.cursor = index;
      if (item.open) this.open(item.open);
      else if (item.closes) this.opened.pop();
      else if (item.pick !== undefined) onPick(item.pick, scene);
    }
    return true;
  }
}
