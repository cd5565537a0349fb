import type { EnemyDefinition, EnemyId } from '../content/definitions.ts';
import { m } from '../messages/index.ts';

/** A plain walker that no pack defines. Its HP is set on the enemy itself. */
export function dummy(speed: number, damage: number): EnemyDefinition {
  return {
    id: 'dummy' as EnemyId,
    pack: '',
    section: 'enemies',
    name: m.common.dummy,
    description: undefined,
    icon: undefined,
    art: undefined,
    sound: undefined,
    tags: [],
    hooks: [],
    modifiers: [],
    rank: 'normal',
    hp: 1,
    damage,
    armor: 0,
    radius: 20,
    poise: 0,
    gold: 0,
    xp: 0,
    chest: false,
    stopsAt: undefined,
    fleesAt: undefined,
    splits: undefined,
    phases: [{ belowPercent: 100, speed, abilities: [] }],
    firstWave: 1,
  };
}
