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
    hp: easedInEachRealm([0.5, 0.56, 0.64, 0.72], [0.62, 0.66, 0.7, 0.74], 0.78),
    // Lower in the first realms, where the player has few skills to answer with.
    attack: {
      byRealm: {
        ocean: eased([0.42, 0.48, 0.54, 0.59], 0.64),
        land: 0.68,
        barren: 0.64,
        star: 0.7,
      },
      otherwise: 0.76,
    },
    defense: eased([0.5, 0.6, 0.75, 0.9], 1),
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
        ...[4.55, 4.55, 4.6, 5.85, 4.5, 5.4, 4.8, 4.4, 4.35, 4.95].map((times) => ({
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
      { hp: 0.48, attack: 0.55, reward: 0.55 },
    ],
  },
  // By realm, as each realm's twist, moves and equipment differ. HP sets the rounds and attack the wins.
  enemyTypes: {
    // Where the hero's skills would end an ordinary fight too soon.
    normal: { defense: { byRealm: { galaxy: 1.07, ancient: 1.08, origin: 1.06 }, otherwise: 1 } },
    elite: {
      hp: byRealm(1.635, 1.75, 1.97, 1.93, 1.82, 1.87, 1.53, 1.84, 2.23, 1.79),
      attack: byRealm(1.072, 1.311, 1.19, 1.026, 1.107, 1.405, 1.324, 1.597, 1.646, 1.74),
      defense: 1.1,
      reward: 4,
    },
    miniboss: {
      hp: byRealm(1.85, 2.68, 2.66, 2.16, 1.73, 1.82, 2.31, 1.7, 2.19, 2.34),
      attack: byRealm(1.25, 1.5, 1.3, 1.2, 1.33, 1.98, 1.5, 2.07, 1.78, 2.05),
      defense: 1.1,
    },
    boss: {
      hp: byRealm(2.652, 2.53, 3.16, 2.919, 3.37, 3.33, 2.42, 3.33, 3.22, 2.09),
      attack: byRealm(1.36, 1.237, 1.288, 1.391, 1.191, 1.499, 1.638, 1.782, 1.787, 2.079),
      defense: 1.2,
    },
  },
  // A step up scales HP, attack and defense at once, and at the level cap only equipment can answer.
  // Easy pays nearly in full, or it would be the longest game.
  difficulties: { easy: { rewards: 0.9 }, hard: { stats: 1.1 }, nightmare: { stats: 1.2 } },
  // It grows as defense does, so a fight is as long in the last realm as in the first.
  damage: {
    spread: 0.2,
    defenseConstant: ofDefense(1.48, 1.47, 0.98, 0.69, 0.57, 0.46, 0.5, 0.41, 0.53, 0.39),
  },
  // Costs keep step with MP.
  skillCost: byRealm(1, 2.8, 7.2, 26, 64, 152, 352, 800, 1800, 4000),
  // Luck with drops decides less, and a step of enhancement is a rare purchase that is felt.
  equipment: { share: 0.08, enhancement: { gain: 0.2 } },
  prices: {
    equipment: { byRealm: { ocean: priced(7) }, otherwise: priced(5.5) },
    // The Ocean's allows about a step every level or two. Later, cheaper steps soak up the spare gold.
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
    resale: 0.12,
  },
  campaign: {
    adventureChance: 0.2,
    eliteChance: 0.06,
    groupWeights: [82, 15, 3],
    bounty: { exp: 3, gold: 5 },
    tower: { hp: 0.92, attack: 1.3 },
  },
};

/** `classic`, changed to meet ChaosSaga's design targets. The game plays by it. */
export const tuned = deepFreeze(merged(classic, changes)) as RuleSet;
