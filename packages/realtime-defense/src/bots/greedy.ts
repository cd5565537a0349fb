import type { Bot, Turn } from '@game/kernel';
import { TICKS_PER_SECOND, type WeaponClass } from '../content/terms.ts';
import type { DefenseAction } from '../run/actions.ts';
import type { Defense, LiveDefense } from '../run/game.ts';
import type { RunState } from '../run/state.ts';
import { ROUNDING } from './appraisal.ts';
import { improve, isListed, movesToward, shuffled } from './arranging.ts';
import { Plan, strengthWithBonus, strengthWithItem } from './plan.ts';
import { Shopper } from './shopping.ts';

export interface GreedyOptions {
  /** With `false` it never buys, sells or rerolls in the shop. */
  readonly shops?: boolean;
  /** The one class of ammo that it buys. It sells the rest once it has a piece for each lane. */
  readonly only?: WeaponClass;
  /** With `random` it shops as ever, and then fights with its pieces in cells drawn by lot. */
  readonly arranges?: 'well' | 'random';
}

/** It does nothing during a wave, so it lets much time pass at once. */
const WAIT: DefenseAction = Object.freeze({ type: 'advance', ticks: 10 * TICKS_PER_SECOND });
const ARRANGING_ROUNDS = 2;

/** It changes with anything but the order of the pieces. */
function positionOf({ wave, gold, items, bay }: RunState): string {
  const pieces = bay.slots.reduce((sum, piece) => sum + (piece ? piece.uid + 1 : 0), 0);
  return `${wave} ${gold} ${items.length} ${bay.columns} ${bay.nextUid} ${pieces}`;
}

/** Shops and arranges by what each step does to its numbers, so it plays packs that it has never seen. */
export function createGreedyBot(options: GreedyOptions = {}): Bot<Defense> {
  const { shops = true, only, arranges = 'well' } = options;
  // By seat, so that no game's play depends on another's.
  const plans = new WeakMap<Turn<Defense>, Plan>();

  function shop(turn: Turn<Defense>, state: RunState, plan: Plan): DefenseAction | undefined {
    const position = positionOf(state);
    if (plan.goal?.position !== position) {
      const trial = plan.follow(state);
      const step = shops ? new Shopper(state, trial, only).next() : undefined;
      if (step) return step;
      improve(trial, ARRANGING_ROUNDS);
      const layout = arranges === 'random' ? shuffled(trial, turn.random) : [...trial.slots];
      plan.goal = { layout, position };
    }
    plan.moves = movesToward(state.bay, plan.goal.layout);
    return plan.moves.shift();
  }

  return function greedyBot(turn) {
    const first = turn.actions[0] as DefenseAction;
    if (first.type === 'advance') return WAIT;
    if (first.type === 'retire' || first.type === 'openChest') return first;
    // Arranging needs no new sample for each move. It looks again before it starts the wave.
    const move = plans.get(turn)?.moves.shift();
    if (move && first.type === 'startWave' && isListed(move, turn.actions)) return move;
    const { state } = turn.sample(0) as LiveDefense;
    const plan = plans.get(turn) ?? new Plan(state);
    plans.set(turn, plan);
    if (first.type === 'startWave') return shop(turn, state, plan) ?? first;

    const trial = plan.follow(state);
    if (first.type === 'pickBonus') {
      const strengths = state.choices.map((choice) => strengthWithBonus(state, trial, choice));
      return { type: 'pickBonus', index: Math.max(0, strengths.indexOf(Math.max(...strengths))) };
    }
    const now = trial.strength() * ROUNDING;
    const keeps = state.chestItem && strengthWithItem(state, trial, state.chestItem) > now;
    return keeps ? first : { type: 'sellItem' };
  };
}

export const greedyBot: Bot<Defense> = createGreedyBot();
