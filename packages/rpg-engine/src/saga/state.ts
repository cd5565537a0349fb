import type { Balance, PlayerStats, RuleChanges } from '@game/balance';
import type { Json, Listener, Random } from '@game/kernel';
import { cap, Machine, NONE, Runtime } from '@game/kernel/engine';
import type { Frame, Scope, Site, Stage as MachineStage } from '@game/kernel/engine';
import type { Streams, Traits, Trigger } from '@game/kernel/engine';
import { HERO, type Fighter, type Move } from '../battle/fighter.ts';
import { Likeliest } from '../battle/likeliest.ts';
import type { Usage } from '../content/usage.ts';
import type { WorldLayout, Region } from '../content/world-layout.ts';
import type { Content, Goal, ItemDefinition, CounterKind } from '../content/definitions.ts';
import type { Stage } from '../effects/contract.ts';
import { copyLedger, copyProgress } from './copies.ts';
import type { BattleResult, SagaEvent } from './events.ts';
import type { NumberMap } from './number-map.ts';
import type { Gear, Ledger, Progress } from './progress.ts';

export const BATTLE_KINDS = ['wild', 'lair', 'dungeon', 'tower', 'skirmish'] as const;

export type Battle = {
  readonly kind: (typeof BATTLE_KINDS)[number];
  /** Of its strongest enemy. It sets the realm whose twist applies. */
  readonly level: number;
  round: number;
  target: number;
  damageTaken: number;
  result: BattleResult | undefined;
  /** Whether what was left of the last round has been dropped. */
  closing: boolean;
  /** Set when an effect ended it, by taking the hero or the last enemy away. */
  escaped?: true;
  /** The most HP that each side has lacked at the end of a round, and when either last grew. */
  worst?: Readonly<Record<'hero' | 'enemies' | 'round', number>>;
};

/** What a game was started with. It never changes. */
export interface Setup {
  readonly layout: WorldLayout;
  /** The rule set as it was given: a stock one's name, or data. */
  readonly rules: Json;
  readonly difficulty: string;
  readonly patience: number | undefined;
  readonly versioned: VersionedRules;
  readonly stageAt: (state: SagaState, site: Site) => Stage;
  readonly fitMaxima: (state: SagaState) => void;
}

export type Counters = Readonly<Record<CounterKind, NumberMap>>;

export class SagaState implements MachineStage<Stage> {
  readonly layout: WorldLayout;
  readonly usage: Usage;
  readonly content: Content;
  readonly balance: Balance;
  readonly machine: Machine<Stage> = new Machine(this);
  /** Only if a pack uses expressions, variables or grants. */
  readonly runtime: Runtime | undefined;
  emit: Listener<SagaEvent> | undefined = undefined;
  battle: Battle | undefined = undefined;
  /** The hero's, with equipment and codex. `refreshHero` keeps them current. */
  stats: PlayerStats = { maxHp: 1, maxMp: 0, attack: 1, defense: 0, speed: 0 };
  /** The same before modifiers of max HP and max MP. */
  bareStats = this.stats;

  constructor(
    readonly setup: Setup,
    /** A preview has one fixed source in place of the streams. */
    readonly chance: Streams | Likeliest,
    readonly progress: Progress,
    readonly ledger: Ledger,
    public counters: Counters,
    /** The hero, then in battle the enemies and allies, as they joined. */
    readonly fighters: Fighter[],
  ) {
    this.layout = setup.layout;
    this.usage = setup.layout.usage;
    this.content = setup.layout.content;
    this.balance = setup.layout.balance;
    const { program } = this.content;
    this.runtime = program.isUsed
      ? Runtime.attach(program, this.machine, this.stageAt.bind(this))
      : undefined;
  }

  get hero(): Fighter {
    return this.fighters[HERO] as Fighter;
  }

  get versioned(): VersionedRules {
    return this.setup.versioned;
  }

  get region(): Region {
    return this.layout.regionOf(this.progress.level);
  }

  /** The hero's region, and those before it. */
  get regionsReached(): Region[] {
    return this.layout.regions.filter(({ firstLevel }) => firstLevel <= this.progress.level);
  }

  fighter(slot: number): Fighter {
    return this.fighters[slot] ?? this.hero;
  }

  /** The ones that stand. */
  enemies(): Fighter[] {
    return this.fighters.filter(({ enemy, hp }) => enemy !== undefined && hp > 0);
  }

