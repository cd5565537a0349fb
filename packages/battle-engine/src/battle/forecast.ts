// What a move is for, read off its effects without running them. It is cheap, so rules and bots go by it.
import { cap, NONE, unlessFault, type Scope, type Site } from '@game/kernel/engine';
import type { Effects } from '../content/definitions.ts';
import type { BattleReader, EffectKind, Forecast, IntentSign } from '../effects/contract.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { attackDamage } from './numbers.ts';
import { versionedRules } from './versioned-rules.ts';
import type { BattleState } from './state.ts';

class MoveTotals implements Forecast {
  /** That of the first attack. */
  base: number | undefined = undefined;
  hits = 0;
  readonly notes: IntentSign[] = [];
  private repeats = 1;

  private battle: BattleReader;

  constructor(
    private readonly state: BattleState,
    private site: Site,
  ) {
    this.battle = state.readerAt(site);
  }

  attack(base: number, hits: number): void {
    if (hits <= 0) return;
    this.base ??= base;
    this.hits = cap(this.hits + hits * this.repeats);
  }

  note(sign: IntentSign): void {
    this.notes.push(sign);
  }

  include(effects: Effects, times = 1, names?: Scope): void {
    if (times <= 0) return;
    const { site, battle } = this;
    if (names)
      this.battle = this.state.readerAt(
        (this.site = { ...site, scope: { ...site.scope, ...names } }),
      );
    const outer = this.repeats;
    this.repeats = cap(outer * times);
    for (const { kind, params } of effects.steps)
      (kind as EffectKind | undefined)?.forecast?.(params, this.battle, this);
    this.repeats = outer;
    this.site = site;
    this.battle = battle;
  }

  /** The hardest attack, and the notes of all. */
  includeWorst(ways: readonly Effects[]): void {
    if (!versionedRules(this.battle.content).possibleAttacksCount) return;
    let worst: MoveTotals | undefined;
    for (const effects of ways) {
      const way = new MoveTotals(this.state, this.site);
      way.include(effects);
      this.notes.push(...way.notes);
      if (way.base !== undefined && (!worst || way.damage > worst.damage)) worst = way;
    }
    if (worst) this.attack(worst.base as number, worst.hits);
  }

  private get damage(): number {
    return (this.base ?? 0) * this.hits;
  }
}

export function moveTotals(state: BattleState, { definition, slot, plan }: Combatant): MoveTotals {
  const totals = new MoveTotals(state, {
    source: definition,
    self: slot,
    other: PLAYER,
    subject: NONE,
    amount: 0,
  });
  if (plan.move && state.runtime) includeSafely(totals, plan.move.effects);
  else if (plan.move) totals.include(plan.move.effects);
  return totals;
}

/** An expression may fault now on what will be there when the move is made. */
function includeSafely(totals: MoveTotals, effects: Effects): void {
  unlessFault(() => totals.include(effects), undefined);
}

let asking = false;

/** It runs no modifier, so a modifier may ask it. A move that asks about itself is told no. */
export function plansAttack(state: BattleState, enemy: Combatant): boolean {
  if (asking) return false;
  asking = true;
  try {
    return moveTotals(state, enemy).base !== undefined;
  } finally {
    asking = false;
  }
}

/** An estimate of the damage of an enemy's coming move, before block. */
export function threatOf(state: BattleState, enemy: Combatant): number {
  const { base, hits } = moveTotals(state, enemy);
  return base === undefined ? 0 : hits * attackDamage(state, base, enemy, state.player, NONE);
}
