import { StoredFormat, type Session } from '@game/kernel';
import { field, type Read } from '@game/kernel/engine';
import type { Defense } from '@game/realtime-defense';

const count = field.int({ min: 0 });

const FORMAT = new StoredFormat('record of a run');

const FIELDS = {
  seed: field.string(),
  outcome: field.oneOf(['victory', 'defeat', 'abandoned']),
  character: field.string(),
  difficulty: field.string(),
  /** How many were cleared. */
  waves: count,
  kills: count,
  level: count,
  dps: field.number({ min: 0 }),
  weapons: field.list(field.string()),
  items: field.list(field.string()),
};

/** A run as the history keeps it. It names content by ID, so it outlives any pack. */
export type RunRecord = Read<typeof FIELDS> & { readonly format: number };

export function recordOf(session: Session<Defense>): RunRecord | undefined {
  const {
    outcome,
    character = '',
    difficulty = '',
    wave,
    waves,
    kills,
    level,
    build,
  } = session.view();
  if (outcome === 'ongoing' && wave === 1) return undefined;
  return {
    format: FORMAT.version,
    seed: session.replay().seed,
    // The win stands, however the endless waves after it are left.
    outcome: outcome !== 'ongoing' ? outcome : wave > waves ? 'victory' : 'abandoned',
    character,
    difficulty,
    waves: wave - 1,
    kills,
    level,
    dps: Math.round(build.dps),
    weapons: build.pieces.map(({ id }) => id),
    items: build.items.flatMap(({ id, count }) => Array<string>(count).fill(id)),
  };
}

export function readRunRecord(stored: unknown): RunRecord {
  return FORMAT.read(FIELDS, stored);
}
