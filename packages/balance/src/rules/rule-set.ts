// A rule set as it is written, in TypeScript, JSON or YAML.
import type { Text } from '@game/kernel';

interface Scaling {
  /** A factor on the whole curve; 1 by default. */
  readonly times?: number;
  /** Whether the realm's coefficient multiplies it too. */
  readonly scaled?: boolean;
}

/** A number that depends on the level and the realm. */
export type Curve =
  | number
  /** One entry a level, from level 1. The last holds for the levels after it. */
  | ({ readonly table: readonly number[] } & Scaling)
  /** Coefficients from the constant up: `[100, 20]` is 100 + 20L. */
  | ({ readonly polynomial: readonly number[] } & Scaling)
  /** L to a power in quarter steps, which square roots work out alike in every JavaScript engine. */
  | ({ readonly power: number } & Scaling)
  | { readonly byRealm: Table<Curve>; readonly otherwise?: Curve };

export type Table<T> = Readonly<Record<string, T>>;

export interface RealmRules {
  readonly name?: Text;
  /** Its cap. It begins after the realm with the next lower one. */
  readonly lastLevel: number;
  readonly coefficient: number;
  /** The price of entering it: spirit stones, and battles won in the realm before. */
  readonly breakthrough?: { readonly stones: number; readonly battles: number };
}

export interface EnemyTypeRules {
  readonly name?: Text;
  /** Factors on a plain enemy's stats and on the growing part of its rewards. */
  readonly hp: Curve;
  readonly attack: Curve;
  readonly defense: Curve;
  readonly reward: Curve;
  /** The chance of equipment, over equal stretches of a realm's levels. */
  readonly equipmentDrops?: readonly number[];
  readonly qualityWeights?: Table<number>;
}

export interface QualityRules {
  readonly id: string;
  readonly name?: Text;
  /** What a point of luck adds to its weight, as a fraction of it. */
  readonly luck: number;
  /** Factors on a piece of equipment's stats and price. */
  readonly power: number;
  readonly price: number;
}

/** Factors on each enemy. */
export interface Scale {
  readonly hp: number;
  readonly attack: number;
  readonly reward: number;
}

/** The parts of a rule set that have no default. */
interface Growth {
  readonly realms: Table<RealmRules>;
  readonly player: {
    readonly maxHp: Curve;
    readonly maxMp: Curve;
    readonly attack: Curve;
    readonly defense: Curve;
    readonly speed: Curve;
    readonly critRate: number;
    readonly critDamage: number;
  };
  readonly expToNextLevel: Curve;
}

