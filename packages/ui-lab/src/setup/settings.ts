import { StoredFormat } from '@game/kernel';
import { LocalRecord } from '@game/ui';
import { createStore, useStore, type StoreApi } from 'zustand';
import { DEFAULTS, isSame, isSettings, replayChange, type LabSettings } from './lab-settings.ts';

interface Step {
  readonly before: LabSettings;
  readonly after: LabSettings;
  readonly typedIn?: string;
  readonly at: number;
}

interface History {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

interface State {
  /** The ID of the game that this tab has picked. */
  readonly game: unknown;
  readonly record: Readonly<Record<string, unknown>>;
  /** Whether storage refused the last change. */
  readonly unsaved: boolean;
  /** What this tab has changed, by game. */
  readonly histories: ReadonlyMap<string, History>;
}

const NO_HISTORY: History = { undo: [], redo: [] };
const STEPS_KEPT = 200;
/** Key presses in one field are one step, unless they are further apart than this. */
const TYPING_MS = 1500;

const stored = new LocalRecord('lab', new StoredFormat('record of the lab'));

/** A game's settings are under its ID, beside the record's own two fields. */
const keyOf = (id: string): string => (['game', 'format'].includes(id) ? `${id} settings` : id);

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
  return (opened = createStore<State>(() => ({
    game: record.game,
    record,
    unsaved: false,
    histories: new Map(),
  })));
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

function write(id: string, change: (settings: LabSettings) => LabSettings): Step {
  let [before, after] = [DEFAULTS, DEFAULTS];
  const saved = stored.update((record) => {
    before = settingsIn(record, id);
    after = change(before);
    return { [keyOf(id)]: after };
  });
  store().setState({ unsaved: !saved });
  refresh();
  return { before, after, at: performance.now() };
}

const historyIn = ({ histories }: State, id: string): History => histories.get(id) ?? NO_HISTORY;

function setHistory(id: string, history: History): void {
  store().setState(({ histories }) => ({ histories: new Map(histories).set(id, history) }));
}

export function useHistory(id: string): History {
  return useLabState((state) => historyIn(state, id));
}

/** One step for undo. `typedIn` names the field, if the change comes from a key press in one. */
export function changeLabSettings(
  id: string,
  change: (settings: LabSettings) => Partial<LabSettings>,
  typedIn?: string,
): void {
  const step = { ...write(id, (before) => ({ ...before, ...change(before) })), typedIn };
  if (isSame(step.before, step.after)) return;
  const { undo } = historyIn(store().getState(), id);
  const last = undo.at(-1);
  const continues =
    typedIn !== undefined &&
    last?.typedIn === typedIn &&
    step.at - last.at < TYPING_MS &&
    isSame(last.after, step.before);
  const steps = continues
    ? [...undo.slice(0, -1), { ...step, before: last.before }]
    : [...undo, step];
  setHistory(id, { undo: steps.slice(-STEPS_KEPT), redo: [] });
}

/** Sets some fields of one job's form. */
export function changeForm<Form extends 'rank' | 'check' | 'sweep' | 'tune'>(
  id: string,
  form: Form,
  fields: LabSettings[Form],
  typedIn?: string,
): void {
  changeLabSettings(id, (settings) => ({ [form]: { ...settings[form], ...fields } }), typedIn);
}

export function stepThrough(id: string, way: keyof History): void {
  const { undo, redo } = historyIn(store().getState(), id);
  const step = (way === 'undo' ? undo : redo).at(-1);
  if (!step) return;
  const { before, after } = step;
  if (way === 'undo') {
    write(id, (now) => replayChange(now, after, before));
    setHistory(id, { undo: undo.slice(0, -1), redo: [...redo, step] });
  } else {
    write(id, (now) => replayChange(now, before, after));
    setHistory(id, { undo: [...undo, { ...step, typedIn: undefined }], redo: redo.slice(0, -1) });
  }
}
