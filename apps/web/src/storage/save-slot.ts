import type { Save } from '@game/kernel';
import { openDatabase } from './database.ts';

/** `stale`: another tab has saved since. `failed`: storage is full or blocked. */
export type SaveState = 'saved' | 'saving' | 'stale' | 'failed';

/** This visit's last save of each slot that storage did not take. */
const unwritten = new Map<string, Save>();

/** A slot's newest save, written or not. It is whatever was stored, so it may be damaged. */
export async function latestSave(slot: string): Promise<unknown> {
  return unwritten.get(slot) ?? (await new SaveSlot(slot).read());
}

/** One autosave. Each write is a transaction, so a failed one leaves the last good save. */
export class SaveSlot {
  private revision = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly name: string) {}

  /** With storage blocked there is nothing to read, and the first write will say so. */
  async read(): Promise<unknown> {
    try {
      const stored = await (await openDatabase()).get('saves', this.name);
      this.revision = stored?.revision ?? 0;
      return unwritten.get(this.name) ?? stored?.save;
    } catch {
      return unwritten.get(this.name);
    }
  }

  /** Writes happen in the order asked for. */
  write(save: Save): Promise<SaveState> {
    const done = this.queue.then(() => this.put(save));
    this.queue = done;
    return done;
  }

  private async put(save: Save): Promise<SaveState> {
    try {
      const transaction = (await openDatabase()).transaction('saves', 'readwrite');
      // Also awaited below. This keeps an early exit from leaving its rejection unhandled.
      transaction.done.catch(() => undefined);
      const stored = await transaction.store.get(this.name);
      if (stored && stored.revision !== this.revision) return 'stale';
      await transaction.store.put({ revision: this.revision + 1, save }, this.name);
      await transaction.done;
      this.revision++;
      unwritten.delete(this.name);
      return 'saved';
    } catch {
      unwritten.set(this.name, save);
      return 'failed';
    }
  }
}
