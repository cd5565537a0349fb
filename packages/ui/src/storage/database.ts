import { openDB, type IDBPDatabase } from 'idb';
import { site } from './site.ts';

export interface StoredSave {
  /** Rises with each write, so a tab can tell that another has written since it read. */
  readonly revision: number;
  readonly save: unknown;
}

export interface PastRun {
  readonly game: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** Whatever was stored, so they may be damaged or from a later release. */
  readonly record: unknown;
  readonly replay: unknown;
}

type Database = IDBPDatabase<{
  saves: { key: string; value: StoredSave };
  history: { key: string; value: PastRun };
  packs: { key: string; value: unknown };
  experiments: { key: string; value: unknown };
}>;

let connection: Promise<Database> | undefined;

function disconnect(from: Promise<Database>): void {
  if (connection === from) connection = undefined;
  from.then((db) => db.close()).catch(() => undefined);
}

function connect(): Promise<Database> {
  const opening: Promise<Database> = openDB(site().storage, 3, {
    upgrade(db, from) {
      if (from < 1) {
        db.createObjectStore('saves');
        db.createObjectStore('history');
      }
      if (from < 2) db.createObjectStore('packs');
      if (from < 3) db.createObjectStore('experiments');
    },
    // A later release in another tab cannot open the database until this one lets go.
    blocking: () => disconnect(opening),
  });
  return opening;
}

/**
 * Browsers close the connection of a background tab, not always with an event, so work that fails is
 * tried once more on a new one. It must be safe to repeat. Throws if storage is full or blocked.
 */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  const attempt = async (): Promise<T> => {
    const used = (connection ??= connect());
    try {
      return await work(await used);
    } catch (error) {
      disconnect(used);
      throw error;
    }
  };
  return attempt().catch(attempt);
}

let askedToPersist = false;

/** Asks the browser not to evict the site's storage. Some ask the player, so it is done once a visit. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // There is no `storage` on a site served without HTTPS.
  navigator.storage?.persist().catch(() => undefined);
}