/** Every constant of the formulas. */
export interface RuleSet extends Growth {
  /** Content can keep numbers of its own for the rule set with this name. */
  readonly id: string;
  readonly expRounding: 'floor' | 'round';
  readonly levelGap: {
    /** The factor on experience once the player is this many levels ahead. */
    readonly ahead: readonly { readonly from: number; readonly times: number }[];
    /** What each level that the enemy is ahead adds to it. */
    readonly behind: number;
  };
  readonly enemy: {
    /** Shares of the bare player's stats. */
    readonly hp: Curve;
    readonly attack: Curve;
    readonly defense: Curve;
    readonly speed: Curve;
    readonly critRate: number;
    readonly critDamage: number;
    /** `base` + `growth` × the type's `reward`. */
    readonly exp: { readonly base: Curve; readonly growth: Curve };
    readonly gold: { readonly base: Curve; readonly growth: Curve };
    /** For a group of one, two and so on. The last holds for larger ones. */
    readonly groups: readonly Scale[];
  };
  readonly enemyTypes: Table<EnemyTypeRules>;
  readonly difficulties: Table<{
    readonly name?: Text;
    readonly stats: number;
    readonly rewards: number;
  }>;
  readonly damage: {
    /** The defense that halves damage. */
    readonly defenseConstant: Curve;
    readonly defending: number;
    /** How far the last step strays to either side, as a fraction. */
    readonly spread: number;
    readonly minimum: number;
  };
  /** For each attacking element, its factor against those where that is not 1. `none` needs no entry. */
  readonly elements: Table<Table<number>>;
  /** Percents by element. */
  readonly environment: {
    readonly weather: Table<Table<number>>;
    readonly timeOfDay: Table<Table<number>>;
    readonly season: Table<Table<number>>;
  };
  /** The factor on a skill's MP cost. */
  readonly skillCost: Curve;
  readonly flee: {
    readonly chance: number;
    readonly perSpeed: number;
    readonly min: number;
    readonly max: number;
  };
  readonly loot: {
    /** What a point of luck adds to a drop rate, as a fraction of it. */
    readonly luck: number;
    /** From worst to best. */
    readonly qualities: readonly QualityRules[];
  };
  readonly score: {
    readonly results: Table<number>;
    /** The share of its attack that a player is expected to deal each round. */
    readonly idealDamage: number;
    /** Points by rounds over the ideal, and `slow` past the last entry. */
    readonly pace: readonly { readonly upTo: number; readonly points: number }[];
    readonly slow: number;
    readonly health: readonly { readonly from: number; readonly points: number }[];
    readonly untouched: number;
    readonly grades: readonly {
      readonly id: string;
      readonly from: number;
      readonly rewards: number;
    }[];
  };
  readonly equipment: {
    /** A plain piece's share of the bare stats at its realm's middle level. */
    readonly share: Curve;
    readonly enhancement: {
      /** What each step adds to a piece's stats, as a fraction. */
      readonly gain: number;
      readonly max: number;
      /** What each step taken adds to the next one's price, as a fraction of the first's. */
      readonly priceGrowth: number;
    };
  };
  /** In gold, at a realm's middle level. */
  readonly prices: {
    readonly potion: Curve;
    readonly equipment: Curve;
    readonly enhancement: Curve;
    /** The share of its price that a sale brings. */
    readonly resale: number;
  };
  readonly campaign: CampaignRules;
}

/** The pace of a whole game. Shares and chances are fractions. */
export interface CampaignRules {
  readonly potionsCarried: number;
  readonly bagSize: number;
  readonly skillSlots: number;
  /** The share of max MP that a plain attack, and defending, restore. */
  readonly attackMp: number;
  readonly defendMp: number;
  /** The share of gold that a defeat costs. */
  readonly defeatLoss: number;
  /** The experience bonus for each win since the last rest, and the most wins that count. */
  readonly streakBonus: number;
  readonly longestStreak: number;
  readonly adventureChance: number;
  readonly eliteChance: number;
  /** Of meeting one, two or three enemies. */
  readonly groupWeights: readonly number[];
  readonly weatherChange: number;
  readonly daysPerSeason: number;
  /** Rewards count in plain enemies of the same level. */
  readonly bounty: { readonly kills: number; readonly exp: number; readonly gold: number };
  /** Floor n has level n. Past the last level each floor adds `growth`. `stones` is a share of the realm's. */
  readonly tower: Scale & { readonly growth: number; readonly stones: number };
  /** Luck for each enemy beaten; a share of the bare stats for a realm all beaten, and again for one all at `grade`. */
  readonly codex: { readonly luck: number; readonly share: number; readonly grade: string };
  /** Rounds that make a sitting. */
  readonly sitting: number;
}

type Changes<T> = T extends Curve | string | readonly unknown[]
  ? T
  : { readonly [K in keyof T]?: Changes<T[K]> | null };

/** Some fields of a rule set, at any depth. `null` removes an entry. */
export type RuleChanges = Changes<RuleSet>;

/** Changes to a stock rule set, or a rule set of its own whose missing sections are `classic`'s. */
export type WrittenRules =
  ({ readonly extends: 'classic' | 'tuned' } & RuleChanges) | (Growth & Partial<RuleSet>);