  /** The ones that stand against a fighter. */
  foesOf(fighter: Fighter): Fighter[] {
    return this.fighters.filter((each) => each.hp > 0 && each.opposes(fighter));
  }

  /** The ones that stand on its side, itself included. */
  sideOf(fighter: Fighter): Fighter[] {
    return this.fighters.filter((each) => each.hp > 0 && !each.opposes(fighter));
  }

  /** Whether any pack has a hook on a trigger, or counts its events. */
  hears(trigger: Trigger<Stage>): boolean {
    return this.usage.hears(trigger as Trigger<never>);
  }

  /** Fires a trigger that has no element, and leaves no frame behind if nothing can hear it. */
  fire(trigger: Trigger<Stage>, self: number, other = NONE, amount = 0, details?: Scope): void {
    if (this.hears(trigger)) this.machine.fire(trigger, self, other, NONE, amount, details);
  }

  random(purpose: string): Random {
    return this.chance instanceof Likeliest ? this.chance : this.chance.get(purpose);
  }

  /** Draws for something that a fighter's move or hook has a chance of, from 0 to 1. */
  happens(purpose: string, chance: number, by: Fighter): boolean {
    const isHerosMove = by.slot === HERO && !this.machine.running?.depth;
    return isHerosMove && this.chance instanceof Likeliest
      ? this.chance.moveSucceeds(chance)
      : this.random(purpose).next() < chance;
  }

  countOf(kind: CounterKind, subject: string): number {
    return this.counters[kind].get(subject);
  }

  count(kind: CounterKind, subject: string, by = 1): void {
    const counters = { ...this.counters };
    counters[kind] = counters[kind].with(subject, cap(this.countOf(kind, subject) + by));
    this.counters = counters;
  }

  stageAt(site: Site): Stage {
    return this.setup.stageAt(this, site);
  }

  enter(frame: Frame<Stage>): Stage | undefined {
    if (this.battle?.result && !this.battle.closing) return undefined;
    if (this.usage.modifiesMaxima) this.setup.fitMaxima(this);
    const { fallen, parting } = this.fighter(frame.self);
    const dropped =
      frame.source && ((fallen && !parting) || this.versioned.isStaleHook(this, frame));
    return dropped ? undefined : this.stageAt(frame);
  }

  traitsOf(actor: number): Traits<Stage> {
    return this.fighter(actor).traits;
  }

  hookRuns({ self, source }: Frame<Stage>): void {
    if (source)
      this.emit?.({
        type: 'triggered',
        who: self,
        source: { section: source.section, id: source.id },
      });
  }

  clone(chance: Streams | Likeliest): SagaState {
    const fighters = this.fighters.map((fighter) => fighter.clone());
    const copy = new SagaState(
      this.setup,
      chance,
      copyProgress(this.progress),
      copyLedger(this.ledger),
      this.counters,
      fighters,
    );
    copy.battle = this.battle && { ...this.battle };
    copy.stats = this.stats;
    copy.bareStats = this.bareStats;
    if (this.runtime) copy.runtime?.copyFrom(this.runtime);
    copy.machine.resume(this.machine.frames());
    return copy;
  }
}

export function stateOf(machine: Machine<Stage>): SagaState {
  return machine.stage as SagaState;
}

/** The rules that differ between rules versions. `earlier-rules.ts` has those of the earlier ones. */
export interface VersionedRules {
  readonly version: number;
  /** Where the rule set `tuned` had other numbers than today's. */
  readonly tuning: RuleChanges;
  readonly mostHelpers: number;
  /** Whether an item that was given or bought counts as found, as loot does. */
  readonly countsGifts: boolean;
  /** Whether the experience that the level cap discards is noted, to be left out of the totals. */
  readonly notesCappedExp: boolean;
  /** Whether stacks that were given in different amounts have timers of their own. */
  readonly timesGroupsApart: boolean;
  affordableMove(state: SagaState, fighter: Fighter, move: Move): Move;
  isStaleHook(state: SagaState, frame: Frame<Stage>): boolean;
  isStalemate(state: SagaState, battle: Battle): boolean;
  potionWaits(state: SagaState, item: ItemDefinition, isPrize: boolean): boolean;
  surplusGear(state: SagaState, prize: Gear | undefined): Gear | undefined;
  fitToLimits(state: SagaState): void;
  afterGearChange(state: SagaState): void;
  tidyStory(answer: string): string | undefined;
  baselineOf(state: SagaState, goal: Goal): number;
  progressOf(state: SagaState, goal: Goal, baseline?: number): number;
}
