import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { readRunRecord, recordOf, type Run, type RunRecord } from '@game/battle-engine';
import { InputError, type Replay, type Session, type Text } from '@game/kernel';
import { field, readInput } from '@game/kernel/engine';
import type { Host } from '../host.ts';
import { reasonOf } from '../input/files.ts';
import { homeOf } from '../play/saved-game.ts';
import { LineFile } from '../storage/line-file.ts';

export interface Entry {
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

function readEntry(line: string): Entry[] {
  try {
    const entry = readInput(entryField, JSON.parse(line));
    return [{ ...entry, record: readRunRecord(entry.record) }];
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof InputError) return [];
    throw error;
  }
}

function idOf({ seed, options, actions }: Replay, count: number): string {
  const played = JSON.stringify([seed, options, actions.slice(0, count)]);
  return createHash('sha256').update(played).digest('hex').slice(0, 16);
}

/** Every run that has ended, one to a line, in a file beside the saves. */
export class History {
  /** Why the last run could not be added. */
  problem: Text | undefined = undefined;
  readonly file: LineFile;

  constructor(host: Host) {
    this.file = new LineFile(join(homeOf(host), 'cards-history.jsonl'));
  }

  /** The oldest first. Lines that are damaged, or from a later release, are only counted. */
  read(): { entries: Entry[]; unreadable: number } {
    const lines = this.file.read();
    const all = lines.flatMap(readEntry);
    const replaced = new Set(all.flatMap(({ replaces }) => replaces));
    const byId = new Map(all.map((entry) => [entry.id, entry]));
    return {
      entries: [...byId.values()].filter(({ id }) => !replaced.has(id)),
      unreadable: lines.length - all.length,
    };
  }

  /** Adds a run unless it is there already. One that is still going counts as abandoned. */
  add(session: Session<Run>): void {
    const replay = session.replay();
    const actions = replay.actions.length;
    const id = idOf(replay, actions);
    const record = recordOf(session.view(), replay.seed);
    try {
      const related = this.read().entries.filter((entry) => entry.record.seed === replay.seed);
      if (related.some((entry) => entry.id === id)) return;
      const replaces = related
        .filter(
          (entry) =>
            entry.record.outcome === 'abandoned' && entry.id === idOf(replay, entry.actions),
        )
        .map((entry) => entry.id);
      const entry: Entry = { id, actions, replaces, date: new Date().toISOString(), record };
      this.file.append(JSON.stringify(entry));
      this.problem = undefined;
    } catch (error) {
      const reason = reasonOf(error);
      this.problem = {
        en: `The run is not in the history. ${reason}`,
        zh: `本局未能写入历史记录。${reason}`,
      };
    }
  }
}
