import { cap } from '@game/kernel/engine';
import type {
  Content,
  DifficultyDefinition,
  Spawn,
  WaveDefinition,
  WaveId,
} from '../content/definitions.ts';

/** What one wave sends, with the difficulty and endless mode counted in. */
export interface Threat {
  readonly id: WaveId | undefined;
  readonly ticks: number;
  readonly hp: number;
  readonly damage: number;
  readonly speed: number;
  readonly spawns: readonly Spawn[];
}

/** A drill sends nothing, and leaves its enemies as they are written. */
export function drillThreat(ticks: number): Threat {
  return { id: undefined, ticks, hp: 1, damage: 1, speed: 1, spawns: [] };
}

export function withCounts(threat: Threat, counts: readonly number[] | undefined): Threat {
  if (!counts) return threat;
  const spawns = threat.spawns.map((each, index) => ({
    ...each,
    count: counts[index] ?? each.count,
  }));
  return { ...threat, spawns };
}

export function threatOf(
  content: Content,
  difficulty: DifficultyDefinition | undefined,
  number: number,
): Threat {
  const waves = content.waves.all.toSorted((a, b) => a.number - b.number);
  const beyond = Math.max(0, number - waves.length);
  const half = Math.floor(waves.length / 2);
  const wave = waves[
    beyond === 0 ? number - 1 : half + ((beyond - 1) % (waves.length - half))
  ] as WaveDefinition;
  let { hp, damage } = beyond === 0 ? wave : (waves.at(-1) as WaveDefinition);
  const growth = content.rules.endlessGrowth / 100;
  for (let step = 0; step < beyond && hp < Number.MAX_SAFE_INTEGER && growth > 0; step++)
    hp *= 1 + growth;
  damage *= 1 + growth * beyond;
  return {
    id: wave.id,
    ticks: wave.ticks,
    spawns: wave.spawns,
    hp: cap(hp * (difficulty?.hp ?? 1)),
    damage: cap(damage * (difficulty?.damage ?? 1)),
    speed: difficulty?.speed ?? 1,
  };
}
