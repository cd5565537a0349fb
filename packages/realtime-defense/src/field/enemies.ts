import { ContentFault } from '@game/kernel';
import { cap, type Scope } from '@game/kernel/engine';
import { detailsOf } from '../bay/live-loadout.ts';
import type { TimedAbility } from '../content/definitions.ts';
import { PLAYER, STATS, TICKS_PER_SECOND } from '../content/terms.ts';
import { EVENTS } from '../effects/triggers.ts';
import { takeHit } from '../run/player.ts';
import type { RunState } from '../run/state.ts';
import { collect } from './drops.ts';
import type { Bolt, Drop, Enemy } from './entities.ts';
import { hurt } from './hits.ts';
import { BURN_INTERVAL, resume } from './timed.ts';

/** The share of its knockback that an enemy travels in a tick. */
const PUSH_EASE = 0.2;
const BOLT_STEP = 420 / TICKS_PER_SECOND;
const DROP_STEP = 110 / TICKS_PER_SECOND;
/** Where along the field an elite or boss lands after touching the line. */
const THROWN_BACK_TO = 0.8;

function walk(state: RunState, enemy: Enemy, speed: number, pace: number): void {
  const { stopsAt, fleesAt } = enemy.definition;
  const { length } = state.field.geometry;
  let step = speed * pace;
  if (enemy.slowTicks > 0) step *= 1 - enemy.slowPercent / 100;
  if (enemy.hasteTicks > 0) step *= enemy.haste;
  const { x } = enemy;
  const nearest = stopsAt ?? fleesAt ?? 0;
  if (enemy.fleeing > 0) enemy.x = x + step;
  else if (x - step > nearest) enemy.x = x - step;
  else if (x > nearest) enemy.x = nearest;
  if (fleesAt !== undefined && enemy.x <= fleesAt) enemy.fleeing = 1;

  if (enemy.pushed > 0) {
    const moved = enemy.pushed < 1 ? enemy.pushed : enemy.pushed * PUSH_EASE;
    enemy.pushed -= moved;
    enemy.x = Math.min(enemy.x + moved, Math.max(enemy.x, length));
  }
  if (enemy.fleeing > 0 && enemy.x > length) {
    state.field.enemies.remove(enemy);
    state.emit?.({ type: 'escaped', enemy: enemy.definition.id, x: enemy.x, y: enemy.y });
  }
}

/** A tick of burning. The damage builds up, and is dealt twice a second and when the burn or the wave ends. */
export function burn(state: RunState, enemy: Enemy): void {
  enemy.burnBuilt = cap(enemy.burnBuilt + enemy.burn);
  // Timed by its age, so that being set alight again does not put the damage off.
  const due = enemy.age % BURN_INTERVAL === 0 || enemy.burnTicks === 0;
  if (!due && state.tick !== state.threat.ticks) return;
  const damage = enemy.burnBuilt / TICKS_PER_SECOND;
  enemy.burnBuilt = 0;
  hurt(state, enemy, damage, enemy.burnPiece, false, state.runtime && burnDetails(state, enemy));
}

function burnDetails({ bay }: RunState, { burnPiece }: Enemy): Scope {
  const piece = bay.slots[bay.find(burnPiece)];
  return { isBurn: 1, ...(piece && detailsOf(piece.uid, piece.weapon)) };
}

function useAbilities(state: RunState, enemy: Enemy, abilities: readonly TimedAbility[]): void {
  for (let index = 0; index < abilities.length && !enemy.gone; index++) {
    const { kind, params, everyTicks } = abilities[index] as TimedAbility;
    if (enemy.age % everyTicks !== 0 || enemy.x > state.field.geometry.length) continue;
    const { id, pack } = enemy.definition;
    state.emit?.({
      type: 'ability',
      enemy: id,
      ability: params.type as string,
      x: enemy.x,
      y: enemy.y,
    });
    try {
      kind.run(params, enemy, state.context);
    } catch (error) {
      throw ContentFault.from(error, [id], [pack]);
    }
  }
}

