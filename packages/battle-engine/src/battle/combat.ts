import type { ModifierStep } from '@game/kernel';
import { cap, NONE, type Frame, type Scope } from '@game/kernel/engine';
import { STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { causeOf } from './events.ts';
import { attackDamage, blockAmount, statOf } from './numbers.ts';
import { afterAllyLeft, FORGET } from './summoning.ts';
import type { BattleState } from './state.ts';
import { TRIGGERS } from './triggers.ts';
import { announce, ask, type Outcome } from './announcing.ts';

type Running = Frame<BattleContext>;

/** Only the damage and block of cards and moves go through modifiers. */
export function isModified({ script }: Running): boolean {
  return script.role === 'card' || script.role === 'move';
}

const FROM_ATTACK: Scope = { isAttack: 1 };
const NO_ATTACK: Scope = { isAttack: 0 };
const ON_ATTACK = [TRIGGERS.damageTaken, TRIGGERS.damaged];
const ON_DAMAGE = [TRIGGERS.damaged];

function lossOf(
  state: BattleState,
  frame: Running,
  target: Combatant,
  amount: number,
  details?: Scope,
): number {
  const loss =
    amount > 0 ? statOf(state, amount, STATS.hpLost, target, NONE, undefined, details) : 0;
  return state.runtime
    ? interceptedLoss(state, frame, target, loss, details)
    : Math.min(loss, target.hp);
}

/** A death that is cancelled leaves 1 HP. */
function interceptedLoss(
  state: BattleState,
  frame: Running,
  { slot: self, hp }: Combatant,
  loss: number,
  details: Scope | undefined,
): number {
  if (loss === 0 || hp === 0) return 0;
  const { self: other, subject: card } = frame;
  const { amount } = ask(state, TRIGGERS.hpLost, { self, other, card, amount: loss, details });
  if (amount < hp) return amount;
  return ask(state, TRIGGERS.died, { self, other, card, amount, details }).cancelled ? hp - 1 : hp;
}

function interceptedHit(
  state: BattleState,
  frame: Running,
  slot: number,
  amount: number,
  attack: boolean,
): Outcome {
  const { self: other, subject: card } = frame;
  const details = attack ? FROM_ATTACK : NO_ATTACK;
  let hit: Outcome = { amount, self: slot, cancelled: false };
  if (attack && state.runtime?.intercepts(TRIGGERS.damageDealt)) {
    const dealt = ask(state, TRIGGERS.damageDealt, { self: other, other: slot, card, amount });
    hit = { amount: dealt.amount, self: slot, cancelled: dealt.cancelled };
  }
  for (const trigger of attack ? ON_ATTACK : ON_DAMAGE)
    if (!hit.cancelled && state.runtime?.intercepts(trigger))
      hit = ask(state, trigger, { self: hit.self, other, card, amount: hit.amount, details });
  return hit;
}

function afterHit(
  state: BattleState,
  { self: other, subject: card }: Running,
  target: Combatant,
  { amount, cancelled }: Outcome,
  blocked: number,
  lost: number,
  attack: boolean,
): void {
  state.runtime?.report(lost);
  if (cancelled) return;
  const self = target.slot;
  if (blocked > 0 && target.block === 0)
    announce(state, TRIGGERS.blockBroken, { self, other, card, amount: blocked });
  const details = attack ? FROM_ATTACK : NO_ATTACK;
  announce(state, TRIGGERS.damaged, { self, other, card, amount, details });
}

export function damage(
  state: BattleState,
  frame: Running,
  aimedAt: Combatant,
  base: number,
  attack = isModified(frame),
): void {
  const attacker = state.fighter(frame.self);
  const steps: ModifierStep[] | undefined = state.emit && [];
  const full = attack
    ? attackDamage(state, base, attacker, aimedAt, frame.subject, steps)
    : Math.max(0, base);
  const hit = state.runtime && interceptedHit(state, frame, aimedAt.slot, full, attack);
  const target = hit ? state.fighter(hit.self) : aimedAt;
  const total = hit ? hit.amount : full;
  const blocked = Math.min(total, target.block);
  const details = attack ? FROM_ATTACK : undefined;
  const lost = lossOf(state, frame, target, total - blocked, details);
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
  if (lost > 0) afterLoss(state, frame, target, lost, details);
  if (hit) afterHit(state, frame, target, hit, blocked, lost, attack);
  if (!attack || hit?.cancelled) return;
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
  takeHp(state, frame, target, lossOf(state, frame, target, amount));
}

function takeHp(state: BattleState, frame: Running, target: Combatant, lost: number): void {
  if (lost <= 0) return;
  state.runtime?.report(lost);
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
  const left =
    state.runtime && offered > 0
      ? ask(state, TRIGGERS.healed, {
          self: target.slot,
          other: frame.self,
          card: frame.subject,
          amount: offered,
        }).amount
      : offered;
  giveHp(state, frame, target, Math.min(left, target.maxHp - target.hp));
}

/** No modifier, and no hook before an event, has a say in it. */
export function setHp(state: BattleState, frame: Running, target: Combatant, hp: number): void {
  const by = Math.max(0, Math.min(hp, target.maxHp)) - target.hp;
  if (by < 0) takeHp(state, frame, target, -by);
  else giveHp(state, frame, target, by);
}

function giveHp(state: BattleState, frame: Running, target: Combatant, healed: number): void {
  if (healed <= 0) return;
  target.hp += healed;
  state.emit?.({
    type: 'healed',
    who: target.id,
    cause: causeOf(frame.source),
    amount: healed,
    hp: target.hp,
  });
  if (!state.runtime) return;
  state.runtime.report(healed);
  announce(state, TRIGGERS.healed, {
    self: target.slot,
    other: frame.self,
    card: frame.subject,
    amount: healed,
  });
}

export function gainBlock(
  state: BattleState,
  frame: Running,
  target: Combatant,
  base: number,
): void {
  const steps: ModifierStep[] | undefined = state.emit && [];
  const full = isModified(frame)
    ? blockAmount(state, base, target, frame.subject, steps)
    : Math.max(0, base);
  const total =
    state.runtime && full > 0
      ? ask(state, TRIGGERS.blockGained, {
          self: target.slot,
          other: frame.self,
          card: frame.subject,
          amount: full,
        }).amount
      : full;
  state.runtime?.report(total);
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

export function gainEnergy(state: BattleState, wanted: number): void {
  const amount =
    state.runtime && wanted > 0
      ? ask(state, TRIGGERS.energyGained, { amount: wanted }).amount
      : wanted;
  const before = state.energy;
  state.energy = Math.max(0, cap(before + amount));
  if (state.energy === before) return;
  state.emit?.({ type: 'energyGained', amount: state.energy - before, energy: state.energy });
  if (!state.runtime) return;
  state.runtime.report(Math.abs(state.energy - before));
  if (amount > 0) announce(state, TRIGGERS.energyGained, { amount: state.energy - before });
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

function afterLoss(
  state: BattleState,
  frame: Running,
  target: Combatant,
  lost: number,
  details?: Scope,
): void {
  if (target.hp > 0) {
    return state.machine.fire(
      TRIGGERS.hpLost,
      target.slot,
      otherThan(target, frame.self),
      frame.subject,
      lost,
      details,
    );
  }
  die(state, frame, target, lost);
}

function die(state: BattleState, frame: Running, target: Combatant, lost: number): void {
  state.emit?.({ type: 'died', who: target.id });
  if (target.slot === PLAYER) return endBattle(state, 'defeat');
  state.enemiesAlive--;
  if (state.runtime)
    announce(state, TRIGGERS.died, {
      self: target.slot,
      other: frame.self,
      card: frame.subject,
      amount: lost,
      details: { $fallen: target.slot },
    });
  state.machine.fire(TRIGGERS.enemyKilled, PLAYER, target.slot, frame.subject);
  if (state.enemiesAlive > 0) afterAllyLeft(state, true);
  if (state.runtime) state.machine.queue(FORGET, PLAYER, target.slot);
}
