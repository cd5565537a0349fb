import { datum, Traits } from '@game/kernel';
import type {
  EnemyDefinition,
  PassiveDefinition,
  StatusDefinition,
  Term,
} from '../content/definitions.ts';
import type { Actor, Stage } from '../effects/contract.ts';

export const HERO = 0;

/** `attack`, `defend`, `flee` or `wait`, or the ID of a skill or a potion. */
export type Move = {
  readonly kind: 'attack' | 'defend' | 'flee' | 'wait' | 'skill' | 'use';
  readonly id?: string;
};

export const ATTACK: Move = Object.freeze({ kind: 'attack' });

export type Numbers = Readonly<
  Record<'maxHp' | 'attack' | 'defense' | 'speed' | 'exp' | 'gold', number>
>;

export interface HeldStatus {
  readonly status: StatusDefinition;
  readonly stacks: number;
  /** The round at whose end it is gone. None lasts the battle. */
  readonly until: number | undefined;
}

export class Fighter implements Actor {
  hp: number;
  /** Set once nothing has saved it from 0 HP. */
  fallen = false;
  defending = false;
  summoned = false;
  /** This round's: an enemy's is planned in advance, and shown. */
  move: Move | undefined = undefined;
  lastMove: Move | undefined = undefined;
  /** The round from which each skill that was used is ready again. */
  readyAt: Readonly<Record<string, number>> = {};
  /** Its passives, then its statuses in the order gained. */
  traits = new Traits<Stage>();

  constructor(
    readonly slot: number,
    readonly enemy: EnemyDefinition | undefined,
    public level: number,
    public numbers: Numbers,
    public element: Term,
  ) {
    this.hp = numbers.maxHp;
  }

  get maxHp(): number {
    return this.numbers.maxHp;
  }

  get repeating(): boolean {
    const { move, lastMove } = this;
    return move !== undefined && move.kind === lastMove?.kind && move.id === lastMove.id;
  }

  get stun(): StatusDefinition | undefined {
    return this.traits.held.find(({ trait }) => (trait as StatusDefinition).stuns)?.trait as
      StatusDefinition | undefined;
  }

  stacks(status: StatusDefinition): number {
    return this.traits.find(status)?.stacks ?? 0;
  }

  statuses(): HeldStatus[] {
    return this.traits.held
      .filter(({ trait }) => trait.section === 'statuses')
      .map(({ trait, stacks, data }) => ({
        status: trait as StatusDefinition,
        stacks,
        until: datum(data, 'until') as number | undefined,
      }));
  }

  /** Replaces all that it holds. A passive that it has twice counts once. */
  hold(passives: readonly PassiveDefinition[], statuses: readonly HeldStatus[]): void {
    this.traits = new Traits();
    for (const passive of new Set(passives)) this.traits.add(passive, 1);
    for (const { status, stacks, until } of statuses)
      this.traits.add(status, stacks, untilData(until));
  }

  clone(): Fighter {
    const copy = new Fighter(this.slot, this.enemy, this.level, this.numbers, this.element);
    copy.hp = this.hp;
    copy.fallen = this.fallen;
    copy.defending = this.defending;
    copy.summoned = this.summoned;
    copy.move = this.move;
    copy.lastMove = this.lastMove;
    copy.readyAt = this.readyAt;
    copy.traits = this.traits.clone();
    return copy;
  }
}

export function untilData(until: number | undefined): Readonly<Record<string, number>> {
  return until === undefined ? {} : { until };
}
