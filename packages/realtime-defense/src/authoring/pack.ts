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
import type { Rules, sections } from '../content/definitions.ts';
import type { AnyStat } from '../content/terms.ts';
import type { abilityKinds } from '../effects/abilities.ts';
import type { AbilityKind, EffectKind, ValueKind } from '../effects/contract.ts';
import type { effectKinds } from '../effects/effects.ts';
import type { PackApi } from '../effects/pack-api.ts';
import type { ALL_TRIGGERS } from '../effects/triggers.ts';
import type { valueKinds } from '../effects/values.ts';
import type { FORMAT_1 } from '../format-1.ts';

/** What stands in a pack wherever it names an effect, a value, a trigger or a stat. */
export interface Vocabularies {
  effectKinds: Effect;
  valueKinds: Value;
  triggers: TriggerName;
  stats: AnyStat | (string & {});
  abilities: Uses<typeof abilityKinds, 'type', Vocabularies>;
}

type Renames = (typeof FORMAT_1.renames)[number];

export type Effect = Uses<typeof effectKinds, 'type', Vocabularies, Renames>;
/** A number to look up. One that answers yes or no is 1 or 0. */
export type Value = Uses<typeof valueKinds, 'value', Vocabularies>;
/** A number, or `value × times + plus`, rounded down. */
export type Amount = Authored<AmountInput, Vocabularies>;
/** One test, or a list that must all hold. A test with no bound asks for at least 1. */
export type Condition = Authored<ConditionInput, Vocabularies>;
/** An open union: later releases may add triggers. */
export type TriggerName = keyof typeof ALL_TRIGGERS | (string & {});
export type Ability = NonNullable<EnemyData['abilities']>[number];

/** A data pack: the same shape in TypeScript, JSON and YAML. */
export interface Pack
  extends PackHead<'defense'>, SectionsData<typeof sections, Vocabularies, Renames> {
  readonly rules?: Partial<Rules>;
  readonly tags?: Readonly<Record<string, Text>>;
  readonly triggers?: Readonly<Record<string, { readonly text: Text; readonly name?: Text }>>;
}

type Entry<Section extends keyof typeof sections> = NonNullable<Pack[Section]>[number];

export type WeaponData = Entry<'weapons'>;
export type CombinationData = Entry<'combinations'>;
export type ItemData = Entry<'items'>;
export type CharacterData = Entry<'characters'>;
export type BonusData = Entry<'bonuses'>;
export type StatusData = Entry<'statuses'>;
export type DropData = Entry<'drops'>;
export type VariableData = Entry<'variables'>;
export type EnemyData = Entry<'enemies'>;
export type WaveData = Entry<'waves'>;
export type DifficultyData = Entry<'difficulties'>;

/** A pack that also adds words to the vocabulary. It runs with the rights of any other dependency. */
export type CodePack = (api: PackApi) => Pack & {
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  readonly valueKinds?: Readonly<Record<string, ValueKind>>;
  readonly abilities?: Readonly<Record<string, AbilityKind>>;
};
