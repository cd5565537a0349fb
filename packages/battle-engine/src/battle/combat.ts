import type { ModifierStep } from '@game/kernel';
import { cap, NONE, type Frame } from '@game/kernel/engine';
import { STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { causeOf } from './events.ts';
import { attackDamage, blockAmount, statOf } from './numbers.ts';
import { afterAllyLeft } from './summoning.ts';
import type { BattleState } from './state.ts';
import { TRIGGERS } from './triggers.ts';

type Running = Frame<BattleContext>;

/** Only the damage and block of cards and moves go through modifiers. */
export function isModified({ script }: Running): boolean {
  return script.role === 'card' || script.role === 'move';
}

function lossOf(state: BattleState, target: Combatant, amount: number): number {
  return Math.min(amount > 0 ? statOf(state, amount, STATS.hpLost, target) : 0, target.hp);
}

export function damage(state: BattleState, frame: Running, target: Combatant, base: number): void {
  const attacker = state.fighter(frame.self);
  const attack = isModified(frame);
  const steps: ModifierStep[] | undefined = state.emit && [];
  const total = attack
    ? attackDamage(state, base, attacker, target, frame.subject, steps)
    : Math.max(0, base);
  const blocked = Math.min(total, target.block);
  const lost = lossOf(state, target, total - blocked);
  // Retaliation must not replace the hit that a card's next effect asks about.
  if (frame.script.role !== 'hook') state.lastHit = lost;
  target.block -= blocked;
  target.hp -= lost;
  state.emit?.({
    type: 'damaged',
    who: target.id,
    by: attacker.id,
    cause: causeOf(frame.source),
    attack,
    damage: { base, steps: steps ?? [], total },
    blocked,
    lost,
    hp: target.hp,
    block: target.block,
  });
  if (lost > 0) afterLoss(state, frame, target, lost);
  if (!attack) return;
  state.machine.fire(
    TRIGGERS.damageTaken,
    target.slot,
    otherThan(target, frame.self),
    frame.subject,
    total,
  );
  state.machine.fire(
    TRIGGERS.damageDealt,
    frame.self,
    otherThan(attacker, target.slot),
    frame.subject,
    total,
  );
}

export function loseHp(
  state: BattleState,
  frame: Running,
  target: Combatant,
  amount: number,
): void {
  const lost = lossOf(state, target, amount);
  if (lost <= 0) return;
  target.hp -= lost;
  state.emit?.({
    type: 'hpLost',
    who: target.id,
    cause: causeOf(frame.source),
    amount: lost,
    hp: target.hp,
  });
  afterLoss(state, frame, target, lost);
}

export function heal(state: BattleState, frame: Running, target: Combatant, amount: number): void {
  const offered = amount > 0 ? statOf(state, amount, STATS.healing, target) : 0;
  const healed = Math.min(offered, target.maxHp - target.hp);
  if (healed <= 0) return;
  target.hp += healed;
  state.emit?.({
    type: 'healed',
    who: target.id,
    cause: causeOf(frame.source),
    amount: healed,
    hp: target.hp,
  });
}

export function gainBlock(
  state: BattleState,
  frame: Running,
  target: Combatant,
  base: number,
): void {
  const steps: ModifierStep[] | undefined = state.emit && [];
  const total = isModified(frame)
    ? blockAmount(state, base, target, frame.subject, steps)
    : Math.max(0, base);
  const before = target.block;
  target.block = cap(before + total);
  state.emit?.({
    type: 'blockGained',
    who: target.id,
    cause: causeOf(frame.source),
    amount: { base, steps: steps ?? [], total },
    block: target.block,
  });
  if (target.block === before) return;
  state.machine.fire(
    TRIGGERS.blockGained,
    target.slot,
    otherThan(target, frame.self),
    frame.subject,
    total,
  );
}

export function dropBlock(state: BattleState, fighter: Combatant, kept = 0): void {
  if (fighter.block <= kept) return;
  fighter.block = kept;
  state.emit?.({ type: 'blockDropped', who: fighter.id, block: kept });
}

export function gainEnergy(state: BattleState, amount: number): void {
  const before = state.energy;
  state.energy = Math.max(0, cap(before + amount));
  if (state.energy === before) return;
  state.emit?.({ type: 'energyGained', amount: state.energy - before, energy: state.energy });
}

export function endBattle(state: BattleState, outcome: 'victory' | 'defeat'): void {
  if (state.outcome !== 'ongoing') return;
  state.outcome = outcome;
  state.emit?.({ type: 'battleEnded', outcome });
}

/** Nobody is the other party to what they did to themselves. */
function otherThan(owner: Combatant, slot: number): number {
  return slot === owner.slot ? NONE : slot;
}

function afterLoss(state: BattleState, frame: Running, target: Combatant, lost: number): void {
  if (target.hp > 0) {
    return state.machine.fire(
      TRIGGERS.hpLost,
      target.slot,
      otherThan(target, frame.self),
      frame.subject,
      lost,
    );
  }
  state.emit?.({ type: 'died', who: target.id });
  if (target.slot === PLAYER) return endBattle(state, 'defeat');
  state.enemiesAlive--;
  state.machine.fire(TRIGGERS.enemyKilled, PLAYER, target.slot, frame.subject);
  if (state.enemiesAlive > 0) afterAllyLeft(state, true);
}
