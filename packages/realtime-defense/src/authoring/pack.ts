import type { Text } from '@game/kernel';
import type { LookData, NamedData, PackHead } from '@game/kernel/engine';
import type { Rules } from '../content/definitions.ts';
import type {
  Area,
  Boost,
  Rank,
  Rarity,
  StatName,
  Trajectory,
  WeaponClass,
} from '../content/terms.ts';
import type { AbilityKind, EffectKind, PackApi, ValueKind } from '../effects/contract.ts';
import type { Ability, Effect, TriggerName } from './effects.ts';
import type { Amount, Condition } from './values.ts';

type Entry = NamedData & LookData;

/** A bonus that depends on where pieces stand. It grows with the tier of the piece that has it. */
export interface PlacementData {
  readonly area: Area;
  readonly boost: Boost;
  readonly add: number;
}

/** A piece of ammo. One without a `trajectory` is a support piece, and never fires. */
export interface WeaponData extends Entry {
  readonly class: WeaponClass;
  readonly rarity?: Rarity;
  readonly price: number;
  readonly trajectory?: Trajectory;
  /** At tier 1. For a healer, the HP that it restores each time. */
  readonly damage?: number;
  /** In seconds. */
  readonly cooldown?: number;
  /** In pixels; 600 by default. The field is 900 long, and lanes are 100 apart. */
  readonly range?: number;
  /** In pixels a second; 800 by default. */
  readonly speed?: number;
  /** Shots in each firing; 1 by default. */
  readonly pellets?: number;
  /** The most enemies that one shot hits. The default is all for `pierce`, and 1 for `homing`, which with more jumps on. */
  readonly hits?: number;
  /** In pixels. */
  readonly knockback?: number;
  /** The radius within which other enemies take half of each hit. A mine deals all of it. */
  readonly splash?: number;
  /** Added to the player's, in percent. */
  readonly critChance?: number;
  readonly lifeSteal?: number;
  readonly slow?: { readonly percent: number; readonly seconds: number };
  /** Each second, deals this share of the hit again. At each moment the strongest burn counts. */
  readonly burn?: { readonly percent: number; readonly seconds: number };
  /** What the `engineering` trajectory places. It lasts `seconds`; a turret or healer acts `every` so often. */
  readonly builds?: {
    readonly kind: 'turret' | 'mine' | 'healer';
    readonly icon: string;
    readonly seconds: number;
    readonly every?: number;
  };
  /** What it gives each piece in an area, or each of one class. */
  readonly auras?: readonly (PlacementData & { readonly only?: WeaponClass })[];
  /** What it gains itself for each cell in an area that holds a class, any piece, its own kind, or nothing. */
  readonly synergies?: readonly (PlacementData & {
    readonly per: WeaponClass | 'any' | 'same' | 'empty';
  })[];
}

interface Reacting {
  readonly modifiers?: readonly ({ readonly of: StatName; readonly when?: Condition } & (
    { readonly add: Amount } | { readonly multiply: number }
  ))[];
  readonly hooks?: readonly {
    readonly on: TriggerName;
    readonly priority?: number;
    readonly when?: Condition;
    readonly effects: readonly Effect[];
  }[];
}

/** Each copy held counts in full. */
export interface ItemData extends Entry, Reacting {
  readonly rarity?: Rarity;
  readonly price: number;
  /** The most copies that can be held. */
  readonly limit?: number;
}

export interface CharacterData extends Entry, Reacting {
  /** Rows and columns count from 0. */
  readonly bay: readonly { readonly row: number; readonly col: number; readonly weapon: string }[];
  readonly gold?: number;
  /** The shop offers this class three times as often. */
  readonly favours?: WeaponClass;
}

/** One of the choices at a level-up. It is sometimes offered at two or three times its amount. */
export interface BonusData extends Entry {
  readonly stat: StatName;
  readonly amount: number;
}

export interface EnemyData extends Entry {
  /** Elites and bosses are thrown back from the line and come again. A wave lasts until its bosses die. */
  readonly rank?: Rank;
  readonly hp: number;
  /** In pixels a second. */
  readonly speed: number;
  /** Dealt when it touches the line. */
  readonly damage: number;
  readonly armor?: number;
  /** In pixels; 22 by default. */
  readonly radius?: number;
  /** The percent of knockback and slowing that it shrugs off. */
  readonly poise?: number;
  /** For killing it; 1 each by default. */
  readonly gold?: number;
  readonly xp?: number;
  readonly chest?: boolean;
  /** It stands still this far from the line. */
  readonly stopsAt?: number;
  /** It turns back this far from the line, and escapes off the far edge. */
  readonly fleesAt?: number;
  readonly abilities?: readonly Ability[];
  /** What comes out of it when it is killed. They give no gold or XP. */
  readonly splits?: { readonly enemy: string; readonly count: number };
  /** From the first to the last. Each begins at a share of full HP, and replaces the speed and abilities. */
  readonly phases?: readonly {
    readonly belowPercent: number;
    readonly speed: number;
    readonly abilities?: readonly Ability[];
  }[];
  /** An enemy that nothing else names joins each wave from this one on; 3 by default. */
  readonly firstWave?: number;
}

/** Waves are played in the order of their `number`. Endless mode repeats the later half, ever stronger. */
export interface WaveData extends NamedData {
  readonly name?: Text;
  readonly number: number;
  readonly seconds: number;
  /** Multipliers for its enemies; 1 by default. */
  readonly hp?: number;
  readonly damage?: number;
  /**
   * `count` enemies, in groups of `group` that share a lane, spread evenly from second `from` (0)
   * up to `to` (8 seconds before the end). Elites and bosses take the busiest lane.
   */
  readonly spawns: readonly {
    readonly enemy: string;
    readonly count: number;
    readonly group?: number;
    readonly from?: number;
    readonly to?: number;
  }[];
}

/** Multipliers for every enemy; 1 by default. The first difficulty loaded is the base one. */
export interface DifficultyData extends Entry {
  readonly hp?: number;
  readonly damage?: number;
  readonly speed?: number;
}

/** A data pack: the same shape in TypeScript, JSON and YAML. */
export interface Pack extends PackHead<'defense'> {
  readonly rules?: Partial<Rules>;
  readonly weapons?: readonly WeaponData[];
  readonly items?: readonly ItemData[];
  readonly characters?: readonly CharacterData[];
  readonly bonuses?: readonly BonusData[];
  readonly enemies?: readonly EnemyData[];
  readonly waves?: readonly WaveData[];
  readonly difficulties?: readonly DifficultyData[];
}

/** A pack that also adds words to the vocabulary. It runs with the rights of any other dependency. */
export type CodePack = (api: PackApi) => Pack & {
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  readonly valueKinds?: Readonly<Record<string, ValueKind>>;
  readonly abilities?: Readonly<Record<string, AbilityKind>>;
};
