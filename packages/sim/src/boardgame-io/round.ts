// Players who are active together choose at the same time. They are asked one after another, so each
// is shown the state as if the others had not yet moved.
import { isActive, legalActions } from './actions.ts';
import { difference } from './data.ts';
import type { Rules } from './rules.ts';
import type { State, Taken } from './types.ts';

export interface Round {
  readonly start: State;
  readonly taken: readonly Taken[];
}

/** Whether the seat has a choice left: one in all, or as many as its stage's `maxMoves`. */
function isChoosing({ start, taken }: Round, { ctx }: State, seat: number): boolean {
  const stage = start.ctx.activePlayers?.[seat];
  if (stage === undefined || !isActive(ctx, seat) || stage !== ctx.activePlayers?.[seat])
    return false;
  const own = taken.filter((each) => each.seat === seat).length;
  const counted =
    (ctx._activePlayersNumMoves?.[seat] ?? 0) - (start.ctx._activePlayersNumMoves?.[seat] ?? 0);
  return own === 0 || (ctx._activePlayersMaxMoves?.[seat] !== undefined && counted === own);
}

export function roundAfter(
  round: Round | undefined,
  before: State,
  taken: Taken,
  { ctx }: State,
): Round | undefined {
  if (ctx.turn !== before.ctx.turn || ctx.gameover !== undefined) return undefined;
  if (round && isChoosing(round, before, taken.seat))
    return { start: round.start, taken: [...round.taken, taken] };
  const together = Object.keys(before.ctx.activePlayers ?? {}).length > 1;
  return together ? { start: before, taken: [taken] } : undefined;
}

/** The state without the others' moves of this round. Moves that changed what the seat can do are open. */
export function knownState(
  rules: Rules,
  round: Round | undefined,
  state: State,
  seat: number,
): State {
  if (!round || !isChoosing(round, state, seat)) return state;
  let known = round.start;
  for (const taken of round.taken) {
    if (taken.seat !== seat) continue;
    const step = rules.step(known, seat, taken, true);
    // Its dice would fall differently without the others' moves.
    if (!step || step.usedChance) return state;
    known = step.state;
  }
  const changed = difference(legalActions(rules, known, seat), legalActions(rules, state, seat));
  return changed === undefined ? known : state;
}
