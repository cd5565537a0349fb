// The character's skill, which the player aims at a lane during a wave.
import type { Refusal } from '@game/kernel';
import { cap, refusal } from '@game/kernel/engine';
import { armamentOf, loadoutFor } from '../bay/armament.ts';
import { damagePerSecond } from '../bay/loadout.ts';
import { toTicks } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { Enemy } from '../field/entities.ts';
import type { RunState } from './state.ts';

/** The front enemy of each lane that has one on the field, the nearest first. */
function frontEnemies({ field: { enemies, geometry } }: RunState): Enemy[] {
  const fronts: Enemy[] = [];
  for (let index = 0; index < enemies.count; index++) {
    const enemy = enemies.at(index);
    const isAhead = enemy.x < (fronts[enemy.lane]?.x ?? Infinity);
    if (isAhead && !enemy.gone && enemy.x <= geometry.length) fronts[enemy.lane] = enemy;
  }
  return fronts.filter(Boolean).sort((a, b) => a.x - b.x);
}

/** The lanes at which the skill can be aimed now, the one with the nearest enemy first. */
export function skillLanes(state: RunState): number[] {
  const isReady = state.character?.skill && state.tick >= state.skillReadyAt;
  return isReady ? frontEnemies(state).map(({ lane }) => lane) : [];
}

function bayDamage(state: RunState): number {
  let sum = 0;
  for (const armed of armamentOf(state).pieces)
    if (armed.piece.inertTicks === 0) sum += damagePerSecond(loadoutFor(state, armed));
  return cap(sum);
}

export function useSkill(state: RunState, lane: number): Refusal | undefined {
  const skill = state.character?.skill;
  if (!skill) return refusal('invalidAction', 'The character has no skill.');
  if (state.tick < state.skillReadyAt) return refusal('notReady', 'The skill is recharging.');
  const target = frontEnemies(state).find((enemy) => enemy.lane === lane);
  if (!target) return refusal('noTarget', 'That lane has no enemy.');
  state.skillReadyAt = state.tick + toTicks(skill.cooldown);
  state.emit?.({ type: 'skillUsed', lane: target.lane, x: target.x, y: target.y });
  state.fire(TRIGGERS.skillUsed, bayDamage(state), target);
  return undefined;
}
