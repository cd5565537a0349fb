import type { EventOf, Game, Language, LoadedGame, Phrase, PlayedStep } from '@game/kernel';
import type { Color, Terminal } from '../output/terminal.ts';

/** How a game's events are shown. */
export interface LogStyle<Event> {
  colorOf?(event: Event): Color | undefined;
  /** Where an action's events turn to the result of a battle that it ended, or -1. */
  resultAt?(events: readonly Event[]): number;
  /** Whether an event is kept when rows are few, as a hit is. */
  isMajor?(event: Event): boolean;
}

export interface LogSetup<G extends Game> {
  readonly game: LoadedGame<G>;
  readonly logStyle?: LogStyle<EventOf<G>>;
}

export interface LogLine<Event> {
  readonly event: Event;
  readonly text: string;
}

/** What one action did, in whichever language the terminal has when it is read. */
export class LogEntry<G extends Game> {
  private readonly described = new Map<Language, readonly Phrase[]>();

  constructor(
    private readonly terminal: Terminal,
    private readonly setup: LogSetup<G>,
    private readonly step: PlayedStep<G>,
  ) {}

  /** One for each event. The text of a minor one is empty. */
  lines(): LogLine<EventOf<G>>[] {
    const { terminal, described, step } = this;
    const { language } = terminal;
    const phrases = described.get(language) ?? this.setup.game.describeEvents(step, language);
    described.set(language, phrases);
    return step.events.map((event, index) => ({
      event,
      text: terminal.plain(phrases[index] ?? []).trim(),
    }));
  }

  /** Its lines as one paragraph. */
  whole(): string {
    return this.paragraph(this.lines());
  }

  /** For few rows: the result of a battle that ended, or else the major events. */
  brief(): string {
    const { logStyle } = this.setup;
    const lines = this.lines();
    const result = logStyle?.resultAt?.(this.step.events) ?? -1;
    const kept =
      result >= 0 ? lines.slice(result) : lines.filter(({ event }) => logStyle?.isMajor?.(event));
    return this.paragraph(kept.length > 0 ? kept : lines);
  }

  private paragraph(lines: readonly LogLine<EventOf<G>>[]): string {
    const paint = ({ event, text }: LogLine<EventOf<G>>): string => {
      const color = this.setup.logStyle?.colorOf?.(event);
      return color ? this.terminal.colors[color](text) : text;
    };
    return lines
      .filter(({ text }) => text)
      .map(paint)
      .join(' ');
  }
}
