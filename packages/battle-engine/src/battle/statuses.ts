import { cap, NONE } from '@game/kernel/engine';
import type { Decay, StatusDefinition, Effects } from '../content/definitions.ts';
import type { Combatant, HeldStatus } from './combatant.ts';
import { versionedRules } from './versioned-rules.ts';
import type { BattleState } from './state.ts';
import { announce } from './announcing.ts';
import { trimTokens } from './tokens.ts';
import { TRIGGERS } from './triggers.ts';

/** Returns how far the stacks really moved. */
export function changeStacks(
  owner: Combatant,
  status: StatusDefinition,
  by: number,
  allowNegative = false,
): number {
  if (by === 0) return 0;
  const held = owner.traits.find(status);
  const before = held?.stacks ?? 0;
  const stacks =
    status.maxStacks === undefined
      ? cap(before + by)
      : Math.min(status.maxStacks, cap(before + by));
  // One that an effect has taken below 0 stays until it is made up.
  if (stacks <= 0 && !status.allowNegative && (stacks === 0 || (before >= 0 && !allowNegative))) {
    if (held) owner.traits.remove(status);
    return 0 - before;
  }
  if (held) owner.traits.update(held, stacks);
  else owner.traits.add(status, stacks);
  return stacks - before;
}

export function addStatus(
  state: BattleState,
  owner: Combatant,
  status: StatusDefinition,
  by: number,
  decayed = false,
  allowNegative = false,
): void {
  const change = changeStacks(owner, status, by, allowNegative);
  if (change !== 0) afterChange(state, owner, status, change, decayed);
}

/** Even one that may stand at 0 goes. */
export function clearStatus(
  state: BattleState,
  owner: Combatant,
  status: StatusDefinition,
  decayed = false,
): void {
  const held = owner.traits.find(status);
  if (!held) return;
  owner.traits.remove(status);
  afterChange(state, owner, status, 0 - held.stacks, decayed);
}

function afterChange(
  state: BattleState,
  owner: Combatant,
  status: StatusDefinition,
  change: number,
  decayed: boolean,
): void {
  if (status.hooks.length > 0 && !owner.traits.find(status))
    state.machine.dropHooks(owner.slot, status);
  state.emit?.({
    type: 'statusChanged',
    who: owner.id,
    status: status.id,
    change,
    stacks: owner.stacksOf(status),
    decayed,
  });
  if (state.runtime) announceChange(state, owner, status, change);
}

function announceChange(
  state: BattleState,
  owner: Combatant,
  status: StatusDefinition,
  change: number,
): void {
  const { machine } = state;
  const { self: other = NONE, subject: card = NONE } = machine.running ?? {};
  const stacks = owner.stacksOf(status);
  const amount = Math.abs(change);
  const about = { self: owner.slot, other, card, amount, details: { status: status.id } };
  const react = (effects: Effects | undefined): void =>
    effects &&
    machine.queue(effects, owner.slot, other === owner.slot ? NONE : other, card, amount, 1);
  if (change === 0) return;
  if (stacks === change) {
    for (const { trait } of owner.statuses)
      if (trait !== status && status.group !== undefined && trait.group === status.group)
        clearStatus(state, owner, trait);
    react(status.whenStarted);
  }
  if (stacks === 0) react(status.whenEnded);
  announce(state, change > 0 ? TRIGGERS.statusGained : TRIGGERS.statusLost, about);
  if (stacks === 0) announce(state, TRIGGERS.statusEnded, about);
  trimTokens(state);
}

/** Takes a stack from each status that decays now, or from `only` those. */
export function decay(
  state: BattleState,
  owner: Combatant,
  timing: Decay,
  only?: readonly StatusDefinition[],
): void {
  const all = owner.traits.held;
  for (let i = owner.firstStatus; i < all.length; i++) {
    const held = all[i] as HeldStatus;
    if (held.trait.decay !== timing) continue;
    if (only && !only.includes(held.trait)) continue;
    if (held.trait.fades) clearStatus(state, owner, held.trait, true);
    else if (
      (!held.trait.allowNegative && held.stacks > 0) ||
      !versionedRules(state.content).decayEndsAtZero
    )
      addStatus(state, owner, held.trait, -1, true);
    else if (Math.abs(held.stacks) <= 1) clearStatus(state, owner, held.trait, true);
    else addStatus(state, owner, held.trait, -Math.sign(held.stacks), true);
  }
}