function wearOff(state: RunState, enemy: Enemy): void {
  if (enemy.slowTicks > 0 && --enemy.slowTicks === 0) resume(enemy, 'slow');
  if (enemy.hasteTicks > 0 && --enemy.hasteTicks === 0) resume(enemy, 'haste');
  if (enemy.guardTicks > 0 && --enemy.guardTicks === 0) resume(enemy, 'guard');
  if (enemy.burnTicks > 0) {
    enemy.burnTicks--;
    if (!enemy.gone) state.versioned.burn(state, enemy);
    if (enemy.burnTicks === 0) resume(enemy, 'burn');
  }
}

function onlyWalks(enemy: Enemy): boolean {
  const { definition, slowTicks, hasteTicks, guardTicks, burnTicks } = enemy;
  return (
    slowTicks + hasteTicks + guardTicks + burnTicks === 0 &&
    enemy.conduct.abilities.length === 0 &&
    enemy.pushed + enemy.fleeing + enemy.stunTicks === 0 &&
    definition.stopsAt === undefined &&
    definition.fleesAt === undefined
  );
}

function act(state: RunState, enemy: Enemy): void {
  const { speed, abilities } = enemy.conduct;
  const isLive = state.runtime?.modifies(STATS.speed) ?? false;
  const isStunned = enemy.stunTicks > 0;
  if (isStunned) enemy.stunTicks--;
  enemy.prevY = enemy.y;
  const own = isLive ? Math.max(0, state.modified('speed', speed, enemy.id)) : speed;
  walk(state, enemy, isStunned ? 0 : own, state.threat.speed / TICKS_PER_SECOND);
  wearOff(state, enemy);
  enemy.onlyWalks = !isLive && onlyWalks(enemy);
  if (abilities.length > 0 && !isStunned) useAbilities(state, enemy, abilities);
}

export function moveEnemies(state: RunState): void {
  const { items, count } = state.field.enemies;
  const pace = state.threat.speed / TICKS_PER_SECOND;
  for (let index = 0; index < count; index++) {
    const enemy = items[index] as Enemy;
    if (enemy.gone) continue;
    const { x } = enemy;
    const to = x - enemy.conduct.speed * pace;
    enemy.prevX = x;
    enemy.age++;
    enemy.sinceHit++;
    if (enemy.onlyWalks && to > 0) enemy.x = to;
    else act(state, enemy);
  }
}

/** Comes after the shots, so an enemy killed in the tick that it arrives does no harm. */
export function touchLine(state: RunState): void {
  const { enemies, grid, geometry } = state.field;
  for (let lane = 0; lane < geometry.lanes; lane++) {
    if (grid.frontOf(lane) > 0) continue;
    const end = grid.until(lane, 0);
    for (let index = grid.from(lane, 0); index < end; index++) {
      const enemy = enemies.items[index] as Enemy;
      if (enemy.gone || enemy.x > 1e-9) continue;
      if (enemy.definition.rank === 'normal') enemies.remove(enemy);
      else enemy.x = enemy.prevX = geometry.length * THROWN_BACK_TO;
      const { damage } = enemy.definition;
      if (state.runtime) state.raise(EVENTS.reachedLine, enemy.id, PLAYER);
      takeHit(state, Math.max(0, state.modified('damage', damage, enemy.id)), lane, enemy);
    }
  }
}

export function moveBolts(state: RunState): void {
  const { bolts } = state.field;
  for (let index = 0; index < bolts.count; index++) {
    const bolt = bolts.items[index] as Bolt;
    bolt.prevX = bolt.x;
    bolt.x -= BOLT_STEP;
    if (bolt.x > 0) continue;
    bolts.remove(bolt);
    takeHit(state, bolt.damage, bolt.lane, undefined);
  }
}

export function moveDrops(state: RunState): void {
  const { drops } = state.field;
  for (let index = 0; index < drops.count; index++) {
    const drop = drops.items[index] as Drop;
    drop.prevX = drop.x;
    drop.x -= DROP_STEP;
    if (drop.x <= 0) collect(state, drop);
  }
}
