// The experiments that this browser keeps, which all its tabs share.
import { isRecord } from '@game/kernel';
import { readExperiment, writeExperiment, type Experiment } from '@game/lab';
import { randomSeed, storedExperiments } from '@game/ui';
import { create } from 'zustand';

export interface Kept {
  readonly key: string;
  readonly experiment: Experiment;
  /** Storage refused it, so it lasts only as long as this page. */
  readonly unsaved?: boolean;
}

interface State {
  /** The latest first. */
  readonly all: readonly Kept[];
  /** How many are damaged or from a later release. They are left as they are. */
  readonly unreadable: number;
  /** Whether storage refused the last thing that it was asked. */
  readonly refused: boolean;
}

export const useKept = create<State>(() => ({ all: [], unreadable: 0, refused: false }));

const find = (key: string): Kept | undefined =>
  useKept.getState().all.find((each) => each.key === key);

const latestFirst = (all: readonly Kept[]): Kept[] =>
  all.toSorted((a, b) => Date.parse(b.experiment.date) - Date.parse(a.experiment.date));

function set(key: string, kept: Kept | undefined): void {
  useKept.setState(({ all }) => ({
    all: latestFirst([...all.filter((each) => each.key !== key), ...(kept ? [kept] : [])]),
  }));
}

let last = Promise.resolve();

/** One at a time, so that a reading never undoes a change that came after it began. */
function inTurn(work: () => Promise<void>, onRefusal?: () => void): void {
  last = last.then(work).then(
    () => useKept.setState({ refused: false }),
    () => (onRefusal?.(), useKept.setState({ refused: true })),
  );
}

/** The keys of those that this tab has yet to store. */
const pending = new Set<string>();

function read([key, stored]: readonly [string, unknown]): Kept[] {
  const known = find(key)?.experiment;
  // Only its name ever changes, and reading a large one takes a while.
  if (known && isRecord(stored) && stored.name === known.name) return [{ key, experiment: known }];
  try {
    return [{ key, experiment: readExperiment(stored) }];
  } catch {
    return [];
  }
}

function refresh(): void {
  inTurn(async () => {
    const stored = await storedExperiments.all();
    const found = stored.flatMap(read);
    const own = useKept.getState().all.filter(({ key }) => pending.has(key));
    const all = latestFirst([...own, ...found.filter(({ key }) => !pending.has(key))]);
    useKept.setState({ all, unreadable: stored.length - found.length });
  });
}

let listening = false;

export function loadKept(): void {
  if (!listening) storedExperiments.onChangeElsewhere(refresh);
  listening = true;
  refresh();
}

/** Gives its key, which no other tab will choose. With a `key`, it tries to store that one again. */
export function keep(experiment: Experiment, key = `${Date.now()}-${randomSeed()}`): string {
  pending.add(key);
  set(key, { key, experiment });
  const store = async (): Promise<void> => {
    await storedExperiments.update(key, () => writeExperiment(experiment));
    pending.delete(key);
  };
  inTurn(store, () => set(key, { key, experiment, unsaved: true }));
  return key;
}

export function rename({ key, experiment }: Kept, name: string): void {
  const renamed = { ...experiment, name };
  inTurn(async () => {
    if (pending.has(key)) return void keep(renamed, key);
    // One that another tab has deleted stays so.
    await storedExperiments.update(key, (stored) =>
      isRecord(stored) ? { ...stored, name } : stored,
    );
    if (find(key)) set(key, { key, experiment: renamed });
  });
}

export function discard({ key }: Kept): void {
  inTurn(async () => {
    if (!pending.has(key)) await storedExperiments.update(key, () => undefined);
    pending.delete(key);
    set(key, undefined);
  });
}

/** Such as "Ranking 3", the first after those that this game has. */
export function nextName(word: string, game: string): string {
  const numbers = useKept
    .getState()
    .all.map(({ experiment }) => experiment)
    .filter(({ name, setup }) => setup.game === game && name.startsWith(`${word} `))
    .map(({ name }) => Number(name.slice(word.length)) || 0);
  return `${word} ${Math.max(0, ...numbers) + 1}`;
}
