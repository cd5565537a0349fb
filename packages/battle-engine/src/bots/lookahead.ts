// One decision in battle: the turn's best lines, told apart by playing on from each.
import type { Random } from '@game/kernel';
import { END_TURN, type BattleAction } from '../battle/actions.ts';
import { sampleOf } from '../battle/preview.ts';
import type { BattleState } from '../battle/state.ts';
import type { Tier } from '../content/definitions.ts';
import { linesOf, type Budget, type Line } from './beam.ts';
import { benchOf, enemyHpOf, unlessFault } from './bench.ts';
import { pass, playTurns } from './habit.ts';
import { answerAll } from './picks.ts';
import { Judge } from './position.ts';
import { cardProfiles } from './status-worth.ts';
import { mustEndTurn } from './tactics.ts';

/** The share of the budget that a fight is worth. */
const STAKES: Readonly<Record<Tier, number>> = { normal: 0.1, elite: 0.2, boss: 0.3 };
/** The range of the points for each of the player's HP. */
const CARE = { least: 2, most: 10 };
const PROBES = 2;
const PROBED_TURNS = 5;
const RIVALS = 4;
/** A line that seems this much HP worse than the best is not played on from. */
const MARGIN = 6;
const TURNS_AHEAD = 6;
const MOST_ROUNDS = 200;
/** The first impression counts as this many rollouts. */
const TRUST = 4;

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
function rivalsOf(lines: readonly Line[], care: number): Line[] {
  const rivals: Line[] = [];
  for (const line of lines) {
    if (rivals.length === RIVALS || line.worth < (lines[0] as Line).worth - MARGIN * care) break;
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

/** An easy fight can be drawn out to save HP, and a hard one is a race. Playing on tells which. */
function careOf(root: BattleState, random: Random): number {
  let dealt = 20;
  let lost = 5;
  for (let probe = 0; probe < PROBES; probe++) {
    const state = sampleOf(root, random.between(0, 0x3fff_ffff));
    unlessFault(() => playTurns(state, cardProfiles(benchOf(root)), PROBED_TURNS), undefined);
    dealt += enemyHpOf(root) - enemyHpOf(state);
    lost += Math.max(0, root.player.hp - state.player.hp);
  }
  const ratio = Math.max(0, dealt) / lost;
  return Math.max(CARE.least, Math.min(CARE.most, (ratio * ratio) / 2));
}

export function lookAhead(root: BattleState, steps: number, random: Random): BattleAction {
  if (mustEndTurn(root)) return END_TURN;
  const care = careOf(root, random);
  const judge = new Judge(root, care);
  const inDanger = root.player.hp * 3 < root.player.maxHp;
  const budget = { steps: steps * STAKES[inDanger ? 'boss' : judge.tier] };
  const rivals = rivalsOf(linesOf(root, judge, budget), care);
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
