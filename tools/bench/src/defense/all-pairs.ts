import type { FieldFrame } from '@game/realtime-defense';

/**
 * A tick without a broad phase, on a copy of a field: everything moves, and each shot's path is
 * tested against every enemy. It uses typed arrays, flies every shot straight and applies no rule to a hit,
 * all in its favour.
 * Each call returns the number of shots that hit.
 */
export function allPairsTick({ enemies, shots, geometry: { laneGap } }: FieldFrame): () => number {
  const column = <T>(
    { items, count }: { items: readonly T[]; count: number },
    read: (item: T) => number,
  ): Float64Array => Float64Array.from(items.slice(0, count), read);
  const [enemyX, enemyY] = [column(enemies, ({ x }) => x), column(enemies, ({ y }) => y)];
  const [enemyStep, radius] = [
    column(enemies, ({ x, prevX }) => x - prevX),
    column(enemies, ({ definition }) => definition.radius),
  ];
  const [shotX, shotY] = [
    column(shots, ({ x }) => x),
    column(shots, ({ y }) => Math.round(y / laneGap) * laneGap),
  ];
  const shotStep = column(shots, ({ x, prevX }) => Math.abs(x - prevX));

  return () => {
    let hits = 0;
    for (let e = 0; e < enemyX.length; e++)
      enemyX[e] = (enemyX[e] as number) + (enemyStep[e] as number);
    for (let s = 0; s < shotX.length; s++) {
      const [from, y] = [shotX[s] as number, shotY[s] as number];
      const to = from + (shotStep[s] as number);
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
      if (nearest < Infinity) hits++;
      shotX[s] = nearest < Infinity ? 0 : to;
    }
    return hits;
  };
}
