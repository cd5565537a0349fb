import type { Loadout } from '../bay/bay.ts';
import { detailsOf } from '../bay/live-loadout.ts';
import { PLAYER, TICKS_PER_SECOND } from '../content/terms.ts';
import { EVENTS } from '../effects/triggers.ts';
import type { RunState } from '../run/state.ts';
import { firstInLane, firstOnPath, nearestTo } from './collisions.ts';
import type { Shot } from './entities.ts';
import type { Field } from './field.ts';
import { land } from './hits.ts';

const SPLASH_SHARE = 0.5;
/** How much of the way toward its target a homing shot turns in a tick. */
const TURN = 0.25;
/** Within this many steps it flies straight at the target, so it can never circle one. */
const LOCK_STEPS = 8;
/** A shot that bounces flies at least this much further. */
const BOUNCE_REACH = 300;

/** A shot that has made all its hits, and still has bounces, seeks out the nearest enemy. */
export function isHoming({ loadout: { weapon, extras }, hitCount }: Shot): boolean {
  return weapon.trajectory === 'homing' || (extras !== undefined && hitCount >= extras.hits);
}

/** Fires one volley. False if the field can hold no more shots. */
export function launch(field: Field, loadout: Loadout, lane: number, x: number): boolean {
  const { pellets, weapon } = loadout;
  for (let pellet = 0; pellet < pellets; pellet++) {
    const shot = field.shots.add();
    if (!shot) return false;
    shot.loadout = loadout;
    shot.homing = weapon.trajectory === 'homing';
    shot.x = shot.prevX = x;
    shot.y = shot.prevY = lane * field.geometry.laneGap;
    shot.dx = 1;
    shot.dy = 0;
    // Pellets string out a little, so that each can be seen.
    shot.step =
      ((loadout.extras?.shotSpeed ?? weapon.speed) * (1 + (pellet % 4) * 0.07)) / TICKS_PER_SECOND;
    shot.reach = loadout.range;
    shot.spread = pellets > 1 ? (2 * pellet) / (pellets - 1) - 1 : 0;
    shot.age = shot.targetId = shot.hitCount = 0;
    shot.target = shot.hitSet = undefined;
  }
  return true;
}

function steer(field: Field, shot: Shot): void {
  let target = shot.target;
  if (!target || target.gone || target.id !== shot.targetId) {
    target = shot.target = nearestTo(field, shot);
    shot.targetId = target ? target.id : 0;
  }
  if (!target) return;
  const toX = target.x - shot.x;
  const toY = target.y - shot.y;
  const distance = Math.sqrt(toX * toX + toY * toY);
  if (distance === 0) return;
  const behind = toX * shot.dx + toY * shot.dy < 0;
  const turn = behind || distance < shot.step * LOCK_STEPS ? 1 : TURN;
  const pull = turn / distance;
  const dx = shot.dx * (1 - turn) + toX * pull;
  const dy = shot.dy * (1 - turn) + toY * pull;
  const scale = turn === 1 ? 1 : 1 / Math.sqrt(dx * dx + dy * dy);
  shot.dx = dx * scale;
  shot.dy = dy * scale;
}

function mostHits({ extras, weapon }: Loadout): number {
  return extras ? extras.hits + extras.bounces : weapon.hits;
}

function strikeAll(state: RunState, shot: Shot): void {
  const { field } = state;
  while (shot.hitCount < mostHits(shot.loadout)) {
    const enemy = shot.homing ? firstOnPath(field, shot) : firstInLane(field, shot);
    if (enemy === undefined) return;
    shot.hits[shot.hitCount++] = enemy.id;
    shot.hitSet?.add(enemy.id);
    if (enemy === shot.target) shot.targetId = 0;
    land(state, shot.loadout, enemy, SPLASH_SHARE, shot);
    const { extras } = shot.loadout;
    if (extras && shot.hitCount >= extras.hits && shot.hitCount < mostHits(shot.loadout)) {
      shot.homing = true;
      shot.reach = Math.max(shot.reach, BOUNCE_REACH);
      return;
    }
  }
  field.shots.remove(shot);
}

export function moveShots(state: RunState): void {
  const { field } = state;
  const { grid, farEdge } = field;
  const { items, count } = field.shots;
  const lanesPerPixel = 1 / field.geometry.laneGap;
  for (let index = 0; index < count; index++) {
    const shot = items[index] as Shot;
    const step = shot.step < shot.reach ? shot.step : shot.reach;
    shot.reach -= step;
    shot.prevX = shot.x;
    if (shot.homing) {
      steer(field, shot);
      shot.prevY = shot.y;
      shot.x += shot.dx * step;
      shot.y += shot.dy * step;
      if (shot.x >= grid.front || shot.prevX >= grid.front) strikeAll(state, shot);
    } else {
      shot.x += step;
      if (shot.x >= grid.front && shot.x >= grid.frontOf((shot.y * lanesPerPixel + 0.5) | 0))
        strikeAll(state, shot);
    }
    shot.age++;
    if (shot.reach > 0 && shot.x <= farEdge) continue;
    field.shots.remove(shot);
    if (state.runtime && shot.hitCount === 0)
      state.raise(
        EVENTS.missed,
        PLAYER,
        undefined,
        0,
        detailsOf(shot.loadout.piece, shot.loadout.weapon),
      );
  }
}
