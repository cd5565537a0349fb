import { GAMES, type GameId } from '@game/catalog';
import type { Edit } from '@game/lab';
import { isRecord, StoredFormat } from '@game/kernel';
import { LocalRecord } from '@game/ui';
import { create } from 'zustand';

/** What the designer has set up for one game. */
export interface Bench {
  /** The name of a target whose fight is played. Without one, whole runs are. */
  readonly fight?: string;
  readonly bot?: string;
  readonly runs?: number;
  readonly seed: string;
  readonly options: Readonly<Record<string, string | number>>;
  /** The packs that are left out, by their `Offer`'s key or by their file. */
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

const stored = new LocalRecord('lab', new StoredFormat('record of the lab'));

function isBench(value: unknown): value is Bench {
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

const GAME_IDS = Object.keys(GAMES) as GameId[];

/** A bench that is as in `known` stays that object, so that nothing is played again for it. */
function storedBenches(known: Benches['benches'] = {}): Benches['benches'] {
  const record = stored.read();
  return Object.fromEntries(
    GAME_IDS.filter((id) => isBench(record[id])).map((id) => [
      id,
      JSON.stringify(record[id]) === JSON.stringify(known[id]) ? known[id] : record[id],
    ]),
  );
}

export const useBenches = create<Benches>(() => ({
  game: GAME_IDS.find((id) => id === stored.read().game) ?? 'cards',
  benches: storedBenches(),
  unsaved: false,
}));

/** Tabs share their benches, but each keeps to the game that it has picked. */
const refresh = (): void =>
  useBenches.setState(({ benches }) => ({ benches: storedBenches(benches) }));
stored.onChangeElsewhere(refresh);

export function pickGame(game: GameId): void {
  useBenches.setState({ game, unsaved: !stored.update(() => ({ game })) });
}

export function changeBench(change: (bench: Bench) => Partial<Bench>): void {
  const { game } = useBenches.getState();
  const saved = stored.update(({ [game]: kept }) => {
    const before = isBench(kept) ? kept : EMPTY_BENCH;
    return { [game]: { ...before, ...change(before) } };
  });
  useBenches.setState({ unsaved: !saved });
  refresh();
}

/** An edit back to the present value is dropped. The others keep their order. */
export function makeEdits(made: readonly Edit[]): void {
  changeBench(({ edits }) => {
    const all = new Map([...edits, ...made].map((edit) => [edit.name, edit]));
    for (const { name, from, to } of made) if (from === to) all.delete(name);
    return { edits: [...all.values()] };
  });
}
