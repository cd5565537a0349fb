import type { Bot, Turn } from '@game/kernel';
import { TICKS_PER_SECOND, type WeaponClass } from '../content/terms.ts';
import { MOST_TICKS, type DefenseAction } from '../run/actions.ts';
import type { Defense, LiveDefense } from '../run/game.ts';
import type { RunState } from '../run/state.ts';
import { ROUNDING } from './appraisal.ts';
import { isListed, layoutOf, movesToward, shuffled } from './arranging.ts';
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

/** The ticks that it lets pass at once with no skill, and with one that has nothing to aim at. */
const WAIT = 10 * TICKS_PER_SECOND;
const WATCH = 2 * TICKS_PER_SECOND;

/** It uses its skill whenever it can, on the lane that is listed first: the one with the nearest enemy. */
function fight({ actions }: Turn<Defense>, plan: Plan | undefined): DefenseAction {
  const next = actions[1];
  if (plan) {
    const { skillTicks, hasUsedSkill } = plan;
    plan.hasUsedSkill = next?.type === 'useSkill';
    if (skillTicks !== undefined && !plan.hasUsedSkill)
      return { type: 'advance', ticks: hasUsedSkill ? Math.min(MOST_TICKS, skillTicks) : WATCH };
  }
  return next?.type === 'useSkill' ? next : { type: 'advance', ticks: WAIT };
}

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
      const step = shops ? new Shopper(state, plan, only).next() : undefined;
      if (step) return step;
      plan.arrange(state);
      const layout = arranges === 'random' ? shuffled(trial, turn.random) : layoutOf(trial);
      plan.goal = { layout, position };
    }
    plan.moves = movesToward(state.bay, plan.goal.layout);
    return plan.moves.shift();
  }

  return function greedyBot(turn) {
    const first = turn.actions[0] as DefenseAction;
    if (first.type === 'advance') return fight(turn, plans.get(turn));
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
