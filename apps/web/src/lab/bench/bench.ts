import { GAMES, type GameId } from '@game/catalog';
import type { Edit } from '@game/catalog/lab';
import { isRecord, StoredFormat } from '@game/kernel';
import { create } from 'zustand';
import { LocalRecord } from '../../storage/local-record.ts';

/** What the designer has set up for one game. */
export interface Bench {
  /** The name of a target whose fight is played. Without one, whole runs are. */
  readonly fight?: string;
  readonly bot?: string;
  readonly runs?: number;
  readonly seed: string;
  readonly options: Readonly<Record<string, string | number>>;
  /** The files of the packs that are left out. */
  readonly without: readonly string[];
  readonly edits: readonly Edit[];
}

interface Benches {
  readonly game: GameId;
  readonly benches: Readonly<Partial<Record<GameId, Bench>>>;
  /** Whether storage refused the last change. */
  readonly unsaved: boolean;
}

export const EMPTY_BENCH: Bench = { seed: '1', options: {}, without: [], edits: [] };

const stored = new LocalRecord('triptych.lab', new StoredFormat('record of the lab'));

function isBench(value: unknown): boolean {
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

function initial(): Benches {
  const kept = stored.read();
  const ids = Object.keys(GAMES) as GameId[];
  return {
    game: ids.find((id) => id === kept.game) ?? 'cards',
    benches: Object.fromEntries(ids.flatMap((id) => (isBench(kept[id]) ? [[id, kept[id]]] : []))),
    unsaved: false,
  };
}

export const useBenches = create<Benches>(initial);

/** Only what changed is written, so that another tab's work on another game stays. */
function keep(changes: object): void {
  useBenches.setState({ unsaved: !stored.write(changes) });
}

export function pickGame(game: GameId): void {
  useBenches.setState({ game });
  keep({ game });
}

export function changeBench(change: (bench: Bench) => Partial<Bench>): void {
  const { game, benches } = useBenches.getState();
  const before = benches[game] ?? EMPTY_BENCH;
  const bench = { ...before, ...change(before) };
  useBenches.setState({ benches: { ...benches, [game]: bench } });
  keep({ [game]: bench });
}

/** An edit back to the present value is dropped. The others keep their order. */
export function makeEdits(made: readonly Edit[]): void {
  changeBench(({ edits }) => {
    const all = new Map([...edits, ...made].map((edit) => [edit.name, edit]));
    for (const { name, from, to } of made) if (from === to) all.delete(name);
    return { edits: [...all.values()] };
  });
}
