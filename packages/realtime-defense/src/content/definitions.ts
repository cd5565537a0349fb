import type { Definition, Id, Text } from '@game/kernel';
import type { Loaded, LookData, Trait, Use } from '@game/kernel/engine';
import type { AbilityKind, RunContext } from '../effects/contract.ts';
import type { Area, Boost, Rank, Rarity, StatName, Trajectory, WeaponClass } from './terms.ts';

export type WeaponId = Id<'weapon'>;
export type ItemId = Id<'item'>;
export type CharacterId = Id<'defender'>;
export type BonusId = Id<'bonus'>;
export type EnemyId = Id<'troll'>;
export type WaveId = Id<'wave'>;
export type DifficultyId = Id<'difficulty'>;

export interface Placement {
  readonly area: Area;
  readonly boost: Boost;
  readonly add: number;
}

export interface Lingering {
  readonly percent: number;
  readonly seconds: number;
}

/** The fields are explained on `WeaponData`. */
export interface WeaponDefinition extends Definition<WeaponId>, LookData {
  readonly class: WeaponClass;
  readonly rarity: Rarity;
  readonly price: number;
  /** A support piece has none. */
  readonly trajectory: Trajectory | undefined;
  readonly damage: number;
  readonly cooldown: number;
  readonly range: number;
  readonly speed: number;
  readonly pellets: number;
  readonly hits: number;
  readonly knockback: number;
  readonly splash: number;
  readonly critChance: number;
  readonly lifeSteal: number;
  readonly slow: Lingering | undefined;
  readonly burn: Lingering | undefined;
  readonly builds:
    | {
        readonly kind: 'turret' | 'mine' | 'healer';
        readonly icon: string | undefined;
        readonly seconds: number;
        readonly every: number;
      }
    | undefined;
  readonly auras: readonly (Placement & { readonly only: WeaponClass | undefined })[];
  readonly synergies: readonly (Placement & {
    readonly per: WeaponClass | 'any' | 'same' | 'empty';
  })[];
}

export interface ItemDefinition extends Trait<RunContext, ItemId>, LookData {
  readonly rarity: Rarity;
  readonly price: number;
  readonly limit: number | undefined;
}

export interface PlacedWeapon {
  readonly row: number;
  readonly col: number;
  readonly weapon: WeaponDefinition;
  readonly tier: number;
}

export interface CharacterDefinition extends Trait<RunContext, CharacterId>, LookData {
  readonly bay: readonly PlacedWeapon[];
  readonly gold: number;
  readonly favours: WeaponClass | undefined;
}

export interface BonusDefinition extends Definition<BonusId>, LookData {
  readonly stat: StatName;
  readonly amount: number;
}

export interface Ability extends Use<AbilityKind> {
  readonly everyTicks: number;
}

export interface Phase {
  readonly belowPercent: number;
  readonly speed: number;
  readonly abilities: readonly Ability[];
}

export interface EnemyDefinition extends Definition<EnemyId>, LookData {
  readonly rank: Rank;
  readonly hp: number;
  readonly damage: number;
  readonly armor: number;
  readonly radius: number;
  readonly poise: number;
  readonly gold: number;
  readonly xp: number;
  readonly chest: boolean;
  readonly stopsAt: number | undefined;
  readonly fleesAt: number | undefined;
  readonly splits: { readonly enemy: EnemyDefinition; readonly count: number } | undefined;
  /** The first is how it starts out, so there is always one. */
  readonly phases: readonly Phase[];
  readonly firstWave: number;
}

/** Its times are in ticks. */
export interface Spawn {
  readonly enemy: EnemyDefinition;
  readonly count: number;
  readonly group: number;
  readonly from: number;
  readonly span: number;
}

export interface WaveDefinition extends Definition<WaveId> {
  readonly name: Text | undefined;
  readonly number: number;
  readonly ticks: number;
  readonly hp: number;
  readonly damage: number;
  readonly spawns: readonly Spawn[];
}

export interface DifficultyDefinition extends Definition<DifficultyId>, LookData {
  readonly hp: number;
  readonly damage: number;
  readonly speed: number;
}

export interface Rules {
  readonly maxHp: number;
  /** The percent of maximum HP restored after each wave. */
  readonly healBetweenWaves: number;
  /** How many columns the bay starts with. */
  readonly columns: number;
  /** One for each further column that can be bought. */
  readonly columnPrices: readonly number[];
  readonly bench: number;
  /** What each tier multiplies a piece's base damage by. */
  readonly tierDamage: readonly number[];
  /** What each tier multiplies a piece's auras and synergies by. */
  readonly tierPlacement: readonly number[];
  /** How many things the shop shows. */
  readonly offers: number;
  /** The percent of its base price that everything rises by in each wave. */
  readonly pricePerWave: number;
  readonly sellPercent: number;
  /** XP for the first level, and how much more each later one takes. */
  readonly levelXp: number;
  readonly levelXpGrowth: number;
  /** XP gained at this level is lost. */
  readonly maxLevel: number;
  /** The seconds for which a boss can outlive its wave. Then the line falls. */
  readonly overtime: number;
  /** The percent by which enemy HP compounds in each endless wave. Their damage adds as much. */
  readonly endlessGrowth: number;
}

export type Sections = {
  readonly weapons: WeaponDefinition;
  readonly items: ItemDefinition;
  readonly characters: CharacterDefinition;
  readonly bonuses: BonusDefinition;
  readonly enemies: EnemyDefinition;
  readonly waves: WaveDefinition;
  readonly difficulties: DifficultyDefinition;
};

/** Everything that a set of packs defines. */
export type Content = Loaded<Sections, Rules>;
