import { field, recordField, type Field, type Read, type Shape } from '../fields/field.ts';
import type { Game } from '../game/game.ts';
import type { Session } from '../session/session.ts';
import { StoredFormat } from '../stored-format.ts';
import type { Language, Text } from '../text/text.ts';
import type { Pictured } from './compendium.ts';

/** What a history keeps of a run. It is JSON, and names content by ID, so it outlives any pack. */
export type RunRecord = {
  readonly format: number;
  readonly seed: string;
  readonly outcome: 'victory' | 'defeat' | 'abandoned';
};

export type Fact = readonly [name: Text, value: string | number];

/** One run, as a list of past runs shows it. */
export interface RunSummary {
  /** Such as the character who was played. */
  readonly picture?: Pictured;
  readonly title?: string;
  readonly subtitle?: string;
  /** The one figure that says how well it went. */
  readonly score?: string | number;
  readonly facts: readonly Fact[];
  /** Such as one line for each battle. */
  readonly details?: readonly { readonly text: string; readonly tone?: 'bad' }[];
}

export interface RunTotals {
  /** Beyond the number of runs and of wins. */
  readonly figures: readonly Fact[];
  readonly remark?: string;
}

export interface RunHistory<G extends Game = Game, R extends RunRecord = RunRecord> {
  /** The game's own fields of a record, which goals can read. */
  readonly fields?: Shape;
  /** Nothing, for a run that is given up before anything happened. */
  record(session: Session<G>): R | undefined;
  /** Checks a stored record, or throws an `InputError`. */
  read(stored: unknown): R;
  describe(record: R, language: Language): RunSummary;
  /** Of records from the oldest to the newest. */
  totals(records: readonly R[], language: Language): RunTotals;
}

interface HistoryFormat<G extends Game, S extends Shape> extends Pick<
  RunHistory<G, RunRecord & Read<S>>,
  'describe' | 'totals'
> {
  /** The game's own fields of a record. */
  readonly fields: S;
  record(session: Session<G>): (Read<S> & Partial<Pick<RunRecord, 'outcome'>>) | undefined;
}

const FORMAT = /* @__PURE__ */ new StoredFormat('record of a run');

/** An ID in a record. It need not be loaded, but where it is, goals can read its definition. */
export function recordedId(section: string): Field<string, string> {
  return field.named(section, field.string());
}

/** A game's own fields, with those that every record has. */
export function runRecord<Own extends object>(
  seed: string,
  outcome: ReturnType<Game['outcome']>,
  own: Own,
): RunRecord & Own {
  const ended = outcome === 'ongoing' ? 'abandoned' : outcome;
  return { format: FORMAT.version, seed, outcome: ended, ...own };
}

export function readRunRecord<S extends Shape>(fields: S, stored: unknown): RunRecord & Read<S> {
  const outcome = field.oneOf(['victory', 'defeat', 'abandoned']);
  return FORMAT.read({ seed: field.string(), outcome, ...fields }, stored) as RunRecord & Read<S>;
}

export function defineHistory<G extends Game, S extends Shape>(
  format: HistoryFormat<G, S>,
): RunHistory<G, RunRecord & Read<S>> {
  return {
    fields: format.fields,
    describe: format.describe,
    totals: format.totals,
    read: (stored) => readRunRecord(format.fields, stored),
    record(session) {
      const own = format.record(session);
      return own && runRecord(session.replay().seed, session.outcome(), own);
    },
  };
}

/** The greatest of one figure, or 0. */
export function best<R>(records: readonly R[], of: (record: R) => number): number {
  return records.reduce((most, record) => Math.max(most, of(record)), 0);
}

export function total<R>(records: readonly R[], of: (record: R) => number): number {
  return records.reduce((sum, record) => sum + of(record), 0);
}

/** Keeps a run's metrics. */
export function plainHistory<G extends Game>(): RunHistory<G> {
  const short = (value: number): number => Math.round(value * 100) / 100;
  return defineHistory({
    fields: { metrics: recordField(field.number()) },
    record(session: Session<G>) {
      if (session.outcome() === 'ongoing' && session.replay().actions.length === 0)
        return undefined;
      const finite = Object.entries(session.metrics()).filter(([, n]) => Number.isFinite(n));
      return { metrics: Object.fromEntries(finite) };
    },
    describe: ({ metrics }) => ({
      score: metrics.score,
      facts: Object.entries(metrics).map(([name, value]) => [name, short(value)]),
    }),
    totals: () => ({ figures: [] }),
  });
}
