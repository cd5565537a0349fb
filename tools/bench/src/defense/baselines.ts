// Ticks with other broad phases, on a copy of a field. They use typed arrays, fly every shot
// straight and apply no rule to a hit, all in their favour. Each returns how many shots hit.
import type { Drawn, FieldFrame } from '@game/realtime-defense';
import RBush from 'rbush';

function column<T>({ items, count }: Drawn<T>, read: (item: T) => number): Float64Array {
  return Float64Array.from(items.slice(0, count), read);
}

class PlainField {
  readonly enemyX: Float64Array;
  readonly enemyY: Float64Array;
  readonly radius: Float64Array;
  private readonly enemyStep: Float64Array;
  private readonly shotX: Float64Array;
  private readonly shotY: Float64Array;
  private readonly shotStep: Float64Array;

  constructor({ enemies, shots, geometry: { laneGap } }: FieldFrame) {
    this.enemyX = column(enemies, ({ x }) => x);
    this.enemyY = column(enemies, ({ y }) => y);
    this.radius = column(enemies, ({ definition }) => definition.radius);
    this.enemyStep = column(enemies, ({ x, prevX }) => x - prevX);
    this.shotX = column(shots, ({ x }) => x);
    this.shotY = column(shots, ({ y }) => Math.round(y / laneGap) * laneGap);
    this.shotStep = column(shots, ({ x, prevX }) => Math.abs(x - prevX));
  }

  walk(): void {
    const { enemyX, enemyStep } = this;
    for (let e = 0; e < enemyX.length; e++)
      enemyX[e] = (enemyX[e] as number) + (enemyStep[e] as number);
  }

  /** `nearestOn` gives the place of the first enemy on a path, or Infinity. */
  fly(nearestOn: (from: number, to: number, y: number) => number): number {
    const { shotX, shotY, shotStep } = this;
    let hits = 0;
    for (let s = 0; s < shotX.length; s++) {
      const to = (shotX[s] as number) + (shotStep[s] as number);
      const hit = nearestOn(shotX[s] as number, to, shotY[s] as number) < Infinity;
      if (hit) hits++;
      shotX[s] = hit ? 0 : to;
    }
    return hits;
  }
}

export function allPairsTick(frame: FieldFrame): () => number {
  const field = new PlainField(frame);
  const { enemyX, enemyY, radius } = field;
  const nearestOn = (from: number, to: number, y: number): number => {
    let nearest = Infinity;
    for (let e = 0; e < enemyX.length; e++) {
      const x = enemyX[e] as number;
      const reach = radius[e] as number;
      if (
        x - reach <= to &&
        x + reach >= from &&
        Math.abs((enemyY[e] as number) - y) <= reach &&
        x < nearest
      )
        nearest = x;
    }
    return nearest;
  };
  return () => {
    field.walk();
    return field.fly(nearestOn);
  };
}

export function rbushTick(frame: FieldFrame): () => number {
  const field = new PlainField(frame);
  const boxes = Array.from(field.enemyY, (y, e) => {
    const reach = field.radius[e] as number;
    return { x: 0, minX: 0, maxX: 0, minY: y - reach, maxY: y + reach };
  });
  const tree = new RBush<(typeof boxes)[number]>();
  const nearestOn = (from: number, to: number, y: number): number => {
    let nearest = Infinity;
    for (const { x } of tree.search({ minX: from, maxX: to, minY: y, maxY: y }))
      nearest = Math.min(nearest, x);
    return nearest;
  };
  return () => {
    field.walk();
    boxes.forEach((box, e) => {
      box.x = field.enemyX[e] as number;
      box.minX = box.x - (field.radius[e] as number);
      box.maxX = box.x + (field.radius[e] as number);
    });
    tree.clear().load(boxes);
    return field.fly(nearestOn);
  };
}
