// Every number here is saved, found by its type, so a new one needs no other change.
import type { Loadout } from '../bay/bay.ts';
import type { DropDefinition, EnemyDefinition, Phase } from '../content/definitions.ts';
import type {
  DrawnDrop,
  DrawnEnemy,
  DrawnShot,
  DrawnStructure,
  HeldStatus,
  Moving,
} from './frame.ts';

export type TimedKind = 'slow' | 'haste' | 'guard' | 'burn';

/** An effect that will outlast a stronger one of its kind. */
export interface Suppressed {
  readonly kind: TimedKind;
  readonly strength: number;
  /** The enemy's age at which it ends. */
  readonly until: number;
  /** For a burn, the piece that it counts for. */
  readonly piece: number;
}

export const NONE_SUPPRESSED: readonly Suppressed[] = [];

export const NO_STATUSES: readonly HeldStatus[] = [];

/** A placeholder. V8 discards its compiled code when a field that began whole first holds a fraction. */
const FRACTION = 0.5;

export class Enemy implements DrawnEnemy {
  gone = false;
  definition = undefined as unknown as EnemyDefinition;
  /** Follows from `phase`, and spares each tick a look at the definition's list. */
  conduct = undefined as unknown as Phase;
  /** True only while a tick does nothing to it but a plain step. Whatever changes that clears it. */
  onlyWalks = false;
  id = 0;
  lane = 0;
  x = FRACTION;
  y = FRACTION;
  prevX = FRACTION;
  prevY = FRACTION;
  age = 0;
  sinceHit = 0;
  phase = 0;
  fleeing = 0;
  /** Knockback still to be travelled. */
  pushed = FRACTION;
  slowTicks = 0;
  hasteTicks = 0;
  guardTicks = 0;
  burnTicks = 0;
  // Most ticks read nothing past here, which spares them a third of the memory.
  hp = FRACTION;
  maxHp = FRACTION;
  /** 0 for one that was summoned or split off, which gives no reward. */
  bounty = 0;
  slowPercent = FRACTION;
  haste = FRACTION;
  guardPercent = 0;
  /** Damage a second, and the piece that it counts for. */
  burn = FRACTION;
  burnPiece = 0;
  /** The sum of `burn` over the ticks since its damage was last dealt. */
  burnBuilt = 0;
  stunTicks = 0;
  // Replaced and never changed, so clones share them.
  suppressed = NONE_SUPPRESSED;
  statuses = NO_STATUSES;
}

export class Shot implements DrawnShot {
  gone = false;
  loadout = undefined as unknown as Loadout;
  /** Follows from the loadout, and spares most ticks a look at it. */
  homing = false;
  x = FRACTION;
  y = FRACTION;
  prevX = FRACTION;
  /** Pixels in a tick, and pixels left. */
  step = FRACTION;
  reach = FRACTION;
  age = 0;
  prevY = FRACTION;
  /** Its direction, of length 1. */
  dx = FRACTION;
  dy = FRACTION;
  spread = FRACTION;
  /** A homing shot's target. The ID tells whether the pool has reused that object since. */
  target: Enemy | undefined = undefined;
  targetId = 0;
  /** The first `hitCount` are the IDs of the enemies that it has hit. */
  hits: number[] = [];
  hitCount = 0;
  /** The same as a set, once they are many. Worked out, not saved. */
  hitSet: Set<number> | undefined = undefined;
}

export class Bolt implements Moving {
  gone = false;
  lane = 0;
  x = FRACTION;
  y = FRACTION;
  prevX = FRACTION;
  prevY = FRACTION;
  damage = FRACTION;
}

export class Structure implements DrawnStructure {
  gone = false;
  loadout = undefined as unknown as Loadout;
  lane = 0;
  x = FRACTION;
  y = FRACTION;
  age = 0;
  ticksLeft = 0;
  charge = FRACTION;
}

export class Drop implements DrawnDrop {
  gone = false;
  id = 0;
  x = FRACTION;
  y = FRACTION;
  prevX = FRACTION;
  prevY = FRACTION;
  xp = 0;
  definition: DropDefinition | undefined = undefined;
}
