import { plainText, printable, type Language, type Phrase } from '@game/kernel';
import { Chronicle, type Saga, type SagaEvent } from '@game/rpg-engine';
import type { Colors, Terminal } from '../terminal/terminal.ts';

export interface Note {
  readonly event: SagaEvent;
  readonly line: (language: Language) => Phrase;
}

const ACTIONS_KEPT = 300;

function paintOf(colors: Colors, event: SagaEvent): (text: string) => string {
  switch (event.type) {
    case 'hit':
      return event.who === 0 ? colors.red : colors.cyan;
    case 'battleEnded':
      return colors.bold;
    case 'levelGained':
    case 'skillLearnt':
    case 'awakened':
    case 'brokeThrough':
    case 'codexFilled':
    case 'questDone':
    case 'bountyDone':
    case 'dungeonCleared':
      return colors.green;
    case 'gearGained':
    case 'itemGained':
    case 'lairFound':
      return colors.yellow;
    default:
      return String;
  }
}

/** Notes run together as a paragraph, with what matters in colour. */
export function tell({ colors, language }: Terminal, notes: readonly Note[]): string {
  return notes
    .map(({ event, line }) => paintOf(colors, event)(printable(plainText(line(language))).trim()))
    .join(' ');
}

const TELLING = new Set<SagaEvent['type']>(['hit', 'dodged', 'fell', 'summoned', 'fleeFailed']);

/** For few rows: of a battle that ended, what came of it, and of a round, the blows. */
export function gist(notes: readonly Note[]): readonly Note[] {
  const end = notes.findIndex(({ event }) => event.type === 'battleEnded');
  if (end >= 0) return notes.slice(end);
  const blows = notes.filter(({ event }) => TELLING.has(event.type));
  return blows.length > 0 ? blows : notes;
}

/** What has happened since the game was opened. */
export class Diary {
  /** One list for each action, the oldest first. */
  readonly actions: Note[][] = [];
  /** What the last key brought about. */
  news: Note[] = [];
  private readonly chronicle: Chronicle;

  constructor(game: Saga) {
    this.chronicle = new Chronicle(game, game.view().battle?.enemies);
  }

  record(events: readonly SagaEvent[]): Note[] {
    const notes = events.flatMap((event) => {
      const line = this.chronicle.note(event);
      return line ? [{ event, line }] : [];
    });
    this.actions.push(notes);
    if (this.actions.length > ACTIONS_KEPT) this.actions.shift();
    return notes;
  }
}
