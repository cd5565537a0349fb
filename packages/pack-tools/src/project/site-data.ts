import type { Language, Text } from '@game/kernel';

/** `game.json`: all that the player needs of a game besides code. Addresses are from the site's root. */
export interface SiteData {
  readonly id: string;
  /** The engine's. */
  readonly game: string;
  readonly title: Text;
  readonly tagline?: Text;
  readonly credits?: Text;
  readonly languages: readonly Language[];
  /** CSS variables. */
  readonly theme: Readonly<Record<`--${string}`, string>>;
  /** Addresses, by the family that the theme names. */
  readonly fonts: Readonly<Record<string, string>>;
  /** Addresses, by a definition's `art` or `sound`. */
  readonly media: Readonly<Record<string, string>>;
  readonly picture?: string;
  readonly icon: string;
  /** A key of `media`. */
  readonly music?: string;
  readonly packs: readonly {
    readonly file: string;
    readonly data?: unknown;
    readonly module?: string;
  }[];
  /** The addresses of a game's own code. */
  readonly module?: string;
  readonly screens?: string;
  /** Only while the game is being written, for the Lab. */
  readonly targets?: unknown;
}
