// A rough worth for what packs keep beside statuses.
import { PLAYER } from '../battle/combatant.ts';
import type { BattleState } from '../battle/state.ts';

const TOKEN = 6;
const GRANT = 3;
const POINT = 1;
const MOST_POINTS = 10;

/** What the player's own cards and potions leave behind is taken to be good. */
export function lastingPoints({ runtime, extras }: BattleState): number {
  if (!runtime) return 0;
  const grants = runtime.grants.filter(({ rules }) =>
    ['cards', 'potions'].includes(rules.source.section),
  );
  const points = runtime
    .badges('fighter', PLAYER)
    .reduce(
      (sum, { grant, value = 0 }) =>
        sum + (grant ? 0 : Math.max(-MOST_POINTS, Math.min(MOST_POINTS, value))),
      0,
    );
  return extras.tokens.length * TOKEN + grants.length * GRANT + points * POINT;
}
