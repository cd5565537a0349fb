import { isRecord, StoredFormat } from '@game/kernel';
import type { Edit } from '@game/lab';
import { LocalRecord } from '@game/ui';
import { createStore, useStore, type StoreApi } from 'zustand';

/** What the designer has set up for one game. It is stored under these names. */
export interface LabSettings {
  /** The name of a target whose scenario is played. Without one, whole runs are. */
  readonly fight?: string;
  readonly bot?: string;
  readonly runs?: number;
  readonly seed: string;
  readonly options: Readonly<Record<string, string | number>>;
  /** The packs that are left out, by their `PackChoice`'s key or by their file. */
  readonly without: readonly string[];
  readonly edits: readonly Edit[];
}

interface State {
  /** The ID of the game that this tab has picked. */
  readonly game: unknown;
  readonly record: Readonly<Record<string, unknown>>;
  /** Whether storage refused the last change. */
  readonly unsaved: boolean;
}

const DEFAULTS: LabSettings = { seed: '1', options: {}, without: [], edits: [] };

const stored = new LocalRecord('lab', new StoredFormat('record of the lab'));

/** A game's settings are under its ID, beside the record's own two fields. */
const keyOf = (id: string): string => (['game', 'format'].includes(id) ? `${id} settings` : id);

function isSettings(value: unknown): value is LabSettings {
  if (!isRecord(value)) return false;
  const { seed, options, without, edits } = value;
  return (
    typeof seed === 'string' &&
    isRecord(options) &&
    Array.isArray(without) &&
    Array.isArray(edits) &&
    edits.every((edit) => isRecord(edit) && typeof edit.to === 'number')
  );
}

function settingsIn(record: State['record'], id: string): LabSettings {
  const found = record[keyOf(id)];
  return isSettings(found) ? found : DEFAULTS;
}

/** Settings that have not changed stay the same object, so that nothing is played again for them. */
function refresh(): void {
  const known = store().getState().record;
  const entries = Object.entries(stored.read()).map(([key, value]): [string, unknown] => [
    key,
    JSON.stringify(value) === JSON.stringify(known[key]) ? known[key] : value,
  ]);
  store().setState({ record: Object.fromEntries(entries) });
}

let opened: StoreApi<State> | undefined;

/** Tabs share their settings, but each keeps to the game that it has picked. */
function store(): StoreApi<State> {
  if (opened) return opened;
  const record = stored.read();
  stored.onChangeElsewhere(refresh);
  return (opened = createStore<State>(() => ({ game: record.game, record, unsaved: false })));
}

export function useLabState<T>(select: (state: State) => T): T {
  return useStore(store(), select);
}

export function useLabSettings(id: string): LabSettings {
  return useLabState(({ record }) => settingsIn(record, id));
}

export function pickGame(game: string): void {
  store().setState({ game, unsaved: !stored.update(() => ({ game })) });
}

export function changeLabSettings(
  id: string,
  change: (settings: LabSettings) => Partial<LabSettings>,
): void {
  const saved = stored.update((record) => {
    const before = settingsIn(record, id);
    return { [keyOf(id)]: { ...before, ...change(before) } };
  });
  store().setState({ unsaved: !saved });
  refresh();
}
