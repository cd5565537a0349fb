import type { Json } from '@game/kernel';
import { Traits, type Held } from '@game/kernel/engine';
import type {
  EnemyDefinition,
  Move,
  RelicDefinition,
  StatusDefinition,
} from '../content/definitions.ts';
import type { BattleContext, Fighter, FighterId } from '../effects/contract.ts';

/** The player's slot. Enemies follow from the left. */
export const PLAYER = 0;

export type HeldStatus = Held<BattleContext, StatusDefinition>;
export type HeldRelic = Held<BattleContext, RelicDefinition>;

export function isStatus(held: Held<BattleContext>): held is HeldStatus {
  return held.trait.section === 'statuses';
}

/** A scenario's enemy, which no pack defines, so a save must hold its moves as written. */
export interface Dummy extends EnemyDefinition {
  readonly writtenMoves: Json;
}

/** An enemy's coming move and what it remembers of earlier ones. Replaced whole at each choice. */
export interface Plan {
  readonly move: Move | undefined;
  readonly streak: number;
  /** By index in the definition's moves. */
  readonly uses: readonly number[];
  /** By index in the definition's behaviour. */
  readonly picks: readonly number[];
}

const NO_PLAN: Plan = { move: undefined, streak: 0, uses: [], picks: [] };

/** The player or an enemy. Difficulties, relics or passives come first in its traits, and then statuses. */
export class Combatant implements Fighter {
  block = 0;
  plan = NO_PLAN;

  constructor(
    readonly slot: number,
    readonly definition: EnemyDefinition | undefined,
    public hp: number,
    public maxHp: number,
    public traits = new Traits<BattleContext>(),
  ) {}

  get id(): FighterId {
    return this.slot === PLAYER ? 'player' : this.slot - 1;
  }

  /** Where the statuses begin among its traits. */
  get firstStatus(): number {
    const { held } = this.traits;
    let index = held.length;
    while (index > 0 && isStatus(held[index - 1] as Held<BattleContext>)) index--;
    return index;
  }

  get statuses(): HeldStatus[] {
    return this.traits.held.filter(isStatus);
  }

  get relics(): HeldRelic[] {
    return this.traits.held.filter((held): held is HeldRelic => held.trait.section === 'relics');
  }

  stacksOf(status: StatusDefinition): number {
    return this.traits.find(status)?.stacks ?? 0;
  }

  timesUsed(move: string): number {
    return this.plan.uses[this.definition?.moves.findIndex(({ id }) => id === move) ?? -1] ?? 0;
  }

  streakOf(move: string): number {
    return this.plan.move?.id === move ? this.plan.streak : 0;
  }

  clone(): Combatant {
    const copy = new Combatant(
      this.slot,
      this.definition,
      this.hp,
      this.maxHp,
      this.traits.clone(),
    );
    copy.block = this.block;
    copy.plan = this.plan;
    return copy;
  }
}
