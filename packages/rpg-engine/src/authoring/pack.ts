import type { EnemyStats, PlayerStats, RuleChanges } from '@game/balance';
import type { Text } from '@game/kernel';
import type { LookData, NamedData, PackHead } from '@game/kernel/engine';
import type { EffectKind, PackApi, ValueKind } from '../effects/contract.ts';
import type { Effect } from './effects.ts';
import type { HookData, ModifierData } from './traits.ts';
import type { Condition } from './values.ts';

interface Entry extends NamedData, LookData {
  /** The name of a Game Icons drawing. The web app shows it in place of the emoji, if it was bundled. */
  readonly art?: string;
}

/** Gives a name and a look to an element, weather, time of day or season of the rule set, by its ID. */
export interface TermData extends Entry {
  /** `#rrggbb`. */
  readonly color?: string;
}

/** Always at work: an enemy's nature, a realm's twist, a piece's perk or an awakened ability. */
export interface PassiveData extends Entry {
  readonly hooks?: readonly HookData[];
  readonly modifiers?: readonly ModifierData[];
}

export interface StatusData extends PassiveData {
  readonly positive?: boolean;
  readonly harmful?: boolean;
  /** 1 by default. Giving it again adds stacks and renews the rounds. */
  readonly maxStacks?: number;
  /** Its holder loses its next turn, which ends the status. */
  readonly stuns?: boolean;
}

export interface SkillData extends Entry {
  /** `none` by default. */
  readonly element?: string;
  /** MP, before the rule set's `skillCost`. Enemies pay nothing. */
  readonly cost?: number;
  /** The rounds that must pass before it is used again. */
  readonly cooldown?: number;
  /** The level at which the hero learns it. Without one it is for enemies, or for a `learn` effect. */
  readonly level?: number;
  /** Whether it goes before all other moves, whatever the speeds. */
  readonly quick?: boolean;
  readonly effects: readonly Effect[];
}

/** A potion if it has effects, a keepsake that is never sold if it says so, and otherwise a trophy to sell. */
export interface ItemData extends Entry {
  readonly effects?: readonly Effect[];
  readonly keepsake?: boolean;
  /** In the realm's potion prices; 1 by default. */
  readonly price?: number;
  /** For a potion: the level from which the town sells it. Without one it is only found. */
  readonly level?: number;
  /** For a trophy: the realm whose prices apply. By default the hero's. */
  readonly realm?: string;
}

export interface EquipmentData extends Entry {
  readonly realm: string;
  readonly slot: 'weapon' | 'armor' | 'accessory';
  /** Shares of each stat. A plain piece's add up to about 1.5; one below 0 is a drawback. */
  readonly stats: Partial<PlayerStats>;
  readonly luck?: number;
  /** A passive that works while the piece is worn. */
  readonly perk?: string;
  /** Never dropped or sold at random: only a loot table or an effect that names it gives it. A full bag keeps it. */
  readonly unique?: boolean;
}

export interface EnemyData extends Entry {
  /** Its level sets its realm. Dungeons and the tower may bring it to another. */
  readonly level: number;
  /** An enemy type of the rule set; `normal` by default. */
  readonly type?: string;
  readonly element?: string;
  /**
   * Each round it shows its next move: a plain attack, with weight `attackWeight` (2), or a skill that is
   * ready and whose condition holds, with its `weight` (1). One that is `forced` goes first.
   */
  readonly skills?: readonly (
    | string
    | {
        readonly skill: string;
        readonly weight?: number;
        readonly when?: Condition;
        readonly forced?: boolean;
      }
  )[];
  readonly attackWeight?: number;
  readonly passives?: readonly string[];
  /** Beside the equipment that its type drops. */
  readonly loot?: readonly (({ readonly item: string } | { readonly equipment: string }) & {
    readonly dropRate: number;
    readonly quantity?: readonly [number, number];
    readonly qualityWeights?: Readonly<Record<string, number>>;
  })[];
  /** Numbers in place of the formula's, at its own level, by the ID of the rule set they are for. */
  readonly overrides?: Readonly<Record<string, Partial<EnemyStats>>>;
}

/** Something to do. `count` is 1 by default. A quest counts from when it is taken. */
export type GoalData = { readonly count?: number } & (
  | { readonly defeat: string }
  /** Victories over enemies of an element, or victories with at least a grade. */
  | { readonly element: string }
  | { readonly grade: string }
  | { readonly explore: string }
  | { readonly clear: string }
  /** Of an item, however it was got. Those held when the quest is taken count too. */
  | { readonly collect: string }
  /** Steps of enhancement, adventures had, or bounties paid. */
  | { readonly deed: 'enhance' | 'adventure' | 'bounty' }
  /** These count whenever they were done. */
  | { readonly floor: number }
  | { readonly awaken: string }
);

