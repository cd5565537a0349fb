import type {
  DropDefinition,
  EnemyDefinition,
  StatusDefinition,
  WeaponDefinition,
} from '../content/definitions.ts';

/** The field's shape. `x` runs from the line, at 0, to `length`; a lane lies at `y = lane × laneGap`. */
export interface Geometry {
  readonly lanes: number;
  readonly laneGap: number;
  readonly length: number;
}

/** The first `count` items are live. The rest are spares, and all are reused, so keep none. */
export interface Drawn<T> {
  readonly count: number;
  readonly items: readonly T[];
}

/** Draw it between where it was one tick ago and where it is. */
export interface Moving {
  readonly x: number;
  readonly y: number;
  readonly prevX: number;
  readonly prevY: number;
}

export interface HeldStatus {
  readonly status: StatusDefinition;
  readonly stacks: number;
  /** The tick of the wave at which it ends, or 0. */
  readonly endsAt: number;
}

export interface DrawnEnemy extends Moving {
  /** Never used twice in a run. */
  readonly id: number;
  readonly definition: EnemyDefinition;
  readonly lane: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Ticks since it entered, and since it was last hit. */
  readonly age: number;
  readonly sinceHit: number;
  /** An index into its definition's `phases`. */
  readonly phase: number;
  /** 1 once it has turned back. */
  readonly fleeing: number;
  /** Ticks left of each condition. */
  readonly slowTicks: number;
  readonly hasteTicks: number;
  readonly guardTicks: number;
  readonly burnTicks: number;
  readonly stunTicks: number;
  readonly statuses: readonly HeldStatus[];
}

interface Armed {
  readonly loadout: { readonly weapon: WeaponDefinition; readonly tier: number };
  readonly age: number;
}

export interface DrawnShot extends Moving, Armed {
  /** Where to draw a pellet across its lane, from -1 to 1. It hits as if in the middle. */
  readonly spread: number;
}

export interface DrawnStructure extends Armed {
  readonly x: number;
  readonly y: number;
  readonly ticksLeft: number;
}

export interface DrawnDrop extends Moving {
  readonly id: number;
  readonly xp: number;
  /** Unless it is XP. */
  readonly definition: DropDefinition | undefined;
}

/** A live window on the field, for drawing. It changes with each action and must not be written to. */
export interface FieldFrame {
  readonly geometry: Geometry;
  readonly enemies: Drawn<DrawnEnemy>;
  readonly shots: Drawn<DrawnShot>;
  /** Enemy fire. */
  readonly bolts: Drawn<Moving>;
  readonly structures: Drawn<DrawnStructure>;
  readonly drops: Drawn<DrawnDrop>;
  /** By lane, the ticks for which its row is still jammed. */
  readonly jammed: readonly number[];
  /** How near a piece is to firing, from 0 to 1. */
  chargeOf(piece: number): number;
  /** The HP that an enemy's `damage` would take now, after the wave's scaling and the player's armor. */
  harmOf(damage: number): number;
}
