import { StoredFormat, type Session } from '@game/kernel';
import { field, type Read } from '@game/kernel/engine';
import type { Saga } from '@game/rpg-engine';

const count = field.int({ min: 0 });

const FORMAT = new StoredFormat('record of a saga');

const FIELDS = {
  seed: field.string(),
  outcome: field.oneOf(['victory', 'defeat', 'abandoned']),
  difficulty: field.string(),
  realm: field.string(),
  level: count,
  days: count,
  victories: count,
  quests: count,
  floor: count,
  skills: field.list(field.string()),
};

/** A saga as the history keeps it. It names content by ID, so it outlives any pack. */
export type SagaRecord = Read<typeof FIELDS> & { readonly format: number };

export function recordOf(session: Session<Saga>): SagaRecord | undefined {
  const { outcome, difficulty, hero, sky } = session.view();
  const { victories = 0, quests = 0, floor = 0 } = session.metrics();
  if (outcome === 'ongoing' && victories === 0) return undefined;
  return {
    format: FORMAT.version,
    seed: session.replay().seed,
    outcome: outcome === 'ongoing' ? 'abandoned' : outcome,
    difficulty,
    realm: hero.realm,
    level: hero.level,
    days: sky.day,
    victories,
    quests,
    floor,
    skills: hero.skills.map(({ id }) => id),
  };
}

export function readSagaRecord(stored: unknown): SagaRecord {
  return FORMAT.read(FIELDS, stored);
}
