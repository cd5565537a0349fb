import type { ActData, EncounterData } from '@game/battle-engine/authoring';

/** Encounter IDs to their enemies, from left to right. */
type Lineups = Readonly<Record<string, readonly string[]>>;

export function encountersOf(
  act: ActData,
  pools: Readonly<Record<EncounterData['pool'], Lineups>>,
): EncounterData[] {
  return (['weak', 'medium', 'elite', 'boss'] as const).flatMap((pool) =>
    Object.entries(pools[pool]).map(([id, enemies]) => ({ id, act: act.id, pool, enemies })),
  );
}
