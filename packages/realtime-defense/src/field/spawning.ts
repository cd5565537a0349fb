import { cap } from '@game/kernel/engine';
import type { EnemyDefinition, Phase, Spawn } from '../content/definitions.ts';
import { EVENTS } from '../effects/triggers.ts';
import type { RunState } from '../run/state.ts';
import type { Enemy } from './entities.ts';
import { NO_STATUSES, NONE_SUPPRESSED } from './entities.ts';

/** Long enough ago that a new enemy is not drawn flinching. */
const NEVER_HIT = 1000;
const NEVER = 0x3fff_ffff;

/** What a runtime does as an enemy comes on: its HP is modified once, and hooks hear of it. */
export function announce(state: RunState, enemy: Enemy): void {
  enemy.hp = enemy.maxHp = Math.max(1e-6, state.modified('maxHp', enemy.maxHp, enemy.id));
  state.raise(EVENTS.spawned, enemy.id);
}

export function spawn(
  state: RunState,
  definition: EnemyDefinition,
  lane: number,
  x: number,
  bounty: 0 | 1,
  hp = cap(definition.hp * state.threat.hp),
): Enemy | undefined {
  const { field } = state;
  const enemy = field.enemies.add();
  if (!enemy) return undefined;
  enemy.definition = definition;
  enemy.conduct = definition.phases[0] as Phase;
  enemy.onlyWalks = false;
  enemy.id = field.nextId++;
  enemy.lane = lane | 0;
  enemy.x = enemy.prevX = x;
  enemy.y = enemy.prevY = lane * field.geometry.laneGap;
  enemy.hp = enemy.maxHp = hp;
  enemy.bounty = bounty;
  enemy.sinceHit = NEVER_HIT;
  enemy.age = enemy.phase = enemy.fleeing = enemy.pushed = 0;
  enemy.slowPercent = enemy.slowTicks = enemy.haste = enemy.hasteTicks = 0;
  enemy.guardPercent = enemy.guardTicks = enemy.burn = enemy.burnPiece = enemy.burnTicks = 0;
  enemy.burnBuilt = enemy.stunTicks = 0;
  enemy.suppressed = NONE_SUPPRESSED;
  enemy.statuses = NO_STATUSES;
  if (state.runtime) {
    state.roster.set(enemy.id, enemy);
    if (state.stage === 'wave') announce(state, enemy);
  }
  return enemy;
}

/** They fan out behind an enemy, over its lane and the two beside it. */
export function summon(
  state: RunState,
  beside: Enemy,
  definition: EnemyDefinition,
  count: number,
): void {
  const { lanes } = state.field.geometry;
  state.summoned ??= state.field.enemies.live().filter(({ bounty }) => bounty === 0).length;
  for (let index = 0; index < count && state.summoned < state.versioned.mostSummoned; index++) {
    const lane = Math.max(0, Math.min(lanes - 1, beside.lane + (((index + 1) % 3) - 1)));
    const x = Math.max(beside.x, 0) + (index + 1) * definition.radius * 0.8;
    if (!spawn(state, definition, lane, x, 0)) return;
    state.summoned++;
  }
}

export function pickLane(state: RunState, { rank }: EnemyDefinition): number {
  const { pressure } = state;
  let total = 0;
  let busiest = 0;
  for (let lane = 0; lane < pressure.length; lane++) {
    total += pressure[lane] as number;
    if ((pressure[lane] as number) > (pressure[busiest] as number)) busiest = lane;
  }
  if (rank !== 'normal') return busiest;
  let left = state.spawnChance.next() * total;
  let lane = 0;
  while (lane < pressure.length - 1 && (left -= pressure[lane] as number) >= 0) lane++;
  return lane;
}

/** How many of a spawn's groups have come before a tick. Worked out afresh, so it needs no saving. */
function groupsBefore({ count, group, from, span }: Spawn, tick: number): number {
  const groups = Math.ceil(count / group);
  return tick <= from ? 0 : Math.min(groups, Math.ceil(((tick - from) * groups) / span));
}

/** A tick at or before the one in which the next group comes, after `sent` of them. */
function nextTickOf({ count, group, from, span }: Spawn, sent: number): number {
  const groups = Math.ceil(count / group);
  return sent < groups ? from + Math.floor((sent * span) / groups) : NEVER;
}

/** One that would never walk onto the field starts on its edge, where its abilities work. */
export function startsOnField({ phases, stopsAt = 0 }: EnemyDefinition, length: number): boolean {
  return phases[0]?.speed === 0 || stopsAt > length;
}

export function spawnDue(state: RunState): void {
  const { spawns } = state.threat;
  state.nextSpawn = NEVER;
  for (let index = 0; index < spawns.length; index++) {
    const entry = spawns[index] as Spawn;
    const { enemy, count, group } = entry;
    const due = groupsBefore(entry, state.tick + 1);
    state.nextSpawn = Math.min(state.nextSpawn, nextTickOf(entry, due));
    for (let sent = groupsBefore(entry, state.tick); sent < due; sent++) {
      const lane = pickLane(state, enemy);
      const members = Math.min(group, count - sent * group);
      const { length } = state.field.geometry;
      const behind = state.versioned.startsOnField(enemy, length) ? 0 : enemy.radius;
      for (let member = 0; member < members; member++)
        spawn(state, enemy, lane, length + behind * (1 + 1.5 * member), 1);
    }
  }
}
