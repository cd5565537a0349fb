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
}>;

let database: Promise<Database> | undefined;

export async function openDatabase(): Promise<Database> {
  try {
    return await (database ??= openDB('triptych', 1, {
      upgrade(db) {
        db.createObjectStore('saves');
        db.createObjectStore('history');
      },
    }));
  } catch (error) {
    database = undefined;
    throw error;
  }
}
