// One decision in battle: the turn's best lines, told apart by playing on from each.
import type { Random } from '@game/kernel';
import { END_TURN, type BattleAction } from '../battle/actions.ts';
import { sampleOf } from '../battle/preview.ts';
import type { BattleState } from '../battle/state.ts';
import type { Tier } from '../content/definitions.ts';
import { linesOf, type Budget, type Line } from './beam.ts';
import { unlessFault } from './bench.ts';
import { Judge } from './position.ts';
import { answerAll, pass, playTurns } from './quick.ts';
import { mustEndTurn } from './tactics.ts';

/** The share of the budget that a fight is worth. */
const STAKES: Readonly<Record<Tier, number>> = { normal: 0.08, elite: 0.15, boss: 0.2 };
const RIVALS = 4;
/** A line that seems this many points worse than the best is not played on from. */
const MARGIN = 16;
const TURNS_AHEAD = 3;
const MOST_ROUNDS = 200;
/** The first impression counts as this many rollouts. */
const TRUST = 3;

/** Whether another line makes the same play, with any copy of the card. */
function sameMove(state: BattleState, a: BattleAction, other: Line): boolean {
  return other.actions.some((b) =>
    a.type === 'play' && b.type === 'play'
      ? a.target === b.target &&
        state.deck.card(a.card).definition === other.state.deck.card(b.card).definition
      : false,
  );
}

/** The best lines, leaving out any that only stops short of a better one or reorders it. */
function rivalsOf(lines: readonly Line[]): Line[] {
  const rivals: Line[] = [];
  for (const line of lines) {
    if (rivals.length === RIVALS || line.worth < (lines[0] as Line).worth - MARGIN) break;
    const isPartOf = (better: Line): boolean =>
      line.actions.every(
        (action) => better.actions.includes(action) || sameMove(line.state, action, better),
      );
    if (!rivals.some(isPartOf)) rivals.push(line);
  }
  return rivals;
}

function rollOut(
  root: BattleState,
  line: Line,
  judge: Judge,
  seed: number,
  budget: Budget,
): number {
  const state = sampleOf(line.state, seed);
  const worth = unlessFault(() => {
    answerAll(state, judge.profiles);
    if (state.turn === root.turn) pass(state, judge.profiles);
    playTurns(state, judge.profiles, TURNS_AHEAD);
    return judge.worth(state);
  }, Infinity);
  budget.steps -= 1 + state.actions - line.state.actions;
  return worth;
}

export function lookAhead(root: BattleState, steps: number, random: Random): BattleAction {
  if (mustEndTurn(root)) return END_TURN;
  const judge = new Judge(root);
  const inDanger = root.player.hp * 3 < root.player.maxHp;
  const budget = { steps: steps * STAKES[inDanger ? 'boss' : judge.tier] };
  const rivals = rivalsOf(linesOf(root, judge, budget));
  const [best] = rivals as [Line];
  const first = best.actions[0] ?? END_TURN;
  // A card that every line plays can be played before they are told apart.
  const isAgreed = rivals.every((line) => line.actions[0] === first || sameMove(root, first, line));
  if (rivals.length === 1 || isAgreed || best.state.outcome === 'victory') return first;

  const totals = rivals.map((line) => ({ line, total: line.worth * TRUST }));
  const half = budget.steps / 2;
  for (let round = 0; round < MOST_ROUNDS && budget.steps > 0; round++) {
    // The same seed for all, so that luck cancels out.
    const seed = random.between(0, 0x3fff_ffff);
    for (const each of totals) each.total += rollOut(root, each.line, judge, seed, budget);
    totals.sort((a, b) => (a.total === b.total ? 0 : b.total - a.total));
    if (budget.steps < half) totals.splice(2);
  }
  return totals[0]?.line.actions[0] ?? END_TURN;
}
