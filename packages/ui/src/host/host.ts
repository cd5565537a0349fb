import type { GameEntry, Text } from '@game/kernel';
import { createContext, use, type ComponentType } from 'react';
import type { Pictures } from '../components/Picture.tsx';
import type { Soundtrack } from '../effects/music.ts';
import type { GameKit } from '../game/kit.ts';
import type { Theme } from './theme.ts';

/** A game's module, with how it looks in a browser. */
export interface HostedGame extends GameEntry {
  /** Fetched when the game is opened. Without them it gets plain ones. */
  screens?(): Promise<GameKit>;
  /** What its content names as `art` and `icon`. */
  pictures?(): Promise<Pictures>;
  /** Fetched when music is first wanted, and so never while it is off. */
  readonly music?: () => Promise<Soundtrack>;
  /** Fills its panel on the home screen, so it should import none of the game's code. */
  readonly Poster?: ComponentType;
  /** An emoji that stands for it, as in the Lab's picker. */
  readonly emblem?: string;
  readonly theme?: Theme;
}

export interface Host {
  readonly games: readonly HostedGame[];
  /** Whether screens have addresses. A game inside another page has none to link to. */
  readonly routed: boolean;
}

export const HostContext = createContext<Host>({ games: [], routed: false });

export function useHost(): Host {
  return use(HostContext);
}

export function titleOf({ id, title }: GameEntry): Text {
  return title ?? id;
}
