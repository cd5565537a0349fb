import { readFileSync } from 'node:fs';
import {
  damageAfterArmor,
  loadScenarios,
  realCooldown,
  weaponDamage,
} from '@game/realtime-defense';
import type { Scenario } from '@game/realtime-defense';
import { describe, expect, it } from 'vitest';
import { loadKeyboardWarrior } from '../src/defense/index.ts';

const FORMULAS = { weaponDamage, realCooldown, damageAfterArmor };
type Call = { call: keyof typeof FORMULAS; args: [number, number, number]; expect: number };

const { content } = loadKeyboardWarrior();
const play = (scenario: Scenario) => loadScenarios(content, scenario)[0]!.run();
const one = (weapon: string, row = 0, col = 0) => [{ row, col, weapon }];
const LANES = [0, 1, 2, 3, 4];

describe('the acceptance cases', () => {
  const file = new URL('cases/defense.json', import.meta.url);
  const cases = JSON.parse(readFileSync(file, 'utf8')) as (Call | Scenario)[];

  it.each(cases.filter((each) => 'call' in each))(
    '$call of $args',
    ({ call, args, expect: value }) => {
      expect(FORMULAS[call](...args)).toBeCloseTo(value, 9);
    },
  );

  it.each(cases.filter((each): each is Scenario => !('call' in each)))('$name', (scenario) => {
    expect(scenario.expect).toBeDefined();
    expect(play(scenario).failures).toEqual([]);
  });
});

describe.each([
  ['fist', 'meleeDmg', 8, 76],
  ['stick', 'meleeDmg', 8, 125],
  ['pistol', 'rangedDmg', 12, 120],
  ['shotgun', 'rangedDmg', 3, 137],
  ['lightning', 'elementalDmg', 3, 101],
  ['wrench', 'engineering', 12, 174],
] as const)('%s', (weapon, flat, damage, hundredths) => {
  it('fires exactly as often as its cooldown fits in the time', () => {
    for (const attackSpeed of [-200, -90, -33, 0, 35, 100, 777]) {
      for (const seconds of [1, 19, 30]) {
        expect(play({ stats: { attackSpeed }, bay: one(weapon), seconds }).shots).toBe(
          Math.floor((seconds * (100 + Math.max(-90, attackSpeed))) / hundredths),
        );
      }
    }
  });

  it('takes the flat bonus of its class and no other, 200 px out from any column', () => {
    const dealt = (stats: object, col: number) =>
      play({
        stats,
        bay: one(weapon, 2, col),
        enemies: [{ row: 2, x: 200, hp: 9999 }],
        seconds: 0.5 + hundredths / 100 + (weapon === 'wrench' ? 9 : 0),
      }).damageDealt;
    const hits = dealt({}, 0) / damage;
    const stats = {
      meleeDmg: 50,
      rangedDmg: 50,
      elementalDmg: 50,
      engineering: 50,
      [flat]: 2,
      damagePercent: 50,
    };
    expect(hits).toBeGreaterThanOrEqual(1);
    expect(dealt(stats, 5)).toBeCloseTo(hits * (damage + 2) * 1.5);
  });
});

describe('stock shots', () => {
  it.each(LANES)('lightning from lane %i finds a near or walking enemy in every lane', (from) => {
    for (const row of LANES) {
      for (const [x, speed] of [
        [1, 0],
        [100, 0],
        [200, 0],
        [400, 100],
      ] as const) {
        const enemies = [{ row, x, speed, hp: 3 }];
        expect(play({ bay: one('lightning', from), enemies, seconds: 2 }).kills).toBe(1);
      }
    }
  });

  it('the shotgun passes through a queue, and counts one shot for its pellets', () => {
    const dealt = (xs: number[]) =>
      play({ bay: one('shotgun'), enemies: xs.map((x) => ({ row: 0, x, hp: 999 })), seconds: 2 });
    expect(dealt([60, 120, 180])).toMatchObject({
      shots: 1,
      damageDealt: 3 * dealt([60]).damageDealt,
    });
  });

  it.each([
    ['fist', 100],
    ['stick', 95],
    ['pistol', 95],
    ['shotgun', 95],
    ['lightning', 95],
    ['wrench', 95],
  ])('%s leaves %i HP when a walker is due, as only the fist knocks back', (weapon, hp) => {
    const enemies = [{ row: 0, x: 300, speed: 60, hp: 9999, damage: 5 }];
    expect(play({ bay: one(weapon), enemies, seconds: 5 }).hp).toBe(hp);
  });

  it("a wrench's turret kills an enemy at any distance up to 200 px, wherever it is placed", () => {
    for (const [seed, x] of [5, 30, 60, 100, 150, 200].entries())
      expect(
        play({ seed, bay: one('wrench'), enemies: [{ row: 0, x, hp: 12 }], seconds: 6 }).kills,
      ).toBe(1);
  });
});
