import type { EventOf, Game, LoadedGame, Refusal, Text } from '@game/kernel';
import type { Color, Terminal } from '../output/terminal.ts';
import type { MenuEntry } from '../screen/menu.ts';
import type { Page } from '../screen/page.ts';

export type StartOptions = Readonly<Record<string, unknown>>;

/** Asks for one start option. */
export interface Question extends Pick<Page<never, never>, 'title' | 'text'> {
  readonly option: string;
  /** The option's value, if an answer is only a part of it. */
  write?(options: StartOptions, answer: unknown): unknown;
  readonly answers: readonly (MenuEntry & { readonly value: unknown })[];
}

/** A game, with how its runs begin and how its events are shown. */
export interface GameSetup<G extends Game> {
  readonly game: LoadedGame<G>;
  /** The start options that hold unless the player picks others. */
  readonly defaults?: StartOptions;
  /** What to ask before a new run, in order. */
  questions?(terminal: Terminal): readonly Question[];
  describeRefusal?(refusal: Refusal): Text;
  colorOf?(event: EventOf<G>): Color | undefined;
  /** Whether the log keeps an event when rows are few, as it does a hit. */
  isMajor?(event: EventOf<G>): boolean;
  /** Where an action's events turn to the result of a battle that it ended, or -1. */
  resultAt?(events: readonly EventOf<G>[]): number;
}
