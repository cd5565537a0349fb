import { deepFreeze } from '@game/kernel';
import { classic } from './classic.ts';
import { merged } from './merge.ts';
import type { Curve, RuleChanges, RuleSet } from './rule-set.ts';

const MOST_BATTLES = 80;

/** One curve for each realm, from the first. */
function byRealm(...curves: Curve[]): Curve {
  const pairs = Object.keys(classic.realms).map((id, index) => [id, curves[index]]);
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
    hp: eased([0.5, 0.56, 0.64, 0.72], 0.78),
    // Lower where the realm's twist or the lack of skills already wears the player down.
    attack: {
      byRealm: {
        ocean: eased([0.42, 0.48, 0.54, 0.6], 0.66),
        land: 0.72,
        barren: 0.68,
        beyond: 0.68,
      },
      otherwise: 0.78,
    },
    defense: eased([0.5, 0.6, 0.75, 0.9], 1),
    // Rewards keep step with the experience that a level takes. They are higher where fights run
    // long, or where the tower's low floors add battles that teach nothing.
    exp: {
      base: 8,
      growth: byRealm(
        ...[5.5, 5.4, 5.5, 6.5, 5.5, 6.3, 5.6, 5.3, 5, 5.3].map((times) => ({ power: 1.5, times })),
      ),
    },
    // Less from battles and more from bounties, so that quests bring about half as much as battles.
    gold: { base: 12, growth: { polynomial: [0, 4] } },
    // Together, a group has a little more HP and attack than the bare player.
    groups: [
      { hp: 1, attack: 1, reward: 1 },
      { hp: 0.66, attack: 0.8, reward: 0.7 },
      { hp: 0.46, attack: 0.54, reward: 0.55 },
    ],
  },
  // By realm, as each realm's twist, moves and equipment differ. HP sets the rounds and attack the wins.
  enemyTypes: {
    elite: {
      hp: byRealm(1.84, 2.08, 2.07, 2.09, 2.17, 1.89, 1.68, 2.07, 2.11, 1.92),
      attack: byRealm(1.14, 1.22, 1.14, 0.87, 1.11, 1.39, 1.6, 1.56, 2.33, 1.92),
      defense: 1.1,
    },
    miniboss: {
      hp: byRealm(2.06, 2.24, 2.6, 2.3, 2.55, 2.27, 2.47, 2.28, 2.57, 2.17),
      attack: byRealm(1.41, 1.34, 1.32, 1.38, 1.24, 1.53, 1.42, 1.84, 1.87, 1.66),
      defense: 1.1,
    },
    boss: {
      hp: byRealm(2.17, 2.39, 3.11, 2.57, 3.33, 3.43, 2.81, 3.54, 3.57, 2.86),
      attack: byRealm(1.85, 1.34, 1.34, 1.43, 1.31, 1.63, 1.85, 1.86, 1.9, 1.77),
      defense: 1.2,
    },
  },
  // A step up scales HP, attack and defense at once, and at the level cap only equipment can answer.
  // Easy pays nearly in full, or it would be the longest game.
  difficulties: { easy: { rewards: 0.9 }, hard: { stats: 1.1 }, nightmare: { stats: 1.2 } },
  // It grows as defense does, so a fight is as long in the last realm as in the first.
  damage: { defenseConstant: ofDefense(0.94, 1.06, 0.9, 0.68, 0.57, 0.48, 0.57, 0.48, 0.54, 0.48) },
  // Costs keep step with MP.
  skillCost: byRealm(1, 3.6, 10, 26, 64, 152, 352, 800, 1800, 4000),
  // Luck with drops decides less, and a step of enhancement is a rare purchase that is felt.
  equipment: { share: 0.09, enhancement: { gain: 0.2 } },
  prices: {
    equipment: priced(4.5),
    // The Ocean's allows about a step every level or two. Later, cheaper steps soak up the spare gold.
    enhancement: {
      byRealm: { ocean: 340, land: priced(6.8), barren: priced(6.8), planet: priced(6.8) },
      otherwise: priced(6.2),
    },
    resale: 0.15,
  },
  campaign: { adventureChance: 0.18, bounty: { gold: 5 }, tower: { hp: 0.87, attack: 1.3 } },
};

/** `classic`, changed to meet ChaosSaga's design targets. The game plays by it. */
export const tuned = deepFreeze(merged(classic, changes)) as RuleSet;
