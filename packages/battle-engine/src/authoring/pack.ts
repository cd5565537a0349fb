import type { Text } from '@game/kernel';
import type { LookData, NamedData, PackHead } from '@game/kernel/engine';
import type { StatName } from '../battle/numbers.ts';
import type { TriggerName } from '../battle/triggers.ts';
import type {
  CardRarity,
  CardType,
  Decay,
  Pool,
  RelicRarity,
  Rules,
  Tier,
} from '../content/definitions.ts';
import type { Behaviour, EffectKind, ValueKind } from '../effects/contract.ts';
import type { PackApi } from '../effects/pack-api.ts';
import type { BehaviourRule, Effect } from './effects.ts';
import type { Amount, Condition } from './values.ts';

interface Shown extends LookData {
  /** The name of a drawing in the Game Icons set. */
  readonly art?: string;
  /** `#rrggbb`, to paint the drawing with. */
  readonly color?: string;
}

interface Reacting {
  readonly hooks?: readonly {
    readonly on: TriggerName;
    /** Higher runs first. */
    readonly priority?: number;
    readonly when?: Condition;
    readonly effects: readonly Effect[];
  }[];
  readonly modifiers?: readonly ({ readonly of: StatName; readonly when?: Condition } & (
    { readonly add: Amount } | { readonly multiply: number }
  ))[];
}

interface CardFields extends Shown {
  readonly type: CardType;
  /** Common, uncommon and rare cards are offered as rewards. */
  readonly rarity?: CardRarity;
  /** Whose rewards it appears in; everyone's by default. */
  readonly character?: string;
  /** `X` takes all the energy there is. */
  readonly cost: number | 'X';
  readonly exhaust?: boolean;
  /** It stays in the hand at turn end. */
  readonly retain?: boolean;
  /** It is exhausted if it is in the hand at turn end. */
  readonly ethereal?: boolean;
  /** It starts on top of the draw pile. */
  readonly innate?: boolean;
  /** These run as hooks do: without modifiers or a target. Only an effect discards, not the end of a turn. */
  readonly whenDrawn?: readonly Effect[];
  readonly whenDiscarded?: readonly Effect[];
  readonly whenExhausted?: readonly Effect[];
  /** If it is in the hand at turn end. */
  readonly whenHeld?: readonly Effect[];
  readonly unplayable?: boolean;
  readonly effects?: readonly Effect[];
}

export interface CardData extends NamedData, CardFields {
  /** The fields that differ in the upgraded card, whose ID ends in `+`. */
  readonly upgrade?: Partial<CardFields>;
}

export interface StatusData extends NamedData, Shown, Reacting {
  readonly positive?: boolean;
  readonly decay?: Decay;
  /** Whether decay takes all its stacks, and not one. */
  readonly fades?: boolean;
  readonly allowNegative?: boolean;
}

export interface RelicData extends NamedData, Shown, Reacting {
  readonly rarity?: RelicRarity;
  readonly character?: string;
  /** Run once, when it is gained. */
  readonly pickup?: readonly Effect[];
}

/** Its damage and block skip modifiers. */
export interface PotionData extends NamedData, Shown {
  readonly rarity?: 'common' | 'uncommon' | 'rare';
  readonly character?: string;
  /** Whether it can also be drunk outside battle. */
  readonly anywhere?: boolean;
  readonly effects: readonly Effect[];
}

export interface EnemyData extends NamedData, Shown, Reacting {
  readonly hp: number | { readonly min: number; readonly max: number };
  readonly tier?: Tier;
  /** It flees when only minions are left. */
  readonly minion?: boolean;
  /** Where it is met if nothing names it; in any act by default. */
  readonly act?: string;
  readonly statuses?: Readonly<Record<string, number>>;
  readonly moves: Readonly<
    Record<string, { readonly name?: Text; readonly effects: readonly Effect[] }>
  >;
  /** The first rule whose `when` holds picks the move. Without rules, moves are taken in turn. */
  readonly behaviour?: readonly BehaviourRule[];
}

export interface EncounterData extends NamedData {
  readonly enemies: readonly string[];
  readonly act?: string;
  readonly pool: Pool;
  readonly weight?: number;
}

/** Acts are played in the order loaded. */
export interface ActData extends NamedData, Shown {
  /** Of its map, with the start and the boss; 15 by default. */
  readonly rows?: number;
  /** How many of its first fights come from the weak pool; 2 by default. */
  readonly weakFights?: number;
  /** Run when it begins. */
  readonly effects?: readonly Effect[];
}

/** A kind of room on the map. */
export interface RoomData extends NamedData, Shown {
  /** How often it is picked for a free place; 1 by default. */
  readonly weight?: number;
  /** The first row that it may be picked for, from 1. */
  readonly fromRow?: number;
  /** Rows that it fills. Below 0 they count from the top: -1 is the last. */
  readonly rows?: readonly number[];
  /** Whether it may follow a room of its own kind. */
  readonly repeats?: boolean;
  readonly effects: readonly Effect[];
}

/** Its `description` sets the scene, and its effects are most often one `choose`. */
export interface EventData extends NamedData, Shown {
  /** Any by default. */
  readonly acts?: readonly string[];
  readonly when?: Condition;
  readonly effects: readonly Effect[];
}

/** The player holds it, as they would a relic, at its `level` and every higher one. */
export interface DifficultyData extends NamedData, Shown, Reacting {
  readonly level: number;
}

export interface CharacterData extends NamedData, Shown {
  readonly deck: readonly string[];
  readonly relics?: readonly string[];
  readonly maxHp?: number;
  readonly gold?: number;
}

/** A data pack: the same shape in TypeScript, JSON and YAML. */
export interface Pack extends PackHead<'cards'> {
  readonly rules?: Partial<Rules>;
  readonly cards?: readonly CardData[];
  readonly statuses?: readonly StatusData[];
  readonly relics?: readonly RelicData[];
  readonly enemies?: readonly EnemyData[];
  readonly encounters?: readonly EncounterData[];
  readonly potions?: readonly PotionData[];
  readonly rooms?: readonly RoomData[];
  readonly events?: readonly EventData[];
  readonly difficulties?: readonly DifficultyData[];
  readonly acts?: readonly ActData[];
  readonly characters?: readonly CharacterData[];
}

/** A pack that also adds words to the vocabulary. It runs with the rights of any other dependency. */
export type CodePack = (api: PackApi) => Pack & {
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  readonly valueKinds?: Readonly<Record<string, ValueKind>>;
  readonly triggers?: Readonly<Record<string, { readonly text: Text }>>;
  readonly behaviours?: Readonly<Record<string, Behaviour>>;
};
