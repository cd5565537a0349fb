import { deepFreeze } from '@game/kernel';
import { classic } from './classic.ts';
import { merged } from './merge.ts';
import type { Curve, RuleChanges, RuleSet } from './rule-set.ts';

const MOST_BATTLES = 80;

/** One number for each realm, from the first. */
function byRealm(...values: number[]): Curve {
  const pairs = Object.keys(classic.realms).map((id, index) => [id, values[index]]);
  return { byRealm: Object.fromEntries(pairs) as Record<string, number> };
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
    hp: 0.8,
    attack: 0.6,
    defense: byRealm(0.7, 0.9, 1, 1, 1, 1, 1, 1, 1, 1),
    // Rewards keep step with the experience that a level takes.
    exp: { base: 8, growth: { power: 1.5, times: 5.2 } },
    groups: [
      { hp: 1, attack: 1, reward: 1 },
      { hp: 0.65, attack: 0.85, reward: 0.7 },
      { hp: 0.47, attack: 0.6, reward: 0.55 },
    ],
  },
  enemyTypes: {
    elite: { hp: 1.9, attack: 1.3, defense: 1.1 },
    miniboss: { hp: 2.4, attack: 1.3, defense: 1.1 },
    boss: { hp: 3, attack: 1.3, defense: 1.2 },
  },
  // It grows as defense does, so a fight is as long in the last realm as in the first.
  damage: { defenseConstant: { polynomial: [5, 3], times: 0.7, scaled: true } },
  // Costs keep step with MP.
  skillCost: byRealm(1, 3.6, 10, 26, 64, 152, 352, 800, 1800, 4000),
};

/** `classic`, changed to meet ChaosSaga's design targets. The game plays by it. */
export const tuned = deepFreeze(merged(classic, changes)) as RuleSet;
