import { drillEngine, loadContent } from '@game/realtime-defense';
import type { EnemyData } from '@game/realtime-defense/authoring';
import { describe, expect, it } from 'vitest';
import { DamageNumbers } from '../src/field/damage-numbers.ts';
import { dangerOf, MOST_MARKED } from '../src/field/danger.ts';

/** Enemies of one kind in lane 2, at these distances. They walk 100 px a second. */
function meet(enemy: Partial<EnemyData>, distances: number[], hp = 100) {
  const content = loadContent([
    {
      format: 2,
      id: 't',
      version: '1.0.0',
      game: 'defense',
      weapons: [{ id: 'arrow', name: 'Arrow', damage: 20 }],
      enemies: [{ id: 'it', name: 'It', hp: 10, speed: 100, damage: 10, ...enemy }],
    },
  ]);
  const enemies = distances.map((x) => ({ id: 'it', row: 2, x }));
  return dangerOf(drillEngine(content).start(1, { seconds: 60, enemies }).frame(), hp);
}

const marked = (...scene: Parameters<typeof meet>) =>
  meet(...scene).threats.map(({ enemy }) => enemy.x);

describe('an enemy stands out', () => {
  it('when it is about to hit, and earlier if that takes more of the HP that is left', () => {
    expect(marked({}, [300, 600])).toEqual([300]);
    expect(marked({ damage: 40 }, [300, 600])).toEqual([600, 300]);
    expect(marked({}, [300, 600], 25)).toEqual([600, 300]);
  });

  it('not if it stops or turns back before the line', () => {
    expect(marked({ stopsAt: 50 }, [100])).toEqual([]);
    expect(marked({ fleesAt: 50 }, [100])).toEqual([]);
  });

  it.each(['elite', 'boss'] as const)('anywhere, if its rank is %s', (rank) => {
    expect(meet({ rank }, [880]).threats).toMatchObject([{ harm: 0 }]);
  });

  it('by the next ability that reaches beyond itself', () => {
    const own = [
      { type: 'hop', every: 1 },
      { type: 'heal', every: 1, percent: 5 },
    ] as const;
    const others = [
      { type: 'jam', every: 5, seconds: 1 },
      { type: 'heal', every: 3, percent: 5, radius: 100 },
    ] as const;
    expect(marked({ abilities: own }, [880])).toEqual([]);
    const [threat] = meet({ abilities: [...own, ...others] }, [880]).threats;
    expect(threat?.ability?.params).toMatchObject({ type: 'heal', radius: 100 });
  });

  it('for its whole group, while the lane counts them all', () => {
    expect(marked({}, [100, 120, 140, 250])).toEqual([250, 100]);
    expect(meet({}, [100, 120, 140, 250]).lanes).toEqual([0, 0, 40, 0, 0]);
  });

  it('only if it is among the nearest', () => {
    const distances = Array.from({ length: 11 }, (_, index) => 80 * (index + 1));
    const abilities = [{ type: 'steal', every: 5, gold: 1 }] as const;
    expect(marked({ abilities }, distances)).toEqual(distances.slice(0, MOST_MARKED).reverse());
  });
});

it('warns of a lane of weak enemies only when they add up', () => {
  expect(meet({ damage: 2 }, [50, 60])).toEqual({ threats: [], lanes: [0, 0, 0, 0, 0] });
  expect(meet({ damage: 2 }, [50, 60, 70])).toEqual({ threats: [], lanes: [0, 0, 6, 0, 0] });
});

it("adds up one enemy's hits in a number, and leaves out a number that would cover it", () => {
  const numbers = new DamageNumbers();
  const hit = (target: number, x: number) =>
    numbers.count({ type: 'hit', target, damage: 5, crit: false, x, y: 0 });
  hit(1, 500);
  hit(1, 500);
  hit(2, 520);
  hit(3, 800);
  expect(numbers.live).toMatchObject([
    { target: 1, damage: 10 },
    { target: 3, damage: 5 },
  ]);
});
