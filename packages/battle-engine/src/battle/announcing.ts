// The events, and the hooks before events, that only a game with a runtime has.
import { NONE, roundDown, type Scope, type Trigger } from '@game/kernel/engine';
import type { BattleContext } from '../effects/contract.ts';
import { PLAYER } from './combatant.ts';
import type { BattleState } from './state.ts';

export interface Happening {
  /** The player by default. */
  readonly self?: number;
  readonly other?: number;
  readonly card?: number;
  readonly amount?: number;
  readonly details?: Scope;
}

export function announce(
  state: BattleState,
  trigger: Trigger<BattleContext>,
  happening: Happening = {},
): void {
  const { self = PLAYER, other = NONE, card, amount, details } = happening;
  if (state.runtime && (state.runtime.hears(trigger) || state.traitsOf(self).answers(trigger)))
    state.machine.fire(trigger, self, other === self ? NONE : other, card, amount, details);
}

export interface Outcome {
  /** 0 if it is cancelled. */
  readonly amount: number;
  readonly self: number;
  readonly cancelled: boolean;
}

/** What the hooks before an event leave of it. */
export function ask(
  state: BattleState,
  trigger: Trigger<BattleContext>,
  happening: Happening = {},
): Outcome {
  const { self = PLAYER, other = NONE, card = NONE, amount = 0, details } = happening;
  if (!state.runtime?.intercepts(trigger)) return { amount, self, cancelled: false };
  const parties = { self, other: other === self ? NONE : other, subject: card, amount };
  const left = state.runtime.before(trigger, parties, details);
  if (!left) return { amount, self, cancelled: false };
  if (left.cancelled || state.fighter(left.actor).hp === 0)
    return { amount: 0, self, cancelled: true };
  return { amount: Math.max(0, roundDown(left.amount)), self: left.actor, cancelled: false };
}

/** What lets a card's own effects say `this`. */
export function scopeOfCard({ runtime }: BattleState, uid: number): Scope | undefined {
  return runtime && { this: uid };
}
