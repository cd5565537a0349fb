// A closing page is given no time for IndexedDB, so its last changes go to local storage, which
// writes at once. That is too small for a long replay, so it holds only what the stored save lacks.
import { StoredFormat, type Replay, type Save } from '@game/kernel';
import { field } from '@game/kernel/engine';
import type { StoredSave } from './database.ts';
import { site } from './site.ts';

const FORMAT = new StoredFormat('journal');

const FIELDS = {
  revision: field.int(),
  /** The revisions of the stored save that it can follow. */
  follows: field.list(field.int()),
  /** How many of the stored replay's actions come before its own. */
  shared: field.int({ min: 0 }),
  save: field.json(),
};

const keyOf = (slot: string): string => `${site().storage}.journal.${slot}`;

/** How many actions a stored save's replay, which may be damaged, begins with as this one does. */
function sharedActions(stored: unknown, replay: Replay): number {
  const { actions, hashes } = (stored as { replay?: Partial<Replay> } | undefined)?.replay ?? {};
  const first = replay.actions.findIndex(
    (action, index) =>
      hashes?.[index] !== replay.hashes[index] ||
      (actions?.[index] !== action && JSON.stringify(actions?.[index]) !== JSON.stringify(action)),
  );
  return first < 0 ? replay.actions.length : first;
}

/** `earlier` has each save that storage may hold, by revision. */
export function writeJournal(
  slot: string,
  revision: number,
  save: Save,
  earlier: ReadonlyMap<number, unknown>,
): void {
  const { replay } = save;
  const shared = Math.min(...[...earlier.values()].map((each) => sharedActions(each, replay)));
  const rest = { actions: replay.actions.slice(shared), hashes: replay.hashes.slice(shared) };
  const journal = {
    format: FORMAT.version,
    revision,
    follows: [...earlier.keys()],
    shared,
    save: { ...save, replay: { ...replay, ...rest } },
  };
  try {
    localStorage.setItem(keyOf(slot), JSON.stringify(journal));
  } catch {
    // The write to IndexedDB that follows may still get through.
  }
}

/** The slot's newest save: the stored one, carried on by the journal if that follows it. */
export function withJournal(slot: string, stored: StoredSave | undefined): StoredSave | undefined {
  try {
    const text = localStorage.getItem(keyOf(slot));
    if (text === null) return stored;
    const journal = FORMAT.read(FIELDS, JSON.parse(text));
    const { revision, follows, shared } = journal;
    if (!follows.includes(stored?.revision ?? 0)) return stored;
    if (shared === 0) return { revision, save: journal.save };
    const [before, save] = [stored?.save, journal.save] as [Save, Save];
    const actions = [...before.replay.actions.slice(0, shared), ...save.replay.actions];
    const hashes = [...before.replay.hashes.slice(0, shared), ...save.replay.hashes];
    return { revision, save: { ...save, replay: { ...save.replay, actions, hashes } } };
  } catch {
    return stored;
  }
}

/** Drops the journal, unless it is newer than this revision, which has been stored. */
export function clearJournal(slot: string, stored: number): void {
  try {
    const text = localStorage.getItem(keyOf(slot));
    if (text !== null && FORMAT.read(FIELDS, JSON.parse(text)).revision <= stored)
      localStorage.removeItem(keyOf(slot));
  } catch {
    // What cannot be read is left as it is.
  }
}
