// Content as loaded: checked, with its names resolved and its effects compiled.
import type { EnemyStats, LootEntry, PlayerStats, RuleChanges } from '@game/balance';
import type { Definition, Id, Text } from '@game/kernel';
import type { Condition, Loaded, LookData, Script, Trait } from '@game/kernel/engine';
import type { SceneData } from '../authoring/pack.ts';
import type { Stage } from '../effects/contract.ts';

export type SkillId = Id<'skill'>;
export type EnemyId = Id<'rpgEnemy'>;
export type ItemId = Id<'rpgItem'>;
export type EquipmentId = Id<'equipment'>;
export type AreaId = Id<'area'>;
export type QuestId = Id<'quest'>;

export type Effects = Script<Stage>;

export interface Look extends LookData {
  readonly art?: string;
}

export interface Entry<I extends string = string> extends Definition<I>, Look {}

/** An element, weather, time of day or season. */
export interface Term extends Entry {
  /** Its name in the rule set. */
  readonly key: string;
  readonly color?: string;
}

export interface PassiveDefinition extends Trait<Stage>, Look {}

export interface StatusDefinition extends PassiveDefinition {
  readonly harmful: boolean;
  readonly maxStacks: number;
  readonly stuns: boolean;
}

export interface SkillDefinition extends Entry<SkillId> {
  readonly element: Term;
  readonly cost: number;
  readonly cooldown: number;
  readonly level?: number;
  readonly quick: boolean;
  readonly effects: Effects;
  /** Whether it needs a target. */
  readonly aimed: boolean;
}

export interface ItemDefinition extends Entry<ItemId> {
  readonly kind: 'potion' | 'trophy' | 'keepsake';
  readonly effects?: Effects;
  readonly aimed: boolean;
  /** Whether it is of no use outside battle. */
  readonly needsFoes: boolean;
  readonly price: number;
  readonly level?: number;
  readonly realm?: RealmDefinition;
}

export const SLOTS = ['weapon', 'armor', 'accessory'] as const;

export type Slot = (typeof SLOTS)[number];

export interface EquipmentDefinition extends Entry<EquipmentId> {
  readonly realm: RealmDefinition;
  readonly slot: Slot;
  readonly stats: Partial<PlayerStats>;
  readonly luck: number;
  readonly perk?: PassiveDefinition;
  readonly unique: boolean;
}

export interface EnemySkill {
  readonly skill: SkillDefinition;
  readonly weight: number;
  readonly when: Condition<Stage>;
  readonly forced: boolean;
}

export interface EnemyDefinition extends Entry<EnemyId> {
  readonly level: number;
  readonly type: string;
  readonly element: Term;
  readonly skills: readonly EnemySkill[];
  readonly attackWeight: number;
  readonly passives: readonly PassiveDefinition[];
  readonly loot: readonly LootEntry<ItemDefinition | EquipmentDefinition>[];
  readonly overrides: ReadonlyMap<string, Partial<EnemyStats>>;
}

export const TALLIES = [
  'defeat',
  'element',
  'grade',
  'explore',
  'clear',
  'collect',
  'deed',
] as const;

export type Tally = (typeof TALLIES)[number];

export interface Goal {
  readonly kind: Tally | 'floor' | 'awaken';
  /** The ID of what it is about, or the grade or deed. */
  readonly subject: string;
  readonly count: number;
}

export type Weathers = readonly (readonly [Term, number])[];

export interface RealmDefinition extends Entry {
  /** Its name in the rule set. */
  readonly key: string;
  readonly town: Text;
  readonly scene: SceneData;
  readonly weathers: Weathers;
  readonly twists: readonly {
    readonly passive: PassiveDefinition;
    readonly heldBy: 'hero' | 'enemies' | 'everyone';
  }[];
  readonly pill?: ItemDefinition;
  readonly trials: readonly Goal[];
}

export interface AreaDefinition extends Entry<AreaId> {
  readonly level: number;
  readonly enemies: readonly EnemyDefinition[];
  readonly lair?: EnemyDefinition;
  readonly depth: number;
  readonly weathers?: Weathers;
  readonly scene: Partial<SceneData>;
  readonly props: readonly string[];
}

export interface DungeonDefinition extends Entry {
  readonly level: number;
  readonly rooms: readonly (readonly EnemyDefinition[])[];
  readonly rewards: Effects;
}

export interface QuestDefinition extends Entry<QuestId> {
  readonly level: number;
  readonly after?: QuestDefinition;
  readonly goals: readonly Goal[];
  readonly ending?: Text;
  readonly rewards: Effects;
}

export interface AdventureDefinition extends Entry {
  readonly realms?: readonly RealmDefinition[];
  readonly choices: readonly {
    readonly label: Text;
    readonly cost: number;
    readonly outcomes: readonly {
      readonly weight: number;
      readonly text: Text;
      readonly effects: Effects;
    }[];
  }[];
}

export interface TaleDefinition extends Definition {
  readonly symbol: string;
  readonly realm?: RealmDefinition;
  readonly lines: readonly Text[];
}

export type Sections = {
  readonly elements: Term;
  readonly weathers: Term;
  readonly timesOfDay: Term;
  readonly seasons: Term;
  readonly statuses: StatusDefinition;
  readonly passives: PassiveDefinition;
  readonly skills: SkillDefinition;
  readonly items: ItemDefinition;
  readonly equipment: EquipmentDefinition;
  readonly enemies: EnemyDefinition;
  readonly realms: RealmDefinition;
  readonly areas: AreaDefinition;
  readonly dungeons: DungeonDefinition;
  readonly quests: QuestDefinition;
  readonly adventures: AdventureDefinition;
  readonly tales: TaleDefinition;
};

/** All that the loaded packs define. `rules` is what they lay over the rule set. */
export type Content = Loaded<Sections, RuleChanges>;