/** How a place is painted. Colours are `#rrggbb`. */
export interface SceneData {
  /** From the top of the sky to the horizon. */
  readonly sky: readonly [string, string];
  readonly ground: string;
  readonly accent: string;
  readonly horizon: 'reef' | 'hills' | 'dunes' | 'peaks' | 'crystals' | 'clouds' | 'ruins' | 'none';
  readonly motes: 'bubbles' | 'leaves' | 'dust' | 'embers' | 'stars';
}

/** Fills the rule set's realm of the same ID. */
export interface RealmData extends Entry {
  readonly town: Text;
  readonly scene: SceneData;
  /** How often each comes. */
  readonly weathers: Readonly<Record<string, number>>;
  /** The passives that make its fights its own. */
  readonly twists?: readonly {
    readonly passive: string;
    readonly heldBy: 'hero' | 'enemies' | 'everyone';
  }[];
  /** The keepsake that breaking into it uses up. */
  readonly pill?: string;
  /** What else leaving it takes, counted over the whole game. Leaving the last realm wins. */
  readonly trials?: readonly GoalData[];
}

export interface AreaData extends Entry {
  /** The level that it suits, which sets its realm. */
  readonly level: number;
  /** Met by exploring. Any type but `normal` is met seldom, and alone. */
  readonly enemies: readonly string[];
  /** Who can be challenged, again and again, once the area has been explored `depth` (5) times. */
  readonly lair?: string;
  readonly depth?: number;
  /** In place of the realm's. */
  readonly weathers?: Readonly<Record<string, number>>;
  readonly scene?: Partial<SceneData>;
  /** Emoji that stand about in it. */
  readonly props?: readonly string[];
}

/** Fights without rest, at the hero's level within the dungeon's realm and no lower than `level`. */
export interface DungeonData extends Entry {
  readonly level: number;
  /** One to three enemies in each. */
  readonly rooms: readonly (readonly string[])[];
  /** Paid each time it is cleared. */
  readonly rewards: readonly Effect[];
}

/** Offered in town from `level` on, and paid the moment its goals are met. */
export interface QuestData extends Entry {
  readonly level: number;
  /** The quest that must be done first. */
  readonly after?: string;
  readonly goals: readonly GoalData[];
  /** What is said when it is done. */
  readonly ending?: Text;
  readonly rewards: readonly Effect[];
}

/** A chance meeting while exploring. One of its choices must cost nothing. */
export interface AdventureData extends Entry {
  /** Where it happens; anywhere by default. */
  readonly realms?: readonly string[];
  readonly choices: readonly {
    readonly label: Text;
    /** Gold, in plain enemies' worth. */
    readonly cost?: number;
    readonly outcomes: readonly {
      readonly weight?: number;
      readonly text: Text;
      readonly effects?: readonly Effect[];
    }[];
  }[];
}

/**
 * Lines of the narrator's grammar. A backstory starts from the symbol `story`. `{name}` stands for a
 * line of that symbol, the same one in each language; `{area}`, `{realm}`, `{town}` and `{enemy}` are given.
 */
export interface TaleData extends NamedData {
  readonly symbol: string;
  /** Where its lines are used; anywhere by default. */
  readonly realm?: string;
  readonly lines: readonly Text[];
}

/** A data pack: the same shape in TypeScript, JSON and YAML. */
export interface Pack extends PackHead<'rpg'> {
  /** Laid over whichever rule set is played. */
  readonly rules?: RuleChanges;
  readonly elements?: readonly TermData[];
  readonly weathers?: readonly TermData[];
  /** In the order that they pass. */
  readonly timesOfDay?: readonly TermData[];
  readonly seasons?: readonly TermData[];
  readonly statuses?: readonly StatusData[];
  readonly passives?: readonly PassiveData[];
  readonly skills?: readonly SkillData[];
  readonly items?: readonly ItemData[];
  readonly equipment?: readonly EquipmentData[];
  readonly enemies?: readonly EnemyData[];
  readonly realms?: readonly RealmData[];
  readonly areas?: readonly AreaData[];
  readonly dungeons?: readonly DungeonData[];
  readonly quests?: readonly QuestData[];
  readonly adventures?: readonly AdventureData[];
  readonly tales?: readonly TaleData[];
}

/** A pack that also adds words to the vocabulary. It runs with the rights of any other dependency. */
export type CodePack = (api: PackApi) => Pack & {
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  readonly valueKinds?: Readonly<Record<string, ValueKind>>;
};
