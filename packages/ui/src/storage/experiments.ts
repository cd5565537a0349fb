import { askToPersist, withDatabase } from './database.ts';
import { site } from './site.ts';

let opened: BroadcastChannel | undefined;

const channel = (): BroadcastChannel =>
  (opened ??= new BroadcastChannel(`${site().storage}.experiments`));

/** The Lab's experiments, each under a key of its own. Every method throws if storage is full or blocked. */
export const storedExperiments = {
  /** Whatever was stored, so they may be damaged or from a later release. */
  all: (): Promise<(readonly [key: string, stored: unknown])[]> =>
    withDatabase(async (db) => {
      const { store } = db.transaction('experiments');
      const [keys, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, at) => [key, stored[at]] as const);
    }),

  /** `change` is given what is stored now, since another tab may have changed it. Giving nothing deletes it. */
  async update(key: string, change: (stored: unknown) => unknown): Promise<void> {
    askToPersist();
    await withDatabase(async (db) => {
      const { store, done } = db.transaction('experiments', 'readwrite');
      const write = async (): Promise<unknown> => {
        const next = change(await store.get(key));
        return next === undefined ? store.delete(key) : store.put(next, key);
      };
      await Promise.all([write(), done]);
    });
    channel().postMessage(key);
  },

  onChangeElsewhere(listener: () => void): void {
    channel().addEventListener('message', listener);
    // A page that comes back from the browser's history has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && listener());
  },
};
