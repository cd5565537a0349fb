import type { Enemy } from './entities.ts';
import type { Geometry } from './frame.ts';
import type { Pool } from './pool.ts';

const CELL = 16;
const MOST_CELLS = 4096;

export function inFieldOrder(a: Enemy, b: Enemy): number {
  return a.lane - b.lane || a.x - b.x || a.id - b.id;
}

/**
 * The broad phase. It keeps the enemy pool sorted by lane and distance, and notes where each cell
 * of each lane begins, so the enemies near a point are one run of the pool.
 */
export class Grid {
  /** How far from its `x` any enemy's body has been during this tick. */
  margin = 0;
  private readonly cells: number;
  private readonly cellSize: number;
  private starts: Int32Array | undefined = undefined;

  constructor(
    private readonly geometry: Geometry,
    private readonly enemies: Pool<Enemy>,
  ) {
    this.cellSize = Math.max(CELL, geometry.length / MOST_CELLS);
    this.cells = Math.ceil(geometry.length / this.cellSize) + 1;
  }

  rebuild(): void {
    const { items, count } = this.enemies;
    const starts = (this.starts ??= new Int32Array(this.geometry.lanes * this.cells + 1));
    // Enemies seldom pass one another, which is where insertion sort is at its best.
    for (let index = 1; index < count; index++) {
      const enemy = items[index] as Enemy;
      let to = index;
      for (; to > 0 && inFieldOrder(items[to - 1] as Enemy, enemy) > 0; to--)
        items[to] = items[to - 1] as Enemy;
      if (to !== index) items[to] = enemy;
    }
    let cell = 0;
    let margin = 0;
    for (let index = 0; index < count; index++) {
      const enemy = items[index] as Enemy;
      for (const own = this.cellOf(enemy.lane, enemy.x); cell <= own; cell++) starts[cell] = index;
      margin = Math.max(margin, enemy.definition.radius + Math.abs(enemy.prevX - enemy.x));
    }
    starts.fill(count, cell);
    this.margin = margin;
  }

  /** The index of the first enemy of a lane that may be at `x` or beyond. */
  from(lane: number, x: number): number {
    return (this.starts as Int32Array)[this.cellOf(lane, x)] as number;
  }

  /** One past the last enemy of a lane that may be at `x` or before. */
  until(lane: number, x: number): number {
    return (this.starts as Int32Array)[this.cellOf(lane, x) + 1] as number;
  }

  /** Like `lastLane`, it is held at both ends, since a `y` far off the field would wrap round. */
  firstLane(y: number): number {
    const { lanes, laneGap } = this.geometry;
    return Math.max(0, Math.min(lanes, Math.ceil(y / laneGap))) | 0;
  }

  lastLane(y: number): number {
    const { lanes, laneGap } = this.geometry;
    return Math.max(-1, Math.min(lanes - 1, Math.floor(y / laneGap))) | 0;
  }

  private cellOf(lane: number, x: number): number {
    const cell = x / this.cellSize;
    return lane * this.cells + (cell <= 0 ? 0 : cell >= this.cells ? this.cells - 1 : cell | 0);
  }
}
