// What a host shows of a game of several seats.
import type { Game } from '../game/game.ts';
import { m } from '../messages/index.ts';
import { sayPlain } from '../text/say.ts';
import type { Language } from '../text/text.ts';
import type { GameParts, StartChoice } from './module.ts';

type Options = Readonly<Record<string, unknown>>;

/** One thing to ask before a game. */
export interface ChoiceMenu {
  readonly option: string;
  /** Set if the module's own value of the option is a list by seat. Each seat then has a menu. */
  readonly seat: number | undefined;
  readonly choices: readonly StartChoice[];
  /** Its value in some start options. */
  read(options: Options | undefined): unknown;
  /** The option's whole value, once this is chosen. */
  write(options: Options | undefined, value: unknown): unknown;
}

export function choiceMenus({
  engine: { seats = 1 },
  choices: all = {},
  options: usual,
}: Pick<GameParts, 'engine' | 'choices' | 'options'>): ChoiceMenu[] {
  return Object.entries(all).flatMap(([option, choices]): ChoiceMenu[] => {
    const own = usual?.[option];
    if (seats === 1 || !Array.isArray(own)) {
      const read = (options?: Options): unknown => options?.[option];
      return [{ option, seat: undefined, choices, read, write: (_options, value) => value }];
    }
    const listIn = (options?: Options): unknown[] | undefined =>
      Array.isArray(options?.[option]) ? options[option] : undefined;
    return own.map((first, seat) => ({
      ...{ option, seat, choices },
      read: (options) => listIn(options)?.[seat],
      write: (options, value) => (listIn(options) ?? own).with(seat, value ?? first),
    }));
  });
}

/** Whose turn it is, or how the game ended. Nothing for a game of one seat. */
export function seatStatus(
  { seats = 1 }: GameParts['engine'],
  game: Game,
  language: Language,
): string | undefined {
  if (seats === 1) return undefined;
  if (game.outcome() === 'ongoing')
    return sayPlain(m.seats.toMove, language, { seat: game.toMove?.() ?? 0 });
  const payoffs = game.results?.() ?? [];
  const seat = payoffs.indexOf(Math.max(...payoffs));
  const isDraw = payoffs.lastIndexOf(payoffs[seat] as number) !== seat;
  return sayPlain(isDraw ? m.seats.draw : m.seats.wins, language, { seat });
}

/** A menu's label, with its seat if it has one. */
export function menuLabel({ seat }: ChoiceMenu, label: string, language: Language): string {
  return seat === undefined ? label : sayPlain(m.seats.menu, language, { label, seat });
}
