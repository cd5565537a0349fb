// Plans several rounds ahead in battle, so it sets up, saves MP and waits for openings.
import type { Bot } from '@game/kernel';
import { Likeliest, MIDDLE } from '../battle/likeliest.ts';
import { act } from '../battle/preview.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import { legalActions } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import { bestOf } from './best.ts';
import { estimatedMove } from './estimate.ts';
import { greedyBot } from './greedy.ts';
import { Evaluator } from './position.ts';
import { sampledState } from './sample.ts';
import { chooseMove, LONG_FIGHT } from './tactics.ts';
import { healingOf } from './upkeep.ts';

/** The rounds that are planned. */
const DEPTH = 4;
/** The lines that are followed, beside the best one for each first move in the second round. */
const WIDTH = 5;
/** The share of its healing that a potion is charged, so that it is kept until little would be wasted. */
const POTION_PRICE = 0.6;
/** The plan sees no crits. This many times a round's loss is what it fears instead. */
const BAD_LUCK = 1.8;
/** What it costs to stand where bad luck would be fatal, in plain attacks. */
const RISK = 4;
/** What each round sooner adds to a victory. */
const HASTE = 3;

interface Line {
  readonly first: SagaAction;
  readonly state: SagaState;
  /** For the potions drunk and the risks run on the way. */
  readonly price: number;
  readonly worth: number;
}

function extend(evaluator: Evaluator, from: Line, action: SagaAction, left: number): Line {
  const chance = new Likeliest(MIDDLE, true);
  chance.isLastRound = left === 0;
  const state = from.state.clone(chance);
  act(state, action);
  let { price } = from;
  if (action.type === 'use')
    price += 0.5 + POTION_PRICE * evaluator.hpBar * healingOf(state.content.items.get(action.item));
  const taken = (state.battle?.damageTaken ?? 0) - (from.state.battle?.damageTaken ?? 0);
  if (state.hero.hp <= (BAD_LUCK - 1) * taken) price += RISK;
  if (state.battle?.result) price += HASTE * left * (state.battle.result === 'victory' ? -1 : 1);
  const first = from.state === evaluator.state ? action : from.first;
  return { first, state, price, worth: evaluator.worthOf(state) - price };
}

const isFighting = ({ type }: SagaAction): boolean => type !== 'flee';

/** A beam search, with chance at its likeliest. */
function planMove(state: SagaState, actions: readonly SagaAction[]): SagaAction {
  const evaluator = new Evaluator(state);
  const root: Line = { first: actions[0] as SagaAction, state, price: 0, worth: 0 };
  let lines = actions.filter(isFighting).map((each) => extend(evaluator, root, each, DEPTH - 1));
  for (let left = DEPTH - 2; left >= 0; left--) {
    const next = lines.map((line) =>
      line.state.battle?.result
        ? [line]
        : legalActions(line.state)
            .filter(isFighting)
            .map((action) => extend(evaluator, line, action, left)),
    );
    // A set-up shows its worth only in the round after, so no first move is dropped before that.
    const kept = left === DEPTH - 2 ? next.flatMap((each) => bestOf(each, worthOf) ?? []) : [];
    const best = next.flat().sort((a, b) => b.worth - a.worth);
    lines = [...new Set([...best.slice(0, WIDTH), ...kept])];
  }
  return bestOf(lines, worthOf)?.first ?? root.first;
}

function worthOf({ worth }: Line): number {
  return worth;
}

/** `greedyBot`, but it plans ahead in each fight that is not routine. */
export const searchBot: Bot<Saga> = (turn) => {
  const state = sampledState(turn);
  const { actions } = turn;
  if (!state.battle || actions.length === 1) return greedyBot(turn);
  if (state.battle.round >= LONG_FIGHT) return chooseMove(state, actions, true);
  return estimatedMove(state, actions) ?? planMove(state, actions);
};
