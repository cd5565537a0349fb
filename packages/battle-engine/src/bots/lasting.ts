// A rough worth for what packs keep beside statuses.
import { PLAYER } from '../battle/combatant.ts';
import type { BattleState } from '../battle/state.ts';

const TOKEN = 6;
const GRANT = 3;
const POINT = 1;
const MOST_POINTS = 10;

/** What the player's own cards and potions leave behind is taken to be good. */
export function lastingPoints({ runtime, extras, content }: BattleState): number {
  if (!runtime) return 0;
  const grants = runtime.grants.filter(({ rules }) => ['cards', 'potions'].includes(rules.source.section));
  const points = content.variables.all
    .filter(({ owner, show }) => show && (owner === 'player' || owner === 'fighter'))
    .reduce((sum, variable) => sum + Math.max(-MOST_POINTS, Math.min(MOST_POINTS, runtime.read(variable, PLAYER))), 0);
  return extras.tokens.length * TOKEN + grants.length * GRANT + points * POINT;
}
