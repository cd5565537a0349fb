import { cap } from '@game/kernel/engine';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { Enemy } from '../field/entities.ts';
import { damageAfterArmor } from '../formulas.ts';
import type { RunState } from './state.ts';
import { settle } from './stats.ts';

/** While a boss outlives its wave, enemy damage grows by this share each second. */
const OVERTIME_GROWTH = 0.05;

export function heal(state: RunState, amount: number): void {
  const { maxHp } = state.stats;
  const healed = Math.min(amount, maxHp - state.hp);
  if (healed <= 0 || state.stage === 'over') return;
  // Adding what is missing can round to either side of a maximum that is a fraction.
  state.hp = Math.min(maxHp, state.hp + amount);
  state.emit?.({ type: 'healed', amount: healed });
}

export function takeHit(
  state: RunState,
  raw: number,
  lane: number,
  enemy: Enemy | undefined,
): void {
  if (state.stage === 'over' || raw === 0) return;
  const overtime = Math.max(0, state.tick - state.threat.ticks) / TICKS_PER_SECOND;
  const damage = cap(
    damageAfterArmor(
      raw * state.threat.damage * (1 + overtime * OVERTIME_GROWTH),
      state.stats.armor,
    ),
  );
  const lost = damage >= state.hp - 1e-9 ? state.hp : damage;
  state.hp -= lost;
  state.waveStats.taken = cap(state.waveStats.taken + lost);
  state.emit?.({ type: 'lineHit', lane, damage, enemy: enemy?.definition.id });
  if (state.hp > 0) state.fire(TRIGGERS.damageTaken, lost, enemy);
  else loseLine(state);
}

export function loseLine(state: RunState): void {
  state.hp = 0;
  state.stage = 'over';
  state.emit?.({ type: 'lineFell' });
}

export function gainGold(state: RunState, amount: number): void {
  const before = state.gold;
  state.gold = Math.max(0, cap(before + amount));
  if (state.stage === 'wave')
    state.waveStats.gold = cap(state.waveStats.gold + state.gold - before);
}

export function xpToNextLevel({ content: { rules }, level }: RunState): number {
  return cap(rules.levelXp + rules.levelXpGrowth * (level - 1));
}

export function gainXp(state: RunState, amount: number): void {
  if (state.drill || state.stage === 'over') return;
  state.xp = cap(state.xp + amount);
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
