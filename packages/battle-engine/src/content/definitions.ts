import type { Definition, Id, Text } from '@game/kernel';
import type { Condition, Loaded, LookData, Script, Trait, Use } from '@game/kernel/engine';
import type { BattleContext, Behaviour } from '../effects/contract.ts';

export type CardId = Id<'card'>;
export type StatusId = Id<'status'>;
export type RelicId = Id<'relic'>;
export type EnemyId = Id<'enemy'>;
export type EncounterId = Id<'encounter'>;
export type ActId = Id<'act'>;
export type PotionId = Id<'potion'>;
export type RoomId = Id<'room'>;
export type EventId = Id<'event'>;
export type CharacterId = Id<'character'>;

export const CARD_TYPES = ['attack', 'skill', 'power', 'status', 'curse'] as const;
export const CARD_RARITIES = ['starter', 'common', 'uncommon', 'rare', 'special'] as const;
export const RELIC_RARITIES = ['starter', 'common', 'uncommon', 'rare', 'boss', 'event'] as const;
export const DECAYS = ['turnStart', 'turnEnd', 'roundEnd', 'never'] as const;
export const TIERS = ['normal', 'elite', 'boss'] as const;
export const POOLS = ['weak', 'medium', 'elite', 'boss'] as const;
export const MAX_ENEMIES = 5;

export type CardType = (typeof CARD_TYPES)[number];
export type CardRarity = (typeof CARD_RARITIES)[number];
export type RelicRarity = (typeof RELIC_RARITIES)[number];
export type Decay = (typeof DECAYS)[number];
export type Tier = (typeof TIERS)[number];
export type Pool = (typeof POOLS)[number];

/** A compiled list of effects. */
export type Effects = Script<BattleContext>;

/** How a definition is shown. */
export interface Look extends LookData {
  /** The name of a drawing in the Game Icons set. */
  readonly art: string | undefined;
  /** `#rrggbb`, to paint the drawing with. */
  readonly color: string | undefined;
}

export interface CardDefinition extends Definition<CardId>, Look {
  readonly type: CardType;
  readonly rarity: CardRarity;
  readonly character: CharacterDefinition | undefined;
  /** 0 for an X cost. */
  readonly cost: number;
  readonly costsX: boolean;
  readonly exhaust: boolean;
  readonly retain: boolean;
  readonly ethereal: boolean;
  readonly innate: boolean;
  readonly whenDrawn: Effects | undefined;
  readonly whenDiscarded: Effects | undefined;
  readonly whenExhausted: Effects | undefined;
  readonly whenHeld: Effects | undefined;
  readonly unplayable: boolean;
  readonly effects: Effects;
  /** Whether any of its effects is about one chosen enemy. */
  readonly needsTarget: boolean;
  readonly upgrade: CardDefinition | undefined;
  readonly isUpgrade: boolean;
}

export interface StatusDefinition extends Trait<BattleContext, StatusId>, Look {
  readonly positive: boolean;
  readonly decay: Decay;
  readonly fades: boolean;
  readonly allowNegative: boolean;
}

export interface RelicDefinition extends Trait<BattleContext, RelicId>, Look {
  readonly rarity: RelicRarity;
  readonly character: CharacterDefinition | undefined;
  readonly pickup: Effects;
}

export interface PotionDefinition extends Definition<PotionId>, Look {
  readonly rarity: 'common' | 'uncommon' | 'rare';
  readonly character: CharacterDefinition | undefined;
  readonly anywhere: boolean;
  readonly effects: Effects;
  readonly needsTarget: boolean;
}

export interface Move {
  readonly id: string;
  readonly name: Text;
  readonly effects: Effects;
}

/** The first rule whose condition holds picks the enemy's move. */
export interface BehaviourRule {
  readonly when: Condition<BattleContext>;
  readonly how: Use<Behaviour>;
}

export type StartingStatuses = readonly (readonly [StatusDefinition, number])[];

/** Its own hooks and modifiers are its passives. */
export interface EnemyDefinition extends Trait<BattleContext, EnemyId>, Look {
  readonly hp: { readonly min: number; readonly max: number };
  readonly tier: Tier;
  readonly minion: boolean;
  readonly act: ActDefinition | undefined;
  readonly statuses: StartingStatuses;
  readonly moves: readonly Move[];
  readonly behaviour: readonly BehaviourRule[];
}

export interface EncounterDefinition extends Definition<EncounterId> {
  readonly enemies: readonly EnemyDefinition[];
  /** Without one, it can be met in any act. */
  readonly act: ActDefinition | undefined;
  readonly pool: Pool;
  readonly weight: number;
}

export interface ActDefinition extends Definition<ActId>, Look {
  readonly rows: number;
  readonly weakFights: number;
  readonly effects: Effects;
}

export interface RoomDefinition extends Definition<RoomId>, Look {
  readonly weight: number;
  readonly fromRow: number;
  readonly rows: readonly number[];
  readonly repeats: boolean;
  readonly effects: Effects;
}

export interface EventDefinition extends Definition<EventId>, Look {
  readonly acts: readonly ActDefinition[] | undefined;
  readonly when: Condition<BattleContext>;
  readonly effects: Effects;
}

export interface DifficultyDefinition extends Trait<BattleContext>, Look {
  readonly level: number;
}

export interface CharacterDefinition extends Definition<CharacterId>, Look {
  readonly deck: readonly CardDefinition[];
  readonly relics: readonly RelicDefinition[];
  /** Without one, the rules' `maxHp`. */
  readonly maxHp: number | undefined;
  readonly gold: number;
}

export interface Rules {
  readonly maxHp: number;
  readonly energy: number;
  readonly draw: number;
  readonly handLimit: number;
  readonly potionSlots: number;
  /** In a shop, for a common one. Uncommon ones cost half as much again, and rare ones more. */
  readonly cardPrice: number;
  readonly relicPrice: number;
  readonly potionPrice: number;
  /** Of the first card removed in a shop, and what each one adds. */
  readonly removalPrice: number;
  readonly removalGrowth: number;
  /** The percent of offered cards that come upgraded, for each act after the first. */
  readonly upgradesPerAct: number;
}

export type Sections = {
  readonly cards: CardDefinition;
  readonly statuses: StatusDefinition;
  readonly relics: RelicDefinition;
  readonly enemies: EnemyDefinition;
  readonly encounters: EncounterDefinition;
  readonly potions: PotionDefinition;
  readonly rooms: RoomDefinition;
  readonly events: EventDefinition;
  readonly difficulties: DifficultyDefinition;
  readonly acts: ActDefinition;
  readonly characters: CharacterDefinition;
};

/** Everything that a set of packs defines. */
export type Content = Loaded<Sections, Rules>;
