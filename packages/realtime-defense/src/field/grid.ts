import type { Enemy } from './entities.ts';
import type { Geometry } from './frame.ts';
import type { Pool } from './pool.ts';

const CELL = 16;
const MOST_CELLS = 4096;
/** With no more enemies than this to a lane, cells cost more to fill than they save. */
const SPARSE = 12;

/** Past this many steps for each enemy, insertion sort gives way. */
const SORT_STEPS = 64;

const NO_STARTS = new Int32Array();
const NO_FRONTS = new Float64Array();

export function inFieldOrder(a: Enemy, b: Enemy): number {
  return a.lane - b.lane || a.x - b.x || a.id - b.id;
}

/** `inFieldOrder(a, b) > 0`, without the arithmetic. */
function comesAfter(a: Enemy, b: Enemy): boolean {
  return a.lane !== b.lane ? a.lane > b.lane : a.x !== b.x ? a.x > b.x : a.id > b.id;
}

/** Moves an enemy to its place among the sorted ones before it, and tells how far that was. */
function sink(items: Enemy[], index: number): number {
  const enemy = items[index] as Enemy;
  let to = index;
  for (; to > 0 && comesAfter(items[to - 1] as Enemy, enemy); to--)
    items[to] = items[to - 1] as Enemy;
  if (to < index) items[to] = enemy;
  return index - to;
}

function placeIn(cell: number, cells: number): number {
  return cell <= 0 ? 0 : cell >= cells ? cells - 1 : cell | 0;
}

/**
 * The broad phase. It keeps the enemy pool sorted by lane and distance, and notes where each cell
 * of each lane begins, so the enemies near a point are one run of the pool.
 */
export class Grid {
  /** How far from its `x` any enemy's body has been during this tick. */
  margin = 0;
  /** The least of `frontOf` over all lanes. */
  front = Infinity;
  /** How many cells a lane has now, and when the field is crowded. */
  private cells = 1;
  private readonly mostCells: number;
  private readonly cellSize: number;
  // Made on the first tick, since most copies of a run never have one.
  private starts = NO_STARTS;
  private fronts = NO_FRONTS;

  constructor(
    private readonly geometry: Geometry,
    private readonly enemies: Pool<Enemy>,
  ) {
    this.cellSize = Math.max(CELL, geometry.length / MOST_CELLS);
    this.mostCells = Math.ceil(geometry.length / this.cellSize) + 1;
  }

  rebuild(): void {
    const { lanes } = this.geometry;
    if (this.starts === NO_STARTS) {
      this.starts = new Int32Array(lanes * this.mostCells + 1);
      this.fronts = new Float64Array(lanes);
    }
    this.cells = this.enemies.count > lanes * SPARSE ? this.mostCells : 1;
    if (!this.survey()) {
      this.sort();
      this.survey();
    }
    if (this.cells > 1) this.fillCells();
  }

  /** The nearest to the line that any enemy's body has been in a lane during this tick. */
  frontOf(lane: number): number {
    return this.fronts[lane] as number;
  }

  /** The index of the first enemy of a lane that may be at `x` or beyond. */
  from(lane: number, x: number): number {
    return this.starts[this.cellOf(lane, x)] as number;
  }

  /** One past the last enemy of a lane that may be at `x` or before. */
  until(lane: number, x: number): number {
    return this.starts[this.cellOf(lane, x) + 1] as number;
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

  /** Enemies seldom pass one another, which is where insertion sort is at its best. */
  private sort(): void {
    const { items, count } = this.enemies;
    let steps = count * SORT_STEPS;
    for (let index = 1; index < count && steps >= 0; index++) steps -= sink(items, index);
    if (steps < 0) Object.assign(items, items.slice(0, count).sort(inFieldOrder));
  }

  /** Notes each lane's start and front, and sorts within it on the way. False if that leaves disorder. */
  private survey(): boolean {
    const { items, count } = this.enemies;
    const { starts, fronts } = this;
    const { lanes } = this.geometry;
    let steps = count * SORT_STEPS;
    let index = 0;
    let margin = 0;
    let nearest = Infinity;
    for (let lane = 0; lane < lanes; lane++) {
      let front = Infinity;
      let furthest = -Infinity;
      starts[lane] = index;
      for (; index < count; index++) {
        const enemy = items[index] as Enemy;
        if (enemy.lane !== lane) break;
        const { x, prevX } = enemy;
        const { radius } = enemy.definition;
        const reach = radius + Math.abs(prevX - x);
        const edge = (x < prevX ? x : prevX) - radius;
        if (reach > margin) margin = reach;
        if (edge < front) front = edge;
        if (x > furthest) furthest = x;
        else if ((steps -= sink(items, index)) < 0) return false;
      }
      fronts[lane] = front;
      if (front < nearest) nearest = front;
    }
    starts[lanes] = count;
    this.margin = margin;
    this.front = nearest;
    return index === count;
  }

  private fillCells(): void {
    const { items, count } = this.enemies;
    const { starts, cells, cellSize } = this;
    let cell = 0;
    for (let index = 0; index < count; index++) {
      const { lane, x } = items[index] as Enemy;
      const own = lane * cells + placeIn(x / cellSize, cells);
      while (cell <= own) starts[cell++] = index;
    }
    for (const last = this.geometry.lanes * cells; cell <= last; cell++) starts[cell] = count;
  }

  private cellOf(lane: number, x: number): number {
    return this.cells === 1 ? lane : lane * this.cells + placeIn(x / this.cellSize, this.cells);
  }
}
