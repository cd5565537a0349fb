import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dummy } from '../src/drill/dummy.ts';
import { firstInLane, firstOnPath, nearestTo } from '../src/field/collisions.ts';
import { Shot, type Enemy } from '../src/field/entities.ts';
import { Field } from '../src/field/field.ts';
import { at, drill, gun, troll } from './stage.ts';

describe.each(['linear', 'pierce', 'homing'] as const)(
  'nothing tunnels past a %s shot',
  (trajectory) => {
    const duel = (speed: number, enemy: object, x: number) =>
      drill({
        pack: { weapons: [gun('gun', { trajectory, speed })], enemies: [troll('it', enemy)] },
        field: { length: 1e6 },
        bay: [at(0, 0)],
        enemies: [{ id: 'it', row: 0, x }],
      })
        .wait(1)
        .move(0, { bench: 0 });

    it('a thin target against a very fast shot', () => {
      expect(duel(1e9, { radius: 1 }, 777).hits).toEqual([10]);
    });

    it('a very fast enemy against a slow shot', () => {
      const play = duel(60, { radius: 1, speed: 60 * 5000, hp: 10 }, 600_000).wait(2);
      expect([play.hits, play.view.hp]).toEqual([[10], 100]);
    });
  },
);

it('a fleeing enemy cannot jump a slow shot from behind', () => {
  const abilities = [
    { type: 'blink', pixels: 850, every: 4 },
    { type: 'charge', multiply: 100, seconds: 1, every: 4 },
  ] as const;
  const thief = troll('thief', { radius: 1, speed: 60, fleesAt: 100, abilities });
  const play = drill({
    pack: { weapons: [gun('gun', { speed: 60 })], enemies: [thief] },
    bay: [at(0, 0)],
    enemies: [{ id: 'thief', row: 0, x: 890 }],
  });
  expect(play.wait(1).move(0, { bench: 0 }).wait(4).hits).toEqual([10]);
});

describe('the grid agrees with a look at every enemy', () => {
  const tenths = (min: number, max: number) =>
    fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
  const walker = fc.record({
    lane: fc.nat(4),
    x: tenths(0, 1100),
    moved: fc.oneof(tenths(0, 3), tenths(-200, 200)),
    radius: fc.integer({ min: 1, max: 120 }),
    gone: fc.nat(9).map((n) => n === 0),
  });
  // About half are crowded enough for the lanes to be cut into cells.
  const fields = fc.array(walker, { maxLength: 120, size: 'max' }).map((walkers) => {
    const field = new Field({ lanes: 5, laneGap: 100, length: 900 });
    for (const [index, { moved, radius, ...rest }] of walkers.entries()) {
      const definition = { ...dummy(0, 0), radius };
      const place = { y: rest.lane * 100, prevX: rest.x + moved };
      Object.assign(field.enemies.add()!, rest, place, { id: index + 1, definition });
    }
    field.grid.rebuild();
    return field;
  });
  const flight = (prevX: number, prevY: number, step: number, angle = 0) => {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const end = { x: prevX + dx * step, y: prevY + dy * step };
    return Object.assign(new Shot(), { prevX, prevY, dx, dy, age: 1 }, end);
  };
  const least = (enemies: (Enemy | undefined)[], measure: (enemy: Enemy) => number) =>
    Math.min(...enemies.map((enemy) => (enemy ? measure(enemy) : Infinity)));
  const settings = { seed: 1, numRuns: 400 };

  it('on what a straight shot meets first', () => {
    fc.assert(
      fc.property(fields, fc.nat(4), tenths(0, 900), tenths(1, 300), (field, lane, x, step) => {
        // Off the tenths, so that no enemy lies exactly on an edge.
        const shot = flight(x + 0.05, lane * 100, step);
        const met = field.enemies.live().filter((enemy) => {
          const gaps = [enemy.prevX - shot.prevX, enemy.x - shot.x];
          const { radius } = enemy.definition;
          return enemy.lane === lane && Math.min(...gaps) <= radius && Math.max(...gaps) >= -radius;
        });
        const front = (enemy: Enemy) => enemy.x - enemy.definition.radius;
        expect(least([firstInLane(field, shot)], front)).toBe(least(met, front));
      }),
      settings,
    );
  });

  const flights = fc
    .tuple(tenths(-50, 950), tenths(-50, 450), tenths(1, 300), tenths(0, 6))
    .map((numbers) => flight(...numbers));

  it('on what a slanting shot meets first', () => {
    fc.assert(
      fc.property(fields, flights, (field, shot) => {
        const whole = { firstLane: () => 0, lastLane: () => 0, from: () => 0, margin: Infinity };
        const grid = {
          ...whole,
          front: -Infinity,
          frontOf: () => -Infinity,
          until: () => field.enemies.count,
        };
        const flat = Object.assign(new Field(field.geometry), { enemies: field.enemies, grid });
        expect(firstOnPath(field, shot)?.id).toBe(firstOnPath(flat, shot)?.id);
      }),
      settings,
    );
  });

  it('on which enemy is nearest', () => {
    fc.assert(
      fc.property(fields, flights, (field, shot) => {
        const distance = ({ x, y }: Enemy) => Math.hypot(x - shot.x, y - shot.y);
        expect(least([nearestTo(field, shot)], distance).toFixed(6)).toBe(
          least(field.enemies.live(), distance).toFixed(6),
        );
      }),
      settings,
    );
  });

  it.each([3e11, -3e11, 9e15, -9e15])('on there being no lane at y = %d', (y) => {
    const { grid } = new Field({ lanes: 5, laneGap: 100, length: 900 });
    expect(grid.firstLane(y - 50)).toBeGreaterThan(grid.lastLane(y + 50));
    expect(grid.firstLane(y)).toBeGreaterThanOrEqual(0);
    expect(grid.lastLane(y)).toBeLessThan(5);
  });
});
