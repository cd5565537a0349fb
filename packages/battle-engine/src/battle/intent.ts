import { cap, NONE, type Explained, type ModifierStep } from '@game/kernel';
import type { Effects } from '../content/definitions.ts';
import type { BattleReader, EffectKind, Forecast } from '../effects/contract.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { attackDamage } from './numbers.ts';
import type { BattleState } from './state.ts';

export type IntentKind = 'attack' | 'attackDebuff' | 'defend' | 'buff' | 'debuff' | 'unknown';

/** What an enemy is about to do. */
export interface Intent {
  readonly kind: IntentKind;
  /** The move's ID within the enemy; none if it idles. */
  readonly move: string | undefined;
  /** Per hit and before block, as it would land now. 0 without an attack. */
  readonly damage: number;
  readonly hits: number;
  readonly explained: Explained | undefined;
}

class Tally implements Forecast {
  base: number | undefined = undefined;
  hits = 0;
  readonly notes: string[] = [];
  private repeats = 1;

  constructor(private readonly battle: BattleReader) {}

  attack(base: number, hits: number): void {
    if (hits <= 0) return;
    this.base ??= base;
    this.hits = cap(this.hits + hits * this.repeats);
  }

  note(kind: string): void {
    this.notes.push(kind);
  }

  include(effects: Effects, times = 1): void {
    if (times <= 0) return;
    const outer = this.repeats;
    this.repeats = cap(outer * times);
    for (const { kind, params } of effects.steps)
      (kind as EffectKind | undefined)?.forecast?.(params, this.battle, this);
    this.repeats = outer;
  }
}

const WITHOUT_ATTACK = ['defend', 'debuff', 'buff'] as const;

function tallyOf(state: BattleState, { definition, slot, plan }: Combatant): Tally {
  const tally = new Tally(state.reader(definition, slot, PLAYER));
  if (plan.move) tally.include(plan.move.effects);
  return tally;
}

let asking = false;

/** It runs no modifier, so a modifier may ask it. A move that asks about itself is told no. */
export function plansAttack(state: BattleState, enemy: Combatant): boolean {
  if (asking) return false;
  asking = true;
  try {
    return tallyOf(state, enemy).base !== undefined;
  } finally {
    asking = false;
  }
}

/** All the damage of an enemy's coming move, before block. */
export function threatOf(state: BattleState, enemy: Combatant): number {
  const { base, hits } = tallyOf(state, enemy);
  return base === undefined ? 0 : hits * attackDamage(state, base, enemy, state.player, NONE);
}

export function intentOf(state: BattleState, enemy: Combatant): Intent {
  const { move } = enemy.plan;
  const { base, hits, notes } = tallyOf(state, enemy);
  if (base === undefined) {
    const kind = WITHOUT_ATTACK.find((each) => notes.includes(each)) ?? 'unknown';
    return { kind, move: move?.id, damage: 0, hits: 0, explained: undefined };
  }
  const steps: ModifierStep[] = [];
  const damage = attackDamage(state, base, enemy, state.player, NONE, steps);
  const kind = notes.includes('debuff') ? 'attackDebuff' : 'attack';
  return { kind, move: move?.id, damage, hits, explained: { base, steps, total: damage } };
}
