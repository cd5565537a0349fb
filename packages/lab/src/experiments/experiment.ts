// One job with all that it needs, as plain data, so that it can be kept and played again elsewhere.
import type { Json, LoadedGame, PackStamp } from '@game/kernel';
import type { CheckReport, Comparison, Ranking, Report } from '@game/sim';
import type { Edit } from '../edits/overrides.ts';
import type { Axis, Sweep } from '../jobs/sweep.ts';
import type { TuneResult } from '../lab.ts';
import type { Source } from '../recipe.ts';

type Options = Readonly<Record<string, Json>>;

/** A scenario in place of whole runs. */
export interface ChosenFight {
  readonly name: string;
  readonly scenario: Json;
  /** The start options that come with it. */
  readonly options: Options;
}

/** Who plays what, under which edits. */
export interface ExperimentSetup {
  readonly game: string;
  /** One without `data` is a code pack, which is only named. */
  readonly packs: readonly Source[];
  readonly bot: string;
  readonly fight?: ChosenFight;
  readonly options: Options;
  readonly edits: readonly Edit[];
  readonly seed: string;
}

interface TargetsJob {
  /** The data of a targets file. */
  readonly targets: Json;
  /** Lowers any budget that is above it. */
  readonly mostRuns?: number;
}

export interface Jobs {
  readonly sim: { readonly runs: number };
  /** The game without the edits, and with them. */
  readonly compare: { readonly runs: number };
  readonly rank: {
    readonly runs: number;
    readonly kind: string;
    readonly rarity?: string;
    readonly metric?: string;
  };
  readonly check: TargetsJob;
  readonly sweep: { readonly runs: number; readonly axes: readonly Axis[] };
  readonly tune: TargetsJob & { readonly trials: number };
}

export interface Results {
  readonly sim: Report;
  readonly compare: Comparison;
  readonly rank: Ranking;
  readonly check: CheckReport;
  readonly sweep: Sweep;
  readonly tune: TuneResult;
}

export type JobType = keyof Jobs;

/** An experiment before it has been played. */
export type Plan<T extends JobType = JobType> = {
  [K in T]: { readonly type: K; readonly setup: ExperimentSetup; readonly job: Jobs[K] };
}[T];

/** What the unedited game was made of. A result may change with any of it. */
export interface Versions {
  readonly game: string;
  readonly rules: number;
  readonly packs: readonly PackStamp[];
}

export type Experiment<T extends JobType = JobType> = {
  [K in T]: Plan<K> & {
    readonly name: string;
    /** When it ended, in ISO 8601. */
    readonly date: string;
    readonly versions: Versions;
    readonly result: Results[K];
  };
}[T];

export function versionsOf({ engine }: LoadedGame): Versions {
  const packs = engine.packs.map(({ id, version, hash }) => ({ id, version, hash }));
  return { game: engine.game, rules: engine.rulesVersion, packs };
}

/** Whether it was stopped before its end. */
export function isPartial({ result }: Experiment): boolean {
  if ('partial' in result) return result.partial;
  return result.points.length < result.values.reduce((count, { length }) => count * length, 1);
}
