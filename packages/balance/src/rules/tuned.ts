import { deepFreeze } from '@game/kernel/engine';
import { classic } from './classic.ts';
import { merged } from './merge.ts';
import type { Curve, RuleChanges, RuleSet } from './rule-set.ts';

const MOST_BATTLES = 80;
const REALMS = Object.keys(classic.realms);
const LEVELS_IN_A_REALM = 10;

/** One curve for each realm, from the first. */
function byRealm(...curves: Curve[]): Curve {
  const pairs = REALMS.map((id, index) => [id, curves[index]]);
  return { byRealm: Object.fromEntries(pairs) as Record<string, Curve> };
}

/** Shares of the bare player's defense, one for each realm. */
function ofDefense(...shares: number[]): Curve {
  return byRealm(...shares.map((times) => ({ polynomial: [5, 3], times, scaled: true })));
}

/** Climbs through the first levels, when the player has no equipment, few skills and no practice. */
function eased(first: readonly number[], usual: number): Curve {
  return { table: [...first, usual] };
}

/** The same, and again at the start of each later realm, where the last one's equipment counts for half. */
function easedInEachRealm(
  first: readonly number[],
  later: readonly number[],
  usual: number,
): Curve {
  const stretch = (start: readonly number[]): number[] =>
    Array.from({ length: LEVELS_IN_A_REALM }, (_, at) => start[at] ?? usual);
  return { table: REALMS.flatMap((_, at) => stretch(at === 0 ? first : later)) };
}

/** A multiple of the gold that a plain enemy brings under `classic`. */
function priced(times: number): Curve {
  return { polynomial: [15, 5], times };
}

const changes: RuleChanges = {
  id: 'tuned',
  realms: Object.fromEntries(
    Object.entries(classic.realms).flatMap(([id, { breakthrough }]) =>
      breakthrough && breakthrough.battles > MOST_BATTLES
        ? [[id, { breakthrough: { battles: MOST_BATTLES } }]]
        : [],
    ),
  ),
  enemy: {
    hp: easedInEachRealm([0.5, 0.56, 0.64, 0.72], [0.56, 0.61, 0.66, 0.72], 0.79),
    attack: { byRealm: { ocean: eased([0.42, 0.48, 0.52, 0.62], 0.76) }, otherwise: 0.79 },
    defense: eased([0.5, 0.6, 0.75, 0.9], 1.07),
    // The Planet favours the slower side. At the usual speed, a hero in light equipment could not be it.
    speed: { byRealm: { planet: 1.03 }, otherwise: 0.9 },
    // Luck in a fight makes its win rate slope with the player's strength, where it would jump.
    critRate: 0.15,
    critDamage: 1.75,
    // Rewards keep step with the experience that a level takes. They are higher where fights run
    // long, or where the tower's low floors add battles that teach nothing.
    exp: {
      base: 8,
      growth: byRealm(
        ...[4.7, 4.6, 4.7, 5.5, 4.3, 5.45, 4.4, 4.4, 4.1, 4.4].map((times) => ({
          power: 1.5,
          times,
        })),
      ),
    },
    // Less from battles and more from bounties, so that quests bring about half as much as battles.
    gold: { base: 12, growth: { polynomial: [0, 4] } },
    // Together, a group has a little more HP and attack than the bare player.
    groups: [
      { hp: 1, attack: 1, reward: 1 },
      { hp: 0.69, attack: 0.82, reward: 0.7 },
      { hp: 0.48, attack: 0.54, reward: 0.55 },
    ],
  },
  // By realm, as each realm's twist, moves and equipment differ. HP sets the rounds and attack the wins.
  enemyTypes: {
    elite: {
      hp: byRealm(1.82, 2.15, 2.15, 1.53, 2.5, 2.36, 2.05, 1.95, 2.98, 3.22),
      attack: byRealm(2.479, 2.41, 1.838, 2.499, 2.284, 2.667, 2.511, 3.071, 2.504, 2.194),
      defense: 1.1,
      reward: 4,
    },
    miniboss: {
      hp: byRealm(1.86, 2.64, 2.88, 2.44, 2.88, 2.7, 2.74, 2.42, 3.04, 3.48),
      attack: byRealm(2.794, 2.716, 1.806, 2.138, 2.094, 2.08, 2.805, 2.621, 2.241, 1.882),
      defense: 1.1,
    },
    boss: {
      hp: byRealm(3.37, 3.13, 3.82, 3.81, 4.17, 2.7, 3, 3.82, 3.52, 3.44),
      attack: byRealm(1.841, 1.704, 1.614, 1.616, 2.446, 3.084, 1.926, 2.8, 2.396, 2.391),
      defense: 1.2,
    },
  },
  // A step up scales HP, attack and defense at once, and at the level cap only equipment can answer.
  // Easy pays nearly in full, or it would be the longest game.
  difficulties: { easy: { rewards: 0.9 }, hard: { stats: 1.1 }, nightmare: { stats: 1.2 } },
  // It grows as defense does, so a fight is as long in the last realm as in the first.
  damage: {
    // Enough to be the answer to a blow that was announced.
    defending: 3,
    spread: 0.2,
    defenseConstant: ofDefense(1.13, 0.54, 0.57, 0.61, 0.35, 0.3, 0.44, 0.37, 0.48, 0.53),
  },
  // Costs keep step with MP.
  skillCost: byRealm(1, 2.8, 7.2, 26, 64, 152, 352, 800, 1800, 4000),
  // Luck with drops decides less, and a step of enhancement is a rare purchase that is felt.
  equipment: {
    share: { byRealm: { ocean: 0.08 }, otherwise: 0.055 },
    enhancement: { gain: 0.6, priceGrowth: 1.5 },
  },
  prices: {
    potion: { byRealm: { galaxy: priced(1.05), ancient: priced(1.05), origin: priced(1.5) } },
    equipment: { byRealm: { ocean: priced(7) }, otherwise: priced(5.5) },
    // Each piece is worth about two steps in its realm. These keep a third of the gold unspent.
    enhancement: {
      byRealm: {
        ocean: priced(5.3),
        land: priced(6.2),
        barren: priced(5.3),
        planet: priced(5),
        star: priced(7.1),
        beyond: priced(5.6),
        ancient: priced(7.2),
        origin: priced(7.2),
      },
      otherwise: priced(7.2),
    },
    resale: 0.12,
  },
  campaign: {
    defendMp: 0.1,
    adventureChance: 0.2,
    eliteChance: 0.06,
    groupWeights: [70, 24, 6],
    bounty: { exp: 3, gold: 5 },
    tower: { hp: 0.92, attack: 1.3 },
  },
};

/** `classic`, changed to meet ChaosSaga's design targets. The game plays by it. */
export const tuned = deepFreeze(merged(classic, changes)) as RuleSet;
