import type { Listener, Random } from '@game/kernel';
import { Machine, NONE, Runtime, Traits } from '@game/kernel/engine';
import type { Counts, Frame, OutputOf, Stage, Streams, Trigger } from '@game/kernel/engine';
import type { Scope, ScriptReader, Site } from '@game/kernel/engine';
import type { Bay } from '../bay/bay.ts';
import type {
  BonusDefinition,
  CharacterDefinition,
  Content,
  DifficultyDefinition,
  EnemyDefinition,
  ItemDefinition,
  Rules,
  WeaponDefinition,
} from '../content/definitions.ts';
import type { goods } from '../content/player-sections.ts';
import { PLAYER, STATS, type AnyStat, type Stats } from '../content/terms.ts';
import type { RunContext } from '../effects/contract.ts';
import { NO_STATUSES, type Enemy, type TimedKind } from '../field/entities.ts';
import { traitsOfEnemy } from '../field/enemy-traits.ts';
import type { Field } from '../field/field.ts';
import type { HeldStatus } from '../field/frame.ts';
import type { DefenseEvent } from './events.ts';
import { WaveStats } from './wave-stats.ts';
import { drillThreat } from './threat.ts';

export const STAGES = ['shop', 'wave', 'won', 'over'] as const;

export type Offer = { readonly price: number; readonly locked: boolean } & (
  | { readonly weapon: WeaponDefinition; readonly tier: number; readonly item?: undefined }
  | { readonly item: ItemDefinition; readonly weapon?: undefined; readonly tier?: undefined }
);

export interface BonusChoice {
  readonly bonus: BonusDefinition;
  /** 1 to 3: what its amount is multiplied by. */
  readonly quality: number;
}

export interface PlacedEnemy {
  readonly definition: EnemyDefinition;
  readonly hp: number;
  readonly row: number;
  readonly x: number;
  readonly statuses: readonly HeldStatus[];
}

/** A fixed position that runs for a set time, with no waves and no rewards. */
export interface Drill {
  readonly ticks: number;
  readonly stats: Partial<Stats>;
  /** With this it has shops and rewards, and each of its waves is these enemies. */
  readonly shop?: { readonly waves: number; readonly enemies: readonly PlacedEnemy[] };
}

/** Some ammo and items, by their sections. */
export type Goods = OutputOf<typeof goods>;

/** The rules that differ between versions. */
export interface VersionedRules {
  readonly version: number;
  addTimed(enemy: Enemy, kind: TimedKind, strength: number, ticks: number, piece: number): void;
  burn(state: RunState, enemy: Enemy): void;
  startsOnField(enemy: EnemyDefinition, fieldLength: number): boolean;
  fitHp(state: RunState, maxHpBefore: number): void;
  withdrawOffers(state: RunState): void;
  payForEmptyChest(state: RunState): void;
  maxLevel(rules: Rules): number;
  overtimeTicks(rules: Rules): number;
  /** XP beyond this many levels waits for the next gain. */
  readonly levelsAtOnce: number;
  /** Living enemies that were summoned or split off. */
  readonly mostSummoned: number;
  /** In one tick: the enemies that area effects search, and the crits that set off hooks. */
  readonly mostScanned: number;
  readonly mostCritHooks: number;
  /** How far the bench grows for a character's pieces that the bay has no room for. */
  readonly largestBench: number;
}

/** The parts of a run that are plain values. Its lists are replaced, never changed, so clones share them. */
export class Progress {
  stage: (typeof STAGES)[number] = 'shop';
  /** The wave under way, or the one to come. */
  wave = 1;
  /** Ticks into the wave, and in all the waves before it. */
  tick = 0;
  ticksBefore = 0;
  /** The tick of the wave from which the skill can be used. */
  skillReadyAt = 0;
  hp = 0;
  /** HP that a fall of the maximum cut off. It comes back when the maximum does. */
  hpOverMax = 0;
  gold = 0;
  xp = 0;
  level = 1;
  kills = 0;
  /** Level-ups and chests that are still to be dealt with. */
  levelsPending = 0;
  chests = 0;
  rerolls = 0;
  endless = false;
  character: CharacterDefinition | undefined = undefined;
  difficulty: DifficultyDefinition | undefined = undefined;
  drill: Drill | undefined = undefined;
  /** What the shop and chests never offer. */
  removed: Goods = { weapons: [], items: [] };
  /** In the order gained. */
  items: readonly ItemDefinition[] = [];
  /** From level-ups and effects: for the run, and for this wave. */
  gains: Partial<Stats> = {};
  waveGains: Partial<Stats> = {};
  /** Of `once` and `every` effects. */
  counts: Counts = undefined;
  /** By lane, its share of the enemies. */
  pressure: readonly number[] = [];
  /** A bought offer leaves a gap. */
  offers: readonly (Offer | undefined)[] = [];
  choices: readonly BonusChoice[] = [];
  chestItem: ItemDefinition | undefined = undefined;
  statuses = NO_STATUSES;
  /** The `count` of each of the wave's spawns, if modifiers set them as it began. */
  spawnCounts: readonly number[] | undefined = undefined;
}

const PROGRESS_KEYS = Object.keys(new Progress()) as (keyof Progress)[];

type HookContext = RunContext & ScriptReader & { target: Enemy | undefined; amount: number };

/** Without a runtime nothing is ever put in it. */
const NO_ROSTER = new Map<number, Enemy>();

