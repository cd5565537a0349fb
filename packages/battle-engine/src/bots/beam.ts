// The ways to play out one turn, found on one sample.
import { hashData } from '@game/kernel';
import { NO_DATA, unlessFault, saveRuntime } from '@game/kernel/engine';
import type { BattleAction } from '../battle/actions.ts';
import type { CardCopy } from '../battle/deck.ts';
import { perform } from '../battle/legality.ts';
import type { BattleState } from '../battle/state.ts';
import { counterOf } from '../effects/counting-effects.ts';
import { answerAll } from './picks.ts';
import { Plan } from './plan.ts';
import { playHand } from './rollout-policy.ts';
import type { PositionEvaluator } from './position.ts';
import { POINTS } from './profile.ts';
import { distinctActions } from './actions.ts';

const DEEPEST = 14;
const WIDEST = 24;
/** How many of the lines that the budget cut short are played to their end by the rollout policy. */
const FINISHED = 3;
/** A shorter line wins a tie, so nothing is played for no gain. */
const EFFORT = 0.01;

/** Actions, after which the turn is ended. */
export interface Line {
  readonly actions: readonly BattleAction[];
  /** How many of them come before anything hidden has been shown. */
  readonly certain: number;
  /** Before the turn is ended. */
  readonly state: BattleState;
  /** After the enemies have moved. Infinite if content faulted on the way. */
  readonly worth: number;
}

export interface Budget {
  steps: number;
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Tells positions apart. Neither the order of a pile nor which copy of a card lies in it counts. */
function keyMaker(): (state: BattleState) => number {
  const numbers = new Map<object, number>();
  const numberOf = (definition: object): number => {
    const number = numbers.get(definition) ?? numbers.size + 1;
    numbers.set(definition, number);
    return mix(7, number);
  };
  const cardKey = ({ definition, cost, data }: CardCopy): number =>
    mix(numberOf(definition), cost + (data === NO_DATA ? 0 : 16 * counterOf(data)));
  return ({ deck, fighters, energy, resources, machine, runtime, extras }) => {
    let key = mix(mix(1, energy), resources.potions.length);
    if (runtime && runtime.store.owners.size + runtime.grants.length > 0)
      key = mix(key, Number.parseInt(hashData(saveRuntime(runtime)).slice(-7), 16));
    for (const { definition } of extras.tokens) key = mix(key, numberOf(definition));
    for (const pile of [deck.hand, deck.discard, deck.exhaust])
      key = mix(
        key,
        pile.reduce((sum, uid) => (sum + cardKey(deck.card(uid))) | 0, 0),
      );
    for (const { hp, block, traits } of fighters) {
      const held = traits.held.reduce(
        (sum, { trait, stacks }) => (sum + mix(numberOf(trait), stacks)) | 0,
        0,
      );
      key = mix(mix(mix(key, hp), block), held);
    }
    const question = machine.waiting?.question;
    return question
      ? mix(
          key,
          question.picked.reduce((sum, pick) => (sum + mix(3, pick + 9)) | 0, 1),
        )
      : key;
  };
}

/** Every line that was looked at, the best first. The first action is always tried in full. */
export function linesOf(root: BattleState, evaluator: PositionEvaluator, budget: Budget): Line[] {
  const keyOf = keyMaker();
  const seen = new Set<number>();
  const evaluated = (
    state: BattleState,
    actions: readonly BattleAction[],
    certain: number,
  ): Line => {
    budget.steps--;
    const end = state.clone();
    const worth = unlessFault(() => {
      answerAll(end, evaluator.profiles);
      return end.turn === root.turn ? evaluator.afterEnemies(end) : evaluator.worth(end);
    }, Infinity);
    return { actions, certain, state, worth: worth - EFFORT * actions.length };
  };
  const extend = (line: Line, action: BattleAction): Line | undefined => {
    budget.steps--;
    const state = line.state.clone();
    const actions = [...line.actions, action];
    if (unlessFault(() => Boolean(perform(state, action)), true))
      return { actions, certain: 1, state: root, worth: Infinity };
    const key = keyOf(state);
    if (seen.has(key)) return undefined;
    seen.add(key);
    return evaluated(
      state,
      actions,
      state.revealed ? Math.min(line.certain, actions.length) : line.certain,
    );
  };
  // Of two orders that come to the same, the first is kept, and it is better to draw early.
  const draws = (state: BattleState, action: BattleAction): number =>
    action.type === 'play' ? evaluator.profiles(state.deck.card(action.card).definition).draws : 0;
  const promise = ({ worth, state: { energy, deck } }: Line): number =>
    worth + Math.min(energy, deck.hand.length) * POINTS.energy * 3 + deck.hand.length;

  const finished = (line: Line): Line[] => {
    const state = line.state.clone();
    const plan = new Plan();
    unlessFault(() => playHand(state, evaluator.profiles, plan), undefined);
    budget.steps -= plan.actions.length;
    if (plan.actions.length === 0 || seen.has(keyOf(state))) return [];
    seen.add(keyOf(state));
    const certain = Math.min(line.certain, line.actions.length + plan.certain);
    return [evaluated(state, [...line.actions, ...plan.actions], certain)];
  };
  // With a row of tokens, each order of the same cards is another position, and the beam may run out mid-turn.
  const usesRow = root.deck.hand.some(
    (uid) => evaluator.profiles(root.deck.card(uid).definition).usesRow,
  );

  const start = evaluated(root, [], Infinity);
  const lines = root.machine.waiting ? [] : [start];
  let front = [start];
  for (let depth = 0; depth < DEEPEST && front.length > 0; depth++) {
    const next: Line[] = [];
    const share = budget.steps * 0.6;
    for (const line of front) {
      const actions = distinctActions(line.state).filter(({ type }) => type !== 'endTurn');
      for (const action of actions.sort((a, b) => draws(line.state, b) - draws(line.state, a))) {
        const longer = extend(line, action);
        if (longer?.worth === Infinity) return [longer];
        if (longer) next.push(longer);
      }
      if (budget.steps < share) break;
    }
    lines.push(...next);
    front = next.filter(({ state }) => state.outcome === 'ongoing' && state.turn === root.turn);
    if (usesRow && depth === 0) lines.push(...front.flatMap(finished));
    if (front.length > 6 || usesRow)
      front = front.sort((a, b) => promise(b) - promise(a)).slice(0, WIDEST);
    if (budget.steps <= 0) break;
  }
  if (usesRow) lines.push(...front.slice(0, FINISHED).flatMap(finished));
  return lines.sort((a, b) => b.worth - a.worth);
}
