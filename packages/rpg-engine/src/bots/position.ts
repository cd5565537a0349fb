// What a position in a battle is worth. Everything is weighed in plain attacks, that is, in rounds saved.
import type { Fighter } from '../battle/fighter.ts';
import { statOf } from '../battle/stats.ts';
import { STATS } from '../content/fields.ts';
import type { SagaState } from '../saga/state.ts';
import { cashableIn, type Cashable } from './setups.ts';
import { MP_BAR } from './stat-worth.ts';

/** The most that a whole bar of HP is worth, however feeble the enemies. */
const HP_BAR = 24;
/** Below this share, HP counts for more. */
export const DANGER = 0.3;
const DANGER_WEIGHT = 0.5;
/** Enemies' skills and crits make a fight cost more than their plain attacks would. */
export const TOLL = 1.5;
/** A kill saves a round of that enemy's blows, and more. Any less, and the last blow is put off to gather MP. */
export const KILL = 1.5;
/** What an ally at full HP is worth. */
const ALLY = 3;
const DEFEAT = 1000;
/** With fewer rounds left than this, a status does not do all that it could. */
const ROUNDS_FOR_A_STATUS = 4;

function plainHit(state: SagaState, attacker: Fighter, defender: Fighter): number {
  const constant = state.layout.tables.defenseConstant(defender.level);
  const attack = statOf(state, attacker, STATS.attack);
  return Math.max(1, (attack * constant) / (defender.numbers.defense + constant));
}

export interface Foe {
  readonly fighter: Fighter;
  /** What the hero's plain attack takes from it. */
  readonly plainHit: number;
  /** What a point of its HP is worth. */
  readonly weight: number;
}

/** Judges the positions that one position leads to. */
export class Evaluator {
  readonly foes: Foe[] = [];
  readonly allies: Fighter[] = [];
  readonly cashable: readonly Cashable[];
  /** The rounds that a whole bar of HP lasts. At this price, a move that only puts off the end never pays. */
  readonly hpBar: number;
  /** Of plain attacks, until all foes have fallen. */
  readonly roundsLeft: number;
  /** Whether the rest of the fight is likely to bring the hero into danger. */
  readonly isThreatened: boolean;

  constructor(readonly state: SagaState) {
    const { hero } = state;
    const enemies = state.enemies();
    this.cashable = cashableIn(state);
    let rounds = 0;
    let takenInRound = 0;
    let taken = 0;
    for (const fighter of enemies) {
      const dealt = plainHit(state, hero, fighter);
      const blow = plainHit(state, fighter, hero);
      // Blows on the weaker enemy count for a little more, as they end its attacks sooner.
      const focus = 1 + (0.3 * (enemies.length - 1)) / (1 + fighter.hp / dealt);
      this.foes.push({ fighter, plainHit: dealt, weight: focus / dealt });
      rounds += fighter.hp / dealt;
      takenInRound += blow;
      taken += rounds * blow;
    }
    for (const fighter of state.fighters)
      if (fighter.ally && !fighter.gone) this.allies.push(fighter);
    this.roundsLeft = rounds;
    this.hpBar = Math.min(HP_BAR, hero.maxHp / takenInRound);
    this.isThreatened = (hero.hp - TOLL * taken) / hero.maxHp < DANGER;
  }

  /** What is left of a move's side effects, if the fight is near its end once its damage is done. */
  inTimeLeft(utility: number, damage: number): number {
    const share = Math.min(1, Math.max(0, this.roundsLeft - damage) / ROUNDS_FOR_A_STATUS);
    return utility > 0 ? utility * share : utility;
  }

  /** They are worth no more than the HP that is left to take. */
  private worthOfStacks(after: SagaState): number {
    let [worth, left] = [0, 0];
    for (const { fighter, plainHit } of this.foes) {
      const foe = after.fighter(fighter.slot);
      left += foe.hp / plainHit;
      for (const { status, isOnTarget, perStack } of this.cashable)
        if (isOnTarget && foe.hp > 0) worth += perStack * foe.stacks(status);
    }
    for (const { status, isOnTarget, perStack } of this.cashable)
      if (!isOnTarget) worth += perStack * after.hero.stacks(status);
    return Math.min(worth, left / 2);
  }

  worthOf(after: SagaState): number {
    const { hero, stats } = this.state;
    const health = after.hero.hp / hero.maxHp;
    let worth = this.hpBar * (health - DANGER_WEIGHT * Math.max(0, DANGER - health));
    worth += (MP_BAR * after.progress.mp) / Math.max(1, stats.maxMp);
    for (const { fighter, weight } of this.foes) {
      const left = after.fighter(fighter.slot).hp;
      worth += weight * (fighter.hp - left) + (left === 0 ? KILL : 0);
    }
    for (const { slot, maxHp } of this.allies) worth += (ALLY * after.fighter(slot).hp) / maxHp;
    if (this.cashable.length > 0) worth += this.worthOfStacks(after);
    return after.battle?.result === 'defeat' ? worth - DEFEAT : worth;
  }
}
