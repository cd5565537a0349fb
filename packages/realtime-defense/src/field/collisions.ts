import type { Enemy, Shot } from './entities.ts';
import type { Field } from './field.ts';

/** Up to this many hits, a list is searched faster than a set is made. */
const FEW_HITS = 32;

function hasHit(shot: Shot, enemy: Enemy): boolean {
  if (shot.hitCount > FEW_HITS)
    return (shot.hitSet ??= new Set(shot.hits.slice(0, shot.hitCount))).has(enemy.id);
  for (let index = shot.hitCount - 1; index >= 0; index--)
    if (shot.hits[index] === enemy.id) return true;
  return false;
}

/**
 * The nearest enemy that a straight shot met on its way from `prevX` to `x`, and has not hit yet.
 * The enemy's own movement in the tick counts too, so neither can jump the other.
 */
export function firstInLane({ grid, enemies, geometry }: Field, shot: Shot): Enemy | undefined {
  const lane = (shot.y / geometry.laneGap + 0.5) | 0;
  // A turret's first step reaches back to the line, so it can defend the ground behind it.
  const from = shot.age === 0 ? 0 : shot.prevX;
  const to = shot.x;
  const end = grid.until(lane, to + grid.margin);
  let first: Enemy | undefined;
  let firstFront = Infinity;
  for (let index = grid.from(lane, from - grid.margin); index < end; index++) {
    const enemy = enemies.items[index] as Enemy;
    if (enemy.x > to + grid.margin) break;
    const radius = enemy.definition.radius;
    const front = enemy.x - radius;
    if (front > to && enemy.prevX - radius > from) continue;
    if (front >= firstFront || enemy.gone) continue;
    if (enemy.x + radius < to && enemy.prevX + radius < from) continue;
    if (hasHit(shot, enemy)) continue;
    first = enemy;
    firstFront = front;
  }
  return first;
}

/** The same for a shot that crosses lanes. */
export function firstOnPath({ grid, enemies }: Field, shot: Shot): Enemy | undefined {
  const { prevX, prevY, x, y, dx, dy } = shot;

  const length = (x - prevX) * dx + (y - prevY) * dy;
  const { margin } = grid;
  const near = prevX < x ? prevX : x;
  const far = prevX < x ? x : prevX;
  const lastLane = grid.lastLane(Math.max(prevY, y) + margin);
  let first: Enemy | undefined;
  let firstAlong = Infinity;
  for (let lane = grid.firstLane(Math.min(prevY, y) - margin); lane <= lastLane; lane++) {
    if (far < grid.frontOf(lane)) continue;
    const end = grid.until(lane, far + margin);
    for (let index = grid.from(lane, near - margin); index < end; index++) {
      const enemy = enemies.items[index] as Enemy;
      // The extra pixel leaves rounding to the exact test below.
      if (enemy.x > far + margin + 1 || enemy.x < near - margin - 1) continue;
      // The point of the enemy's own path that lies nearest the shot.
      const atX = Math.max(
        Math.min(enemy.x, enemy.prevX),
        Math.min(Math.max(enemy.x, enemy.prevX), x),
      );
      const along = (atX - prevX) * dx + (enemy.y - prevY) * dy;
      if (along >= firstAlong || enemy.gone) continue;
      const travelled = along < 0 ? 0 : along > length ? length : along;
      const offX = atX - prevX - dx * travelled;
      const offY = enemy.y - prevY - dy * travelled;
      const radius = enemy.definition.radius;
      if (offX * offX + offY * offY > radius * radius || hasHit(shot, enemy)) continue;
      first = enemy;
      firstAlong = along;
    }
  }
  return first;
}

/** The nearest enemy in any lane that a shot has not hit. Each lane is searched outward from the shot. */
export function nearestTo({ grid, enemies, geometry }: Field, shot: Shot): Enemy | undefined {
  if (enemies.count === 0) return undefined;
  let nearest: Enemy | undefined;
  let nearestSquare = Infinity;
  for (let lane = 0; lane < geometry.lanes; lane++) {
    const across = lane * geometry.laneGap - shot.y;
    const start = grid.from(lane, -Infinity);
    const end = grid.until(lane, Infinity);
    const middle = grid.from(lane, shot.x);
    for (let way = -1; way <= 1; way += 2) {
      for (let index = way < 0 ? middle - 1 : middle; index >= start && index < end; index += way) {
        const enemy = enemies.items[index] as Enemy;
        const along = enemy.x - shot.x;
        const square = along * along + across * across;
        if (square >= nearestSquare && along * way > 0) break;
        if (square >= nearestSquare || enemy.gone || hasHit(shot, enemy)) continue;
        nearest = enemy;
        nearestSquare = square;
      }
    }
  }
  return nearest;
}
