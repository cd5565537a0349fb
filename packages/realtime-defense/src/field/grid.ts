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
    const { items, count } = this.enemies;
    const { lanes } = this.geometry;
    if (this.starts === NO_STARTS) {
      this.starts = new Int32Array(lanes * this.mostCells + 1);
      this.fronts = new Float64Array(lanes);
    }
    const { starts, fronts } = this;
    this.cells = count > lanes * SPARSE ? this.mostCells : 1;
    for (let lane = 0; lane < lanes; lane++) fronts[lane] = Infinity;
    this.sort();
    const { cells, cellSize } = this;
    let cell = 0;
    let margin = 0;
    for (let index = 0; index < count; index++) {
      const { lane, x, prevX, definition } = items[index] as Enemy;
      const own = cells === 1 ? lane : lane * cells + placeIn(x / cellSize, cells);
      while (cell <= own) starts[cell++] = index;
      const { radius } = definition;
      const reach = radius + Math.abs(prevX - x);
      const front = (x < prevX ? x : prevX) - radius;
      if (reach > margin) margin = reach;
      if (front < (fronts[lane] as number)) fronts[lane] = front;
    }
    for (const last = lanes * this.cells; cell <= last; cell++) starts[cell] = count;
    this.margin = margin;
    this.front = Infinity;
    for (let lane = 0; lane < lanes; lane++)
      if (this.frontOf(lane) < this.front) this.front = this.frontOf(lane);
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
    for (let index = 1; index < count && steps >= 0; index++) {
      const enemy = items[index] as Enemy;
      let to = index;
      for (; to > 0 && comesAfter(items[to - 1] as Enemy, enemy); to--)
        items[to] = items[to - 1] as Enemy;
      if (to === index) continue;
      items[to] = enemy;
      steps -= index - to;
    }
    if (steps < 0) Object.assign(items, items.slice(0, count).sort(inFieldOrder));
  }

  private cellOf(lane: number, x: number): number {
    return this.cells === 1 ? lane : lane * this.cells + placeIn(x / this.cellSize, this.cells);
  }
}
