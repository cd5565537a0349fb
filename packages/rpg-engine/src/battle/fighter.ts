import { Traits, type Counts } from '@game/kernel/engine';
import type {
  AllyDefinition,
  EnemyDefinition,
  PassiveDefinition,
  SkillDefinition,
  StatusDefinition,
  Term,
} from '../content/definitions.ts';
import type { Actor, Stage } from '../effects/contract.ts';
import { NumberMap } from '../saga/number-map.ts';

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

/** The stacks of a status that were given `size` at a time. They share a timer. */
export type StackGroup = {
  readonly size: number;
  readonly stacks: number;
  /** The round at whose end they are gone. None lasts the battle. */
  readonly until: number | undefined;
};

export interface HeldStatus {
  readonly status: StatusDefinition;
  readonly stacks: number;
  /** That of its last group to end. */
  readonly until: number | undefined;
  readonly groups: readonly StackGroup[];
}

export function laterOf(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? undefined : Math.max(a, b);
}

export function heldStatus(status: StatusDefinition, groups: readonly StackGroup[]): HeldStatus {
  const stacks = groups.reduce((sum, group) => sum + group.stacks, 0);
  const until = groups.map((group) => group.until).reduce(laterOf, 0);
  return { status, stacks: Math.min(status.maxStacks, stacks), until, groups };
}

const NO_SKILLS: readonly SkillDefinition[] = [];
const changesMoves = ({ attack, skills }: PassiveDefinition): boolean =>
  attack !== undefined || skills.length > 0;

export class Fighter implements Actor {
  hp: number;
  /** Set once nothing has saved it from 0 HP. */
  fallen = false;
  defending = false;
  summoned = false;
  /** It left the battle, and counts as fallen without having been beaten. */
  gone = false;
  /** It has just fallen, and its `died` hooks may still run. */
  parting = false;
  ally: AllyDefinition | undefined = undefined;
  /** The slot that its planned move is aimed at, if not the usual one. */
  aim: number | undefined = undefined;
  /** With modifiers, in a game that has any of it. `fitMaxima` keeps it current. */
  modifiedMaxHp: number | undefined = undefined;
  /** This round's: an enemy's is planned in advance, and shown. */
  move: Move | undefined = undefined;
  lastMove: Move | undefined = undefined;
  /** The round from which each skill that was used is ready again. */
  readyAt = NumberMap.EMPTY;
  /** Of its `once` and `every` effects. */
  counts: Counts = undefined;
  /** Its passives, then its statuses in the order gained. */
  traits: Traits<Stage>;
  /** In the order gained. The list is replaced and not changed, so a clone shares it. */
  statuses: readonly HeldStatus[] = [];
  /** The skill that stands in for its plain attack. */
  plainAttack: SkillDefinition | undefined = undefined;
  /** The skills that its passives and statuses give it. */
  lentSkills = NO_SKILLS;

  constructor(
    readonly slot: number,
    readonly enemy: EnemyDefinition | undefined,
    public level: number,
    public numbers: Numbers,
    public element: Term,
    traits = new Traits<Stage>(),
  ) {
    this.traits = traits;
    this.hp = numbers.maxHp;
  }

  get maxHp(): number {
    return this.modifiedMaxHp ?? this.numbers.maxHp;
  }

  opposes(other: Fighter): boolean {
    return !this.enemy !== !other.enemy;
  }

  get repeating(): boolean {
    const { move, lastMove } = this;
    return move !== undefined && move.kind === lastMove?.kind && move.id === lastMove.id;
  }

  get stun(): StatusDefinition | undefined {
    for (const { status } of this.statuses) if (status.stuns) return status;
    return undefined;
  }

  stacks(status: StatusDefinition): number {
    return this.traits.find(status)?.stacks ?? 0;
  }

  /** Replaces all that it holds. A passive that it has twice counts once. */
  hold(passives: readonly PassiveDefinition[], statuses: readonly HeldStatus[]): void {
    this.traits = new Traits();
    for (const passive of new Set(passives)) this.traits.add(passive, 1);
    for (const { status, stacks } of statuses) this.traits.add(status, stacks);
    this.statuses = statuses;
    this.findMoves();
  }

  /** Adds a status, changes it, or at 0 stacks removes it. */
  setStatus(held: HeldStatus): void {
    const { status, stacks } = held;
    const before = this.traits.find(status);
    if (stacks === 0) this.traits.remove(status);
    else if (before) this.traits.update(before, stacks);
    else this.traits.add(status, stacks);
    const { statuses } = this;
    if (stacks === 0) this.statuses = statuses.filter((each) => each.status !== status);
    else if (before) this.statuses = statuses.map((each) => (each.status === status ? held : each));
    else this.statuses = [...statuses, held];
    if (changesMoves(status)) this.findMoves();
  }

  private findMoves(): void {
    this.plainAttack = undefined;
    this.lentSkills = NO_SKILLS;
    for (const held of this.traits.held) {
      const { attack, skills } = held.trait as PassiveDefinition;
      this.plainAttack = attack ?? this.plainAttack;
      if (skills.length > 0)
        this.lentSkills =
          this.lentSkills === NO_SKILLS ? skills : [...new Set([...this.lentSkills, ...skills])];
    }
  }

  clone(): Fighter {
    const copy = new Fighter(
      this.slot,
      this.enemy,
      this.level,
      this.numbers,
      this.element,
      this.traits.clone(),
    );
    copy.hp = this.hp;
    copy.fallen = this.fallen;
    copy.defending = this.defending;
    copy.summoned = this.summoned;
    copy.gone = this.gone;
    copy.parting = this.parting;
    copy.ally = this.ally;
    copy.aim = this.aim;
    copy.modifiedMaxHp = this.modifiedMaxHp;
    copy.move = this.move;
    copy.lastMove = this.lastMove;
    copy.readyAt = this.readyAt;
    copy.counts = this.counts;
    copy.statuses = this.statuses;
    copy.plainAttack = this.plainAttack;
    copy.lentSkills = this.lentSkills;
    return copy;
  }
}
