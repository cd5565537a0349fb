import type { LookData, NamedData, PackHead, Text } from '@game/kernel';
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
import type { Amount, BehaviourRule, Condition, Effect } from './effects.ts';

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
  readonly cost: number;
  readonly exhaust?: boolean;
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
  readonly allowNegative?: boolean;
}

export interface RelicData extends NamedData, Shown, Reacting {
  readonly rarity?: RelicRarity;
}

export interface EnemyData extends NamedData, Shown, Reacting {
  readonly hp: number | { readonly min: number; readonly max: number };
  readonly tier?: Tier;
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

export interface ActData extends NamedData, Shown {
  readonly floors: readonly Pool[];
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
