import type { Listener, Random } from '@game/kernel';
import { Machine, NONE, Traits } from '@game/kernel/engine';
import type { Counts, Frame, OutputOf, Stage, Streams, Trigger } from '@game/kernel/engine';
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
import type { Stats } from '../content/terms.ts';
import type { RunContext } from '../effects/contract.ts';
import type { Enemy, TimedKind } from '../field/entities.ts';
import type { Field } from '../field/field.ts';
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

/** A fixed position that runs for a set time, with no waves and no rewards. */
export interface Drill {
  readonly ticks: number;
  readonly stats: Partial<Stats>;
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
}

const PROGRESS_KEYS = Object.keys(new Progress()) as (keyof Progress)[];

type HookContext = RunContext & { target: Enemy | undefined; amount: number };

/** All that a run is. The rules are functions that change it in place. */
export class RunState extends Progress implements Stage<RunContext> {
  waveStats = new WaveStats();
  // These three follow from the rest, and `settle` or a wave's start works them out.
  stats = {} as Stats;
  traits = new Traits<RunContext>();
  threat = drillThreat(0);
  /** No enemy is due before this tick. 0 is always safe, so it is neither copied nor saved. */
  nextSpawn = 0;
  // What this tick or action has used of the ruleset's limits. `summoned` is counted when first needed.
  summoned: number | undefined = undefined;
  scanned = 0;
  crits = 0;
  emit: Listener<DefenseEvent> | undefined = undefined;
  readonly machine: Machine<RunContext> = new Machine(this);
  readonly context: HookContext;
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
    private readonly Context: new (state: RunState) => HookContext,
  ) {
    super();
    this.context = new Context(this);
    this.combatChance = streams.get('combat');
    this.spawnChance = streams.get('spawns');
  }

  resetBudgets(): void {
    this.machine.beginAction();
    this.summoned = undefined;
    this.scanned = this.crits = 0;
  }

  /** Runs a trigger's hooks to their end. No effect here asks anything, so none is ever left waiting. */
  fire(trigger: Trigger<RunContext>, amount = 0, enemy?: Enemy): void {
    if (!this.traits.answers(trigger)) return;
    this.machine.fire(trigger, 0, NONE, NONE, amount);
    if (this.hooksRunning) return;
    this.hooksRunning = true;
    this.context.target = enemy;
    this.machine.run();
    this.context.target = undefined;
    this.context.amount = 0;
    this.hooksRunning = false;
  }

  enter({ amount }: Frame<RunContext>): RunContext | undefined {
    this.context.amount = amount;
    return this.stage === 'over' ? undefined : this.context;
  }

  traitsOf(): Traits<RunContext> {
    return this.traits;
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
    return copy;
  }
}
