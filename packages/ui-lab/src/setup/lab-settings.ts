import { hashData, isRecord, type Json } from '@game/kernel';
import type { Axis, ChosenFight, Edit } from '@game/lab';
import type { PackSource } from '@game/ui';

/** A number that the tuner may move. */
export interface TunedRange extends Axis {
  readonly step?: number;
}

/** What the designer has set up for one game. It is stored under these names. */
export interface LabSettings {
  /** The key of a `FightChoice`, or empty for whole runs. */
  readonly fight?: string;
  readonly bot?: string;
  readonly runs?: number;
  readonly seed: string;
  readonly options: Readonly<Record<string, Json>>;
  /** The packs that are left out, by their `PackChoice`'s key or by their file. */
  readonly without: readonly string[];
  readonly edits: readonly Edit[];
  /** Packs that came with an experiment, and that this site does not have. */
  readonly brought?: readonly PackSource[];
  /** Fights that came from a file or with an experiment, by key. */
  readonly scenarios?: Readonly<Record<string, ChosenFight>>;
  /** Changes to the game's targets, by `OwnTarget`'s key: an entry of a targets file, or null to remove one. */
  readonly targets?: Readonly<Record<string, Json>>;
  readonly rank?: {
    readonly kind?: string;
    readonly rarity?: string;
    readonly metric?: string;
    readonly runs?: number;
  };
  /** `mostRuns` is 0 for the targets' own budgets. `skipped` and `targets` hold keys. */
  readonly check?: {
    readonly filter?: string;
    readonly skipped?: readonly string[];
    readonly mostRuns?: number;
  };
  readonly sweep?: { readonly axes?: readonly Axis[]; readonly runs?: number };
  readonly tune?: {
    readonly ranges?: readonly TunedRange[];
    readonly targets?: readonly string[];
    readonly trials?: number;
    readonly mostRuns?: number;
  };
}

export const DEFAULTS: LabSettings = { seed: '1', options: {}, without: [], edits: [] };

export function isSettings(value: unknown): value is LabSettings {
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

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || hashData(a ?? null) === hashData(b ?? null);

type Fields = Readonly<Record<string, unknown>>;

function withChange(now: Fields, from: Fields, to: Fields): Fields {
  const changed = Object.keys({ ...from, ...to }).filter((key) => !isSame(from[key], to[key]));
  return Object.fromEntries(
    [...Object.entries(now), ...changed.map((key) => [key, to[key]] as const)].filter(
      ([key]) => !changed.includes(key) || to[key] !== undefined,
    ),
  );
}

/** Does to `now` what turned `from` into `to`, and no more, so that undo keeps what another tab has changed. */
export function replayChange(now: LabSettings, from: LabSettings, to: LabSettings): LabSettings {
  if (isSame(now, from)) return to;
  const within = (part: (settings: LabSettings) => object | undefined): Fields =>
    withChange({ ...part(now) }, { ...part(from) }, { ...part(to) });
  const edits = within((each) => Object.fromEntries(each.edits.map((edit) => [edit.name, edit])));
  return {
    ...within((settings) => settings),
    options: within(({ options }) => options),
    targets: within(({ targets }) => targets),
    scenarios: within(({ scenarios }) => scenarios),
    edits: Object.values(edits),
  } as unknown as LabSettings;
}