/** All that a run is. The rules are functions that change it in place. */
export class RunState extends Progress implements Stage<RunContext> {
  waveStats = new WaveStats();
  // These three follow from the rest, and `settle` or a wave's start works them out.
  stats = {} as Stats;
  traits = new Traits<RunContext>();
  threat = drillThreat(0);
  /** No enemy is due before this tick. 0 is always safe, so it is neither copied nor saved. */
  nextSpawn = 0;
  /** The same for the end of a status. */
  nextExpiry = 0;
  // What this tick or action has used of the ruleset's limits. `summoned` is counted when first needed.
  summoned: number | undefined = undefined;
  scanned = 0;
  crits = 0;
  emit: Listener<DefenseEvent> | undefined = undefined;
  /** The same listener, if it also wants each firing, hit and blast, which are most of the events. */
  emitCombat: Listener<DefenseEvent> | undefined = undefined;
  readonly machine: Machine<RunContext> = new Machine(this);
  readonly context: HookContext;
  /** Only if a pack uses expressions, statuses or the like. */
  readonly runtime: Runtime | undefined;
  /** With a runtime, the enemies by ID. One that is gone stays until its hooks have run. */
  readonly roster: Map<number, Enemy>;
  readonly combatChance: Random;
  readonly spawnChance: Random;
  private hooksRunning = false;

  constructor(
    readonly content: Content,
    readonly versioned: VersionedRules,
    readonly bay: Bay,
    readonly field: Field,
    readonly streams: Streams,
    /** Given, because its methods are the rules, which build on this state. */
    private readonly Context: new (state: RunState, site?: Site) => HookContext,
  ) {
    super();
    this.context = new Context(this);
    this.runtime = Runtime.attach(content.program, this.machine, (site) => this.contextAt(site));
    this.roster = this.runtime
      ? new Map(field.enemies.live().map((enemy) => [enemy.id, enemy]))
      : NO_ROSTER;
    this.combatChance = streams.get('combat');
    this.spawnChance = streams.get('spawns');
  }

  resetBudgets(): void {
    this.machine.beginAction();
    this.summoned = undefined;
    this.scanned = this.crits = 0;
  }

  /** Whether kills pay, and XP counts. */
  get hasRewards(): boolean {
    return this.drill === undefined || this.drill.shop !== undefined;
  }

  /** Runs a trigger's hooks to their end. No effect here asks anything, so none is ever left waiting. */
  fire(trigger: Trigger<RunContext>, amount = 0, enemy?: Enemy, details?: Scope): void {
    if (this.runtime) {
      this.raise(trigger, PLAYER, enemy?.id, amount, details);
      return this.runHooks();
    }
    if (!this.traits.answers(trigger)) return;
    this.machine.fire(trigger, PLAYER, NONE, NONE, amount);
    if (this.hooksRunning) return;
    this.context.target = enemy;
    this.runHooks();
    this.context.target = undefined;
    this.context.amount = 0;
  }

  /** Queues an event's hooks, in a game with a runtime. They wait for `runHooks`, so no rule is cut in two. */
  raise(
    trigger: Trigger<RunContext>,
    self: number,
    other?: number,
    amount = 0,
    details?: Scope,
  ): void {
    if (this.runtime?.hears(trigger) || (this.runtime && this.traitsOf(self).answers(trigger)))
      this.machine.fire(trigger, self, other, NONE, amount, this.withSource(other, details));
  }

  /** An event's amount, as the hooks before it leave it: 0 if they cancel it. */
  allowed(
    trigger: Trigger<RunContext>,
    self: number,
    other: number | undefined,
    amount: number,
    details?: Scope,
  ): number {
    if (amount <= 0) return 0;
    if (!this.runtime?.hears(trigger)) return amount;
    const parties = { self, other: other ?? NONE, amount };
    const left = this.runtime.before(trigger, parties, this.withSource(other, details));
    return Math.max(0, left?.amount ?? amount);
  }

  /** `allowed`, and then `raise` if anything is left. */
  happens(...[trigger, self, other, amount, details]: Parameters<RunState['allowed']>): number {
    const left = this.allowed(trigger, self, other, amount, details);
    if (left > 0) this.raise(trigger, self, other, left, details);
    return left;
  }

  /** A number of a fighter's, or with `details` of a piece or an offer, after a runtime's modifiers. */
  modified(stat: AnyStat, base: number, self = PLAYER, details?: Scope, other = NONE): number {
    const { runtime } = this;
    return runtime?.modifies(STATS[stat])
      ? runtime.modify(base, STATS[stat], { self, other }, { details, exact: true })
      : base;
  }

  runHooks(): void {
    if (this.hooksRunning || !this.machine.hasQueued) return;
    this.hooksRunning = true;
    this.machine.run();
    this.hooksRunning = false;
  }

  contextAt(site: Site): HookContext {
    return new this.Context(this, site);
  }

  enter(frame: Frame<RunContext>): RunContext | undefined {
    if (this.stage === 'over') return undefined;
    if (this.runtime) return this.contextAt(frame);
    this.context.amount = frame.amount;
    return this.context;
  }

  traitsOf(actor: number): Traits<RunContext> {
    return actor === PLAYER ? this.traits : traitsOfEnemy(this.roster.get(actor));
  }

  clone(streams = this.streams.clone()): RunState {
    const { content, versioned, bay, field } = this;
    const copy = new RunState(
      content,
      versioned,
      bay.clone(),
      field.clone(),
      streams,
      this.Context,
    );
    for (const key of PROGRESS_KEYS) (copy as Record<keyof Progress, unknown>)[key] = this[key];
    copy.waveStats = this.waveStats.clone();
    copy.stats = this.stats;
    copy.traits = this.traits;
    copy.threat = this.threat;
    if (this.runtime) copy.runtime?.copyFrom(this.runtime);
    return copy;
  }

  /** What no effect brought about comes from the event's other party. */
  private withSource(other: number | undefined, details: Scope | undefined): Scope | undefined {
    const isTold = this.machine.running !== undefined || (details && 'source' in details);
    return isTold ? details : { source: other, ...details };
  }
}
