// The numbers that `tuned` had under rules versions 1 and 2, wherever today's may differ.
import { tuned, type Curve, type RuleChanges } from '@game/balance';

function byRealm(...curves: Curve[]): Curve {
  const pairs = Object.keys(tuned.realms).map((id, at) => [id, curves[at]]);
  return { byRealm: Object.fromEntries(pairs) as Record<string, Curve> };
}

const priced = (times: number): Curve => ({ polynomial: [15, 5], times });

export const RELEASED_TUNING: RuleChanges = {
  enemy: {
    hp: {
      table: Object.keys(tuned.realms).flatMap((_, at) => [
        ...(at === 0 ? [0.5, 0.56, 0.64, 0.72] : [0.62, 0.66, 0.7, 0.74]),
        ...Array<number>(6).fill(0.78),
      ]),
    },
    defense: { table: [0.5, 0.6, 0.75, 0.9, 1] },
    attack: {
      byRealm: {
        ocean: { table: [0.42, 0.48, 0.54, 0.59, 0.64] },
        land: 0.68,
        barren: 0.64,
        star: 0.7,
      },
      otherwise: 0.76,
    },
    exp: {
      growth: byRealm(
        ...[4.55, 4.55, 4.6, 5.85, 4.5, 5.4, 4.8, 4.4, 4.35, 4.95].map((times) => ({
          power: 1.5,
          times,
        })),
      ),
    },
    groups: [
      { hp: 1, attack: 1, reward: 1 },
      { hp: 0.69, attack: 0.82, reward: 0.7 },
      { hp: 0.48, attack: 0.55, reward: 0.55 },
    ],
  },
  enemyTypes: {
    elite: {
      hp: byRealm(1.663, 1.75, 1.97, 1.93, 1.82, 1.87, 1.53, 1.84, 2.23, 1.79),
      attack: byRealm(1.072, 1.302, 1.193, 1.021, 1.046, 1.393, 1.188, 1.618, 1.674, 1.808),
    },
    miniboss: {
      hp: byRealm(1.85, 2.68, 2.66, 2.16, 1.73, 1.82, 2.31, 1.7, 2.19, 2.34),
      attack: byRealm(1.25, 1.5, 1.3, 1.2, 1.33, 1.98, 1.5, 2.07, 1.78, 2.05),
    },
    boss: {
      hp: byRealm(2.652, 2.53, 3.16, 2.919, 3.37, 3.33, 2.42, 3.33, 3.22, 2.09),
      attack: byRealm(1.254, 1.205, 1.257, 1.364, 1.146, 1.505, 1.484, 1.727, 1.727, 2.07),
    },
  },
  damage: {
    defending: 1.5,
    defenseConstant: byRealm(
      ...[1.48, 1.47, 0.98, 0.69, 0.57, 0.46, 0.5, 0.41, 0.53, 0.39].map((times) => ({
        polynomial: [5, 3],
        times,
        scaled: true,
      })),
    ),
  },
  equipment: { share: 0.08, enhancement: { gain: 0.2, priceGrowth: 0.25 } },
  prices: {
    potion: priced(0.75),
    enhancement: {
      byRealm: {
        ocean: 355,
        land: priced(6.5),
        barren: priced(6.5),
        planet: priced(6.5),
        star: priced(6.3),
        beyond: priced(6.3),
        ancient: priced(4.9),
        origin: priced(4.9),
      },
      otherwise: priced(5.5),
    },
  },
  campaign: { defendMp: 0.15, groupWeights: [82, 15, 3], tower: { hp: 0.87 } },
};
