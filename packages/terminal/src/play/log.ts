import type { EventOf, Game, Language, Phrase, PlayedStep } from '@game/kernel';
import type { Terminal } from '../output/terminal.ts';
import type { GameSetup } from './setup.ts';

export interface LogLine<Event> {
  readonly event: Event;
  readonly text: string;
}

/** What one action did, in whichever language the terminal has when it is read. */
export class LogEntry<G extends Game> {
  private readonly described = new Map<Language, readonly Phrase[]>();

  constructor(
    private readonly terminal: Terminal,
    private readonly setup: GameSetup<G>,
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
    const { setup } = this;
    const lines = this.lines();
    const result = setup.resultAt?.(this.step.events) ?? -1;
    const kept =
      result >= 0 ? lines.slice(result) : lines.filter(({ event }) => setup.isMajor?.(event));
    return this.paragraph(kept.length > 0 ? kept : lines);
  }

  private paragraph(lines: readonly LogLine<EventOf<G>>[]): string {
    const paint = ({ event, text }: LogLine<EventOf<G>>): string => {
      const color = this.setup.colorOf?.(event);
      return color ? this.terminal.colors[color](text) : text;
    };
    return lines
      .filter(({ text }) => text)
      .map(paint)
      .join(' ');
  }
}
