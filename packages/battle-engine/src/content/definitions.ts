import type {
  Condition,
  Definition,
  Id,
  Loaded,
  LookData,
  Script,
  Text,
  Trait,
  Use,
} from '@game/kernel';
import type { BattleContext, Behaviour } from '../effects/contract.ts';

export type CardId = Id<'card'>;
export type StatusId = Id<'status'>;
export type RelicId = Id<'relic'>;
export type EnemyId = Id<'enemy'>;
export type EncounterId = Id<'encounter'>;
export type ActId = Id<'act'>;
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
  readonly cost: number;
  readonly exhaust: boolean;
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
  readonly allowNegative: boolean;
}

export interface RelicDefinition extends Trait<BattleContext, RelicId>, Look {
  readonly rarity: RelicRarity;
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
  /** The pool that each fight is drawn from, in order. */
  readonly floors: readonly Pool[];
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
}

export type Sections = {
  readonly cards: CardDefinition;
  readonly statuses: StatusDefinition;
  readonly relics: RelicDefinition;
  readonly enemies: EnemyDefinition;
  readonly encounters: EncounterDefinition;
  readonly acts: ActDefinition;
  readonly characters: CharacterDefinition;
};

/** Everything that a set of packs defines. */
export type Content = Loaded<Sections, Rules>;
