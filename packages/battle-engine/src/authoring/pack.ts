// The types that packs are written in, inferred from the fields that read them.
import type { Text } from '@game/kernel';
import type {
  AmountInput,
  Authored,
  ConditionInput,
  PackHead,
  SectionsData,
  Uses,
} from '@game/kernel/engine';
import type { TriggerName } from '../battle/triggers.ts';
import type { Pool, Rules, sections, StatName } from '../content/definitions.ts';
import type { behaviours } from '../effects/behaviours.ts';
import type { effectKinds, valueKinds } from '../effects/built-in.ts';
import type { Behaviour, EffectKind, ValueKind } from '../effects/contract.ts';
import type { PackApi } from '../effects/pack-api.ts';

/** What stands in a pack wherever it names an effect, a value, a trigger or a stat. */
export interface Vocabularies {
  effectKinds: Effect;
  valueKinds: Value;
  triggers: TriggerName;
  /** Or a variable. */
  stats: StatName | (string & {});
  behaviours: Uses<typeof behaviours, 'type', Vocabularies>;
}

export type Effect = Uses<typeof effectKinds, 'type', Vocabularies>;
/** A number to look up. One that answers yes or no is 1 or 0. */
export type Value = Uses<typeof valueKinds, 'value', Vocabularies>;
/** A number, or `value × times + plus`, rounded down. */
export type Amount = Authored<AmountInput, Vocabularies>;
/** One test, or a list that must all hold. A test with no bound asks for at least 1. */
export type Condition = Authored<ConditionInput, Vocabularies>;
export type BehaviourRule = NonNullable<EnemyData['behaviour']>[number];

/** A data pack: the same shape in TypeScript, JSON and YAML. */
export interface Pack extends PackHead<'cards'>, SectionsData<typeof sections, Vocabularies> {
  readonly rules?: Partial<Rules>;
  /** Events of the pack's own, for `raise`. */
  readonly tags?: Readonly<Record<string, Text>>;
  readonly triggers?: Readonly<Record<string, { readonly text: Text; readonly name?: Text }>>;
}

type Entry<Section extends keyof typeof sections> = NonNullable<Pack[Section]>[number];

export type CardData = Entry<'cards'>;
export type StatusData = Entry<'statuses'>;
export type RelicData = Entry<'relics'>;
export type PotionData = Entry<'potions'>;
export type EnemyData = Entry<'enemies'>;
export type EncounterData = Entry<'encounters'> & { readonly pool: Pool };
export type ActData = Entry<'acts'>;
export type RoomData = Entry<'rooms'>;
export type EventData = Entry<'events'>;
export type DifficultyData = Entry<'difficulties'>;
export type CharacterData = Entry<'characters'>;
export type TokenData = Entry<'tokens'>;
export type VariableData = Entry<'variables'>;

/** A pack that also adds words to the vocabulary. It runs with the rights of any other dependency. */
export type CodePack = (api: PackApi) => Pack & {
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  readonly valueKinds?: Readonly<Record<string, ValueKind>>;

  readonly behaviours?: Readonly<Record<string, Behaviour>>;
};
