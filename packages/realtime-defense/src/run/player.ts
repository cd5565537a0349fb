import { cap, roundDown, type Scope } from '@game/kernel/engine';
import { PLAYER, TICKS_PER_SECOND } from '../content/terms.ts';
import { EVENTS, TRIGGERS } from '../effects/triggers.ts';
import type { Enemy } from '../field/entities.ts';
import { damageAfterArmor } from '../formulas.ts';
import type { RunState } from './state.ts';
import { settle, statOf } from './stats.ts';

/** While a boss outlives its wave, enemy damage grows by this share each second. */
const OVERTIME_GROWTH = 0.05;

/** What modifiers and the hooks before it leave of a fighter's healing. */
export function healingAfterHooks(state: RunState, who: number, wanted: number): number {
  if (wanted <= 0) return 0;
  return state.allowed(EVENTS.healed, who, undefined, state.modified('healing', wanted, who));
}

/** What the hooks before it leave of a loss of HP. One whose death is cancelled keeps its last point. */
export function lossAfterHooks(
  state: RunState,
  who: number,
  other: number | undefined,
  wanted: number,
  hp: number,
  details?: Scope,
): number {
  const loss = state.allowed(EVENTS.hpLost, who, other, wanted, details);
  const survives = loss >= hp - 1e-9 && !state.allowed(EVENTS.died, who, other, loss, details);
  return survives ? Math.max(0, hp - 1) : loss;
}

export function heal(state: RunState, wanted: number): void {
  const { runtime } = state;
  const amount = runtime ? healingAfterHooks(state, PLAYER, wanted) : wanted;
  const maxHp = runtime ? statOf(state, 'maxHp').total : state.stats.maxHp;
  const healed = Math.min(amount, maxHp - state.hp);
  if (healed <= 0 || state.stage === 'over') return;
  // Adding what is missing can round to either side of a maximum that is a fraction.
  state.hp = Math.min(maxHp, state.hp + amount);
  state.emit?.({ type: 'healed', amount: healed });
  runtime?.report(healed, PLAYER);
  state.raise(EVENTS.healed, PLAYER, undefined, healed);
}

/** Never takes the last point. */
export function loseHp(state: RunState, wanted: number): void {
  const lost = Math.min(state.allowed(EVENTS.hpLost, PLAYER, undefined, wanted), state.hp - 1);
  if (lost <= 0) return;
  state.hp -= lost;
  state.runtime?.report(lost, PLAYER);
  state.raise(EVENTS.hpLost, PLAYER, undefined, lost);
}

function scaledByWave({ tick, threat }: RunState, raw: number): number {
  const overtime = Math.max(0, tick - threat.ticks) / TICKS_PER_SECOND;
  return raw * threat.damage * (1 + overtime * OVERTIME_GROWTH);
}

/** It runs no hook or modifier, so a screen may ask at any time. */
export function harmOf(state: RunState, raw: number): number {
  return damageAfterArmor(scaledByWave(state, raw), state.stats.armor);
}

export function takeHit(
  state: RunState,
  raw: number,
  lane: number,
  enemy: Enemy | undefined,
): void {
  if (state.stage === 'over' || raw === 0) return;
  hitLine(state, scaledByWave(state, raw), lane, enemy);
}

/** A hit that the wave does not scale. */
export function hitLine(
  state: RunState,
  raw: number,
  lane: number,
  enemy: Enemy | undefined,
): void {
  const { runtime } = state;
  const armor = runtime ? statOf(state, 'armor').total : state.stats.armor;
  let damage = cap(damageAfterArmor(raw, armor));
  if (runtime) {
    damage = state.modified('damageTaken', damage, PLAYER, undefined, enemy?.id);
    damage = state.allowed(TRIGGERS.damageTaken, PLAYER, enemy?.id, damage);
    damage = lossAfterHooks(state, PLAYER, enemy?.id, damage, state.hp);
    if (damage <= 0) return state.runHooks();
  }
  const lost = damage >= state.hp - 1e-9 ? state.hp : damage;
  state.hp -= lost;
  state.waveStats.taken = cap(state.waveStats.taken + lost);
  state.emit?.({ type: 'lineHit', lane, damage, enemy: enemy?.definition.id });
  runtime?.report(lost, PLAYER);
  state.raise(EVENTS.hpLost, PLAYER, enemy?.id, lost);
  if (state.hp > 0) state.fire(TRIGGERS.damageTaken, lost, enemy);
  else loseLine(state);
}

export function loseLine(state: RunState): void {
  state.hp = 0;
  state.stage = 'over';
  state.emit?.({ type: 'lineFell' });
}

/** Gold that is no income, such as a sale's, is not modified. */
export function gainGold(state: RunState, amount: number, isIncome = true): void {
  const before = state.gold;
  const isLive = state.runtime !== undefined && isIncome && amount > 0;
  const change = isLive ? Math.max(0, roundDown(state.modified('goldGain', amount))) : amount;
  state.gold = Math.max(0, cap(before + change));
  if (isLive && change > 0) state.raise(EVENTS.goldGained, PLAYER, undefined, change);
  if (state.stage === 'wave')
    state.waveStats.gold = cap(state.waveStats.gold + state.gold - before);
}

export function xpToNextLevel(state: RunState): number {
  const { levelXp, levelXpGrowth } = state.content.rules;
  return Math.max(1, state.modified('levelXp', cap(levelXp + levelXpGrowth * (state.level - 1))));
}

export function gainXp(state: RunState, amount: number): void {
  if (!state.hasRewards || state.stage === 'over') return;
  state.xp = cap(state.xp + (amount > 0 ? Math.max(0, state.modified('xpGain', amount)) : 0));
  const { versioned, content } = state;
  for (
    let gained = 0;
    state.xp >= xpToNextLevel(state) && gained < versioned.levelsAtOnce;
    gained++
  ) {
    if (state.level >= versioned.maxLevel(content.rules)) {
      state.xp = xpToNextLevel(state);
      return;
    }
    state.xp -= xpToNextLevel(state);
    state.level++;
    state.levelsPending++;
    settle(state);
    state.emit?.({ type: 'leveledUp', level: state.level });
    state.fire(TRIGGERS.levelUp);
  }
}
