// A rough worth for what packs keep beside statuses.
import type { Badge } from '@game/kernel';
import { PLAYER } from '../battle/combatant.ts';
import type { BattleState } from '../battle/state.ts';

const TOKEN = 6;
const GRANT = 3;
const POINT = 1;
const MOST_POINTS = 10;

function variablePoints(badges: readonly Badge[]): number {
  let points = 0;
  for (const { grant, value = 0 } of badges)
    if (!grant) points += POINT * Math.max(-MOST_POINTS, Math.min(MOST_POINTS, value));
  return points;
}

/** What the player's own cards and potions leave behind is taken to be good. */
export function lastingPoints({ runtime, extras }: BattleState): number {
  if (!runtime) return 0;
  let points = extras.tokens.length * TOKEN;
  for (const { rules } of runtime.grants)
    if (rules.source.section === 'cards' || rules.source.section === 'potions') points += GRANT;
  if (runtime.store.owners.size === 0) return points;
  for (const { key } of extras.tokens) points += variablePoints(runtime.badges('token', key));
  return points + variablePoints(runtime.badges('fighter', PLAYER));
}
