import { createHash } from 'node:crypto';
import { InputError } from '@game/kernel';
import type { Game, LoadedGame, Replay, RunRecord, Session, Text } from '@game/kernel';
import { field, inEachLanguage, readInput } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import type { TerminalHost } from '../output/terminal.ts';
import { dataFile } from '../storage/data-file.ts';
import { appendLine, readLines } from '../storage/lines.ts';
import { reasonOf } from '../storage/read-file.ts';

export interface HistoryEntry {
  /** A hash of the seed, the options and the first `actions` actions. */
  readonly id: string;
  readonly actions: number;
  /** The abandoned runs that this one took up again, from their backups. */
  readonly replaces: readonly string[];
  readonly date: string;
  readonly record: RunRecord;
}

const entryField = field.object({
  id: field.string(),
  actions: field.int({ min: 0 }),
  replaces: field.list(field.string()),
  date: field.string(),
  record: field.json(),
});

function readEntry({ history }: LoadedGame, line: string): HistoryEntry[] {
  try {
    const entry = readInput(entryField, JSON.parse(line));
    return [{ ...entry, record: history.read(entry.record) }];
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof InputError) return [];
    throw error;
  }
}

function idOf({ seed, options, actions }: Replay, count: number): string {
  const played = JSON.stringify([seed, options, actions.slice(0, count)]);
  return createHash('sha256').update(played).digest('hex').slice(0, 16);
}

/** Every run that has ended. */
export class History<G extends Game> {
  /** Why the last run could not be added. */
  problem: Text | undefined = undefined;
  readonly path: string;

  constructor(
    host: TerminalHost,
    private readonly game: LoadedGame<G>,
  ) {
    this.path = dataFile(host, game, '-history.jsonl');
  }

  /** The oldest first. Lines that are damaged, or from a later release, are only counted. */
  read(): { entries: HistoryEntry[]; unreadable: number } {
    const lines = readLines(this.path);
    const all = lines.flatMap((line) => readEntry(this.game, line));
    const replaced = new Set(all.flatMap(({ replaces }) => replaces));
    const byId = new Map(all.map((entry) => [entry.id, entry]));
    return {
      entries: [...byId.values()].filter(({ id }) => !replaced.has(id)),
      unreadable: lines.length - all.length,
    };
  }

  /** The records of all runs but this one, or this one as it once stood. */
  beside(session: Session<G> | undefined): RunRecord[] {
    const replay = session?.replay();
    const isIt = ({ id, actions, record }: HistoryEntry): boolean =>
      record.seed === replay?.seed && id === idOf(replay, actions);
    return this.read().entries.flatMap((entry) => (isIt(entry) ? [] : [entry.record]));
  }

  /** Adds a run unless it is there already. One that is still going counts as abandoned. */
  add(session: Session<G>): void {
    const replay = session.replay();
    const actions = replay.actions.length;
    const id = idOf(replay, actions);
    const record = this.game.history.record(session);
    if (!record) return;
    try {
      const related = this.read().entries.filter((entry) => entry.record.seed === replay.seed);
      if (related.some((entry) => entry.id === id)) return;
      const replaces = related
        .filter(
          (entry) =>
            entry.record.outcome === 'abandoned' && entry.id === idOf(replay, entry.actions),
        )
        .map((entry) => entry.id);
      const entry: HistoryEntry = { id, actions, replaces, date: new Date().toISOString(), record };
      appendLine(this.path, entry);
      this.problem = undefined;
    } catch (error) {
      this.problem = inEachLanguage(m.history.notAdded, { reason: reasonOf(error) });
    }
  }
}
