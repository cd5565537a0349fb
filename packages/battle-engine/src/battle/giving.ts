// An effect giving a fighter stacks of a status.
import type { Frame } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import type { BattleContext, Giving } from '../effects/contract.ts';
import { announce, ask, type Outcome } from './announcing.ts';
import type { Combatant } from './combatant.ts';
import type { BattleState } from './state.ts';
import { addStatus } from './statuses.ts';
import { TRIGGERS } from './triggers.ts';
import { isDebuff, versionedRules } from './versioned-rules.ts';
import { stacksGiven } from './numbers.ts';

/** `amount` keeps the sign of `base`. */
function intercepted(
  state: BattleState,
  frame: Frame<BattleContext>,
  target: Combatant,
  status: StatusDefinition,
  base: number,
  harms: boolean,
): Outcome {
  const { self: other, subject: card } = frame;
  const details = { status: status.id };
  let left: Outcome = { amount: Math.abs(base), self: target.slot, cancelled: false };
  const after = (trigger: typeof TRIGGERS.debuffTaken): Outcome =>
    ask(state, trigger, { self: left.self, other, card, amount: left.amount, details });
  if (harms && left.amount > 0) left = after(TRIGGERS.debuffTaken);
  if (base > 0 && left.amount > 0) left = after(TRIGGERS.statusGained);
  return { amount: Math.sign(base) * left.amount, self: left.self, cancelled: left.cancelled };
}

export function giveStatus(
  state: BattleState,
  aimedAt: Combatant,
  status: StatusDefinition,
  wanted: number,
  how: Giving | undefined,
): void {
  const { frame } = state.machine;
  const { self, subject } = frame;
  const allowNegative = how?.allowNegative ?? false;
  const base =
    state.runtime && !how?.exact
      ? stacksGiven(state, wanted, status, state.fighter(self), aimedAt, subject)
      : wanted;
  // Using up a good status is no debuff.
  const harms = isDebuff(status, base) && (base > 0 || allowNegative || status.allowNegative);
  const left = state.runtime && intercepted(state, frame, aimedAt, status, base, harms);
  const target = left ? state.fighter(left.self) : aimedAt;
  const by = left ? left.amount : base;
  const before = left ? target.stacksOf(status) : 0;
  addStatus(state, target, status, by, false, allowNegative);
  const details = left && { status: status.id };
  if (left) {
    const amount = Math.abs(target.stacksOf(status) - before);
    state.runtime?.report(amount);
    if (harms && amount > 0)
      announce(state, TRIGGERS.debuffTaken, {
        self: target.slot,
        other: self,
        card: subject,
        amount,
        details,
      });
  }
  // A hook's own debuffs do not count, or any hook that answered with one would never end.
  if (target.slot === self || frame.script.role === 'hook') return;
  const given = versionedRules(state.content).debuffGiven(status, by, target.stacksOf(status));
  if (given > 0)
    state.machine.fire(TRIGGERS.debuffGiven, self, target.slot, subject, given, details);
}
