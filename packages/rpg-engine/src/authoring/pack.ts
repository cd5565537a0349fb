// The types that packs are written in, inferred from the fields that read them.
import type { Text } from '@game/kernel';
import type { RuleChanges } from '@game/balance';
import type {
  AmountInput,
  Authored,
  ConditionInput,
  InputOf,
  PackHead,
  SectionsData,
  triggerField,
  Uses,
} from '@game/kernel/engine';
import type { sections } from '../content/definitions.ts';
import type { StatName } from '../content/fields.ts';
import type { effectKinds } from '../effects/built-in.ts';
import type { EffectKind, ValueKind } from '../effects/contract.ts';
import type { PackApi } from '../effects/pack-api.ts';
import type { TRIGGERS } from '../effects/triggers.ts';
import type { valueKinds } from '../effects/values.ts';
import type { FORMAT_1 } from '../format-1.ts';

/** A pack's own trigger or variable, with its prefix, which tells it from a mistyped word. */
type FullId = `${string}:${string}`;

/** What stands in a pack wherever it names an effect, a value, a trigger or a stat. */
export interface Vocabularies {
  effectKinds: Effect;
  valueKinds: Value;
  triggers: TriggerName | FullId;
  stats: StatName | FullId;
}

type Renames = (typeof FORMAT_1.renames)[number];

export type Effect = Uses<typeof effectKinds, 'type', Vocabularies, Renames>;
/** A number to look up. One that answers yes or no is 1 or 0. */
export type Value = Uses<typeof valueKinds, 'value', Vocabularies>;
/** A number, or `value × times + plus`, rounded down. */
export type Amount = Authored<AmountInput, Vocabularies>;
/** One test, or a list that must all hold. A test with no bound asks for at least 1. */
export type Condition = Authored<ConditionInput, Vocabularies>;
export type TriggerName = keyof typeof TRIGGERS;
export type GoalData = QuestData['goals'][number];

/** A data pack: the same shape in TypeScript, JSON and YAML. */
export interface Pack
  extends PackHead<'rpg'>, SectionsData<typeof sections, Vocabularies, Renames> {
  readonly rules?: RuleChanges;
  readonly tags?: Readonly<Record<string, Text>>;
  readonly triggers?: Readonly<Record<string, InputOf<typeof triggerField>>>;
}

type Entry<Section extends keyof typeof sections> = NonNullable<Pack[Section]>[number];

export type TermData = Entry<'elements'>;
export type StatusData = Entry<'statuses'>;
export type PassiveData = Entry<'passives'>;
export type SkillData = Entry<'skills'>;
export type ItemData = Entry<'items'>;
export type EquipmentData = Entry<'equipment'>;
export type EnemyData = Entry<'enemies'>;
export type AllyData = Entry<'allies'>;
export type VariableData = Entry<'variables'>;
export type RealmData = Entry<'realms'>;
export type AreaData = Entry<'areas'>;
export type DungeonData = Entry<'dungeons'>;
export type QuestData = Entry<'quests'>;
export type AdventureData = Entry<'adventures'>;
export type TaleData = Entry<'tales'>;

/** A pack that also adds words to the vocabulary. It runs with the rights of any other dependency. */
export type CodePack = (api: PackApi) => Pack & {
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  readonly valueKinds?: Readonly<Record<string, ValueKind>>;
};
