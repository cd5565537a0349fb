// One turn of a battle: its best lines, told apart by playing on from each.
import type { Random } from '@game/kernel';
import { unlessFault } from '@game/kernel/engine';
import { END_TURN, type BattleAction } from '../battle/actions.ts';
import { sampleOf } from '../battle/preview.ts';
import type { BattleState } from '../battle/state.ts';
import type { Tier } from '../content/definitions.ts';
import { linesOf, type Budget, type Line } from './beam.ts';
import { sandboxOf, enemyHpOf } from './sandbox.ts';
import { drawsFirst, pass, playOf, playTurns } from './rollout-policy.ts';
import { answerAll } from './picks.ts';
import { Plan } from './plan.ts';
import { bestCards, threats, type Choice } from './card-heuristic.ts';
import { PositionEvaluator } from './position.ts';
import { cardProfiles } from './status-worth.ts';
import { mustEndTurn } from './actions.ts';

/** The share of the budget that a fight is worth. */
const STAKES: Readonly<Record<Tier, number>> = { normal: 0.06, elite: 0.15, boss: 0.25 };
/** The most of it that goes on finding lines. */
const PLANNING = 0.15;
/** The range of the points for each of the player's HP. */
const CARE = { least: 2, most: 10 };
const PROBES = 2;
const PROBED_TURNS = 5;
const RIVALS = 3;
/** A line that seems this much HP worse than the best is not played on from. */
const MARGIN = 4;
const TURNS_AHEAD = 2;
const MOST_ROUNDS = 200;
/** Rollouts are noisy, so the first impression counts as this many. */
const TRUST = 8;
/** In HP. One lucky death must not outweigh all the other rollouts. */
const WIDEST_GAP = 12;
const FEWEST_STEPS = 60;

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
  evaluator: PositionEvaluator,
  seed: number,
  budget: Budget,
): number {
  const state = sampleOf(line.state, seed);
  const worth = unlessFault(() => {
    answerAll(state, evaluator.profiles);
    if (state.turn === root.turn) pass(state, evaluator.profiles);
    playTurns(state, evaluator.profiles, TURNS_AHEAD);
    return evaluator.worth(state);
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
    unlessFault(() => playTurns(state, cardProfiles(sandboxOf(root)), PROBED_TURNS), undefined);
    dealt += enemyHpOf(root) - enemyHpOf(state);
    lost += Math.max(0, root.player.hp - state.player.hp);
  }
  const ratio = Math.max(0, dealt) / lost;
  return Math.max(CARE.least, Math.min(CARE.most, (ratio * ratio) / 2));
}

export function lookAhead(root: BattleState, steps: number, random: Random): Plan {
  if (mustEndTurn(root)) return new Plan([END_TURN]);
  const seen = threats(root);
  const usual = root.machine.waiting ? [] : bestCards(root, cardProfiles(sandboxOf(root)), seen);
  if (drawsFirst(usual)) return new Plan([playOf((usual[0] as Choice).card, seen.slot)]);
  const care = careOf(root, random);
  const evaluator = new PositionEvaluator(root, care);
  const inDanger = root.player.hp * 3 < root.player.maxHp;
  const allowed = steps * STAKES[inDanger ? 'boss' : evaluator.tier];
  const spare = Math.max(0, allowed - steps * PLANNING);
  const budget = { steps: allowed - spare };
  const rivals = rivalsOf(linesOf(root, evaluator, budget), care);
  budget.steps += spare;
  const [best] = rivals as [Line];
  const first = best.actions[0] ?? END_TURN;
  const planOf = ({ actions, certain }: Line): Plan => new Plan([...actions, END_TURN], certain);
  // A card that every line plays, and that shows something new, is played before they are told apart.
  const isAgreed =
    best.certain === 1 &&
    rivals.every(
      (line) => line === best || line.actions[0] === first || sameMove(root, first, line),
    );
  if (
    isAgreed ||
    rivals.length === 1 ||
    best.state.outcome === 'victory' ||
    budget.steps < FEWEST_STEPS
  )
    return planOf(best);

  const leads = rivals.map((line) => ({ line, lead: (line.worth - best.worth) * TRUST }));
  const widest = WIDEST_GAP * care;
  for (let round = 0; round < MOST_ROUNDS && budget.steps > 0; round++) {
    // The same seed for all, so that luck cancels out.
    const seed = random.between(0, 0x3fff_ffff);
    const usual = rollOut(root, best, evaluator, seed, budget);
    if (usual === Infinity) return planOf(best);
    for (const each of leads.slice(1)) {
      const gap = rollOut(root, each.line, evaluator, seed, budget) - usual;
      each.lead += Math.max(-widest, Math.min(widest, gap));
    }
  }
  return planOf(leads.reduce((a, b) => (b.lead > a.lead ? b : a)).line);
}
