import { expect, it } from 'vitest';
import type { Value } from '../src/authoring/index.ts';
import { damage, enemy, fight, passive, skill } from './stage.ts';

/** What a value reads as in each of the hero's first three hits: two of water and a plain one. */
function readings(value: Value): number[] {
  const play = fight({
    pack: {
      passives: [passive('meter', { of: 'damageDealt', add: value })],
      skills: [
        skill('wave', [{ type: 'status', status: 'mark', stacks: 2 }, damage(1)], {
          element: 'water',
          cost: 10,
        }),
      ],
      enemies: [enemy('torch', { element: 'fire' }), enemy('hare', {}, { speed: 99 })],
    },
    hero: { talents: ['meter'] },
    foes: ['torch', 'hare'],
  });
  play.cast('wave', 2).cast('wave', 1).attack(1);
  return play.told('hit').flatMap(({ from, steps }) => (from === 0 ? steps[0]!.by : []));
}

it.each<[Value, number[]]>([
  [{ value: 'hpPercent' }, [99, 97, 95]],
  [{ value: 'hpPercent', of: 'target' }, [100, 100, expect.toSatisfy((n: number) => n < 90)]],
  [{ value: 'mpPercent' }, [90, 80, 80]],
  [{ value: 'round' }, [1, 2, 3]],
  [{ value: 'every', rounds: 2 }, [0, 1, 0]],
  [{ value: 'foes' }, [2, 2, 2]],
  [{ value: 'allies' }, [0, 0, 0]],
  [{ value: 'stacks', status: 'mark' }, [2, 4, 4]],
  [{ value: 'stacks', status: 'mark', of: 'target' }, [0, 0, 0]],
  [{ value: 'faster' }, [0, 1, 1]],
  [{ value: 'repeating' }, [0, 1, 0]],
  [{ value: 'repeating', of: 'target' }, [0, 1, 1]],
  [{ value: 'element', is: 'water' }, [1, 1, 0]],
  [{ value: 'element', is: 'none' }, [0, 0, 1]],
  [{ value: 'effective' }, [0, 1, 0]],
  [{ value: 'weather', is: 'cloudy' }, [1, 1, 1]],
  [{ value: 'weather', is: 'rain' }, [0, 0, 0]],
])('%j reads %j', (value, expected) => {
  expect(readings(value)).toEqual(expected);
});

it("an enemy's values are from its own side", () => {
  const bully = passive(
    'bully',
    { of: 'damageDealt', add: { value: 'allies', times: 100 } },
    { of: 'damageDealt', multiply: 10, when: { value: 'defending', of: 'target' } },
  );
  const pack = { passives: [bully], enemies: [enemy('thug', { passives: ['bully'] })] };
  expect(
    fight({ pack, foes: ['thug', 'crab'] })
      .defend()
      .attack(2)
      .hitsBy(1),
  ).toEqual([200, 10]);
});

it('a speed that depends on who is faster does not ask itself', () => {
  const pack = {
    passives: [passive('vain', { of: 'speed', multiply: 2, when: { value: 'faster' } })],
  };
  expect(fight({ pack, hero: { talents: ['vain'] } }).hero.speed).toBe(50);
});
