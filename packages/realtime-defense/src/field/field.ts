import { Bolt, Drop, Enemy, Shot, Structure } from './entities.ts';
import type { Geometry } from './frame.ts';
import { Grid } from './grid.ts';
import { Pool } from './pool.ts';

/** Everything that stands or flies in the lanes. */
export class Field {
  readonly enemies = new Pool(() => new Enemy(), 20_000);
  readonly shots = new Pool(() => new Shot(), 50_000);
  readonly bolts = new Pool(() => new Bolt(), 10_000);
  readonly structures = new Pool(() => new Structure(), 5_000);
  readonly drops = new Pool(() => new Drop(), 10_000);
  readonly jammed: number[];
  readonly grid: Grid;
  /** A shot that passes this is spent. It lies past the enemies that are just coming into sight. */
  readonly farEdge: number;
  /** For enemies and drops. */
  nextId = 1;

  constructor(readonly geometry: Geometry) {
    this.jammed = Array<number>(geometry.lanes).fill(0);
    this.farEdge = geometry.length + 20;
    this.grid = new Grid(geometry, this.enemies);
  }

  sweep(): void {
    this.enemies.sweep();
    this.shots.sweep();
    this.bolts.sweep();
    this.structures.sweep();
    this.drops.sweep();
  }

  clear(): void {
    for (const pool of [this.enemies, this.shots, this.bolts, this.structures, this.drops])
      pool.clear();
    this.jammed.fill(0);
  }

  /** Points each homing shot at this field's own enemy, after a copy or a load. */
  relink(): void {
    if (this.shots.count === 0) return;
    const byId = new Map(this.enemies.live().map((enemy) => [enemy.id, enemy]));
    for (const shot of this.shots.live()) shot.target = byId.get(shot.targetId);
  }

  clone(): Field {
    const copy = new Field(this.geometry);
    copy.enemies.copyFrom(this.enemies);
    copy.shots.copyFrom(this.shots);
    copy.bolts.copyFrom(this.bolts);
    copy.structures.copyFrom(this.structures);
    copy.drops.copyFrom(this.drops);
    for (const shot of copy.shots.live()) {
      shot.hits = shot.hits.slice(0, shot.hitCount);
      shot.hitSet = undefined;
    }
    copy.relink();
    this.jammed.forEach((ticks, lane) => (copy.jammed[lane] = ticks));
    copy.nextId = this.nextId;
    return copy;
  }
}
