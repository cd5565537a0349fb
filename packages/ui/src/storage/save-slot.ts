import type { Save } from '@game/kernel';
import { withDatabase, type StoredSave } from './database.ts';
import { clearJournal, withJournal, writeJournal } from './journal.ts';

/** `stale`: another tab has saved since. `failed`: storage is full or blocked. */
export type Written = 'saved' | 'stale' | 'failed';

/** A save on its way to storage. */
export interface Revision extends StoredSave {
  readonly save: Save;
}

/** A game's stored save. Each write is a transaction, so a failed one leaves the last good save. */
export class SaveSlot {
  private constructor(
    readonly name: string,
    /** Whatever was stored, so it may be damaged. */
    readonly found: unknown,
    /** The saves that the game in hand comes from, by revision. Any other in storage is another tab's. */
    private readonly own: Map<number, unknown>,
    private last = Math.max(...own.keys()),
  ) {}

  /** With storage blocked there is nothing to read, and the first write will say so. */
  static async open(name: string): Promise<SaveSlot> {
    const stored = await withDatabase((db) => db.get('saves', name)).catch(() => undefined);
    const newest = withJournal(name, stored);
    const own = [stored, newest].map((each) => [each?.revision ?? 0, each?.save] as const);
    return new SaveSlot(name, newest?.save, new Map(own));
  }

  /** Numbers a save. By the clock, so that two tabs do not give the same number. */
  revise(save: Save): Revision {
    this.last = Math.max(this.last + 1, Date.now());
    return { revision: this.last, save };
  }

  /** Keeps a revision before it returns, for a page that may be about to close. */
  writeAtOnce({ revision, save }: Revision): void {
    const earlier = new Map([...this.own].filter(([each]) => each < revision));
    writeJournal(this.name, revision, save, earlier);
    this.own.set(revision, save);
  }

  /** One at a time. */
  async write(next: Revision): Promise<Written> {
    const { name, own } = this;
    const journalled = own.has(next.revision);
    own.set(next.revision, next.save);
    try {
      const written = await withDatabase(async (db) => {
        const { store, done } = db.transaction('saves', 'readwrite');
        // Also awaited below. This keeps an early exit from leaving its rejection unhandled.
        done.catch(() => undefined);
        const newest = withJournal(name, await store.get(name));
        if (newest && !own.has(newest.revision)) return false;
        await store.put(next, name);
        await done;
        return true;
      });
      if (!written) return 'stale';
    } catch {
      if (!journalled) own.delete(next.revision);
      return 'failed';
    }
    for (const revision of own.keys()) if (revision < next.revision) own.delete(revision);
    clearJournal(name, next.revision);
    return 'saved';
  }
}
