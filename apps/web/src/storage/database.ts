import { openDB, type IDBPDatabase } from 'idb';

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
}>;

let database: Promise<Database> | undefined;

export async function openDatabase(): Promise<Database> {
  try {
    return await (database ??= openDB('triptych', 2, {
      upgrade(db, from) {
        if (from < 1) {
          db.createObjectStore('saves');
          db.createObjectStore('history');
        }
        if (from < 2) db.createObjectStore('packs');
      },
      // A later release in another tab cannot open the database until this one lets go.
      blocking() {
        void database?.then((db) => db.close());
        database = undefined;
      },
    }));
  } catch (error) {
    database = undefined;
    throw error;
  }
}
