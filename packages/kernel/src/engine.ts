// What only the author of an engine needs.

// The game contract, chance and numbers.
export { accepted, refusal } from './game/game.ts';
export { Streams } from './chance/streams.ts';
export { Hasher } from './hash.ts';
export { deepFreeze } from './json.ts';
export { keepNewest, memo, weakMemo } from './memo.ts';
export { subjectOf } from './registry.ts';
export { DAMAGED, unlessFault } from './errors.ts';
export { cap, roundDown } from './numbers.ts';
export { datum, NO_DATA, withDatum, type Datum, type InstanceData } from './instance-data.ts';
export { listClauses, sentences } from './text/clauses.ts';
export { inEachLanguage, sayPlain, translator, type Translate } from './text/say.ts';

// The parts of a game module.
export { best, defineHistory, readRunRecord, runRecord, total } from './module/history.ts';
export { recordedId } from './module/history.ts';
export { goalsSection, type GoalDefinition } from './goals/section.ts';
export { atAction, readScenarios, type ScenarioHead } from './module/scenario.ts';
export type { Effort } from './combos/effort.ts';
export { LoopSearch, type Amounts, type LoopMove } from './combos/loops.ts';
export { comboOf, ComboSearch, gainsOf, hasRules, subsets } from './combos/search.ts';
export type { ComboTrial } from './combos/search.ts';
export { searchShops, type ShopTrial } from './combos/shops.ts';

// Schemas and packs.
export { extendField, field, readInput, type FieldBuilders, type RefTo } from './fields/field.ts';
export { countField, idField, nullableField, recordField, taggedField } from './fields/field.ts';
export type { WithOneOf } from './fields/containers.ts';
export type { Place, Reading } from './fields/place.ts';
export type { Range } from './fields/scalars.ts';
export type { Field, Input, InputOf, OutputOf, Read, Shape, Word } from './fields/shape.ts';
export type { JsonSchema, SchemaWriter } from './fields/shape.ts';
export type { Added, Authored, Defined, PackHead, SectionsData, Uses } from './packs/authoring.ts';
export { artField, colorField, iconField, kindVocabulary, lookFields } from './packs/common.ts';
export { mediaFields } from './packs/common.ts';
export { formsOf, schemaOf } from './packs/schema.ts';
export { innerPath } from './packs/media.ts';
export { sheetsField, type SheetEntry } from './packs/sheets.ts';
export { translationsField, type ContentText } from './packs/translations.ts';
export { languageField } from './fields/scalars.ts';
export type { Origin } from './fields/document.ts';
export { locate } from './fields/place.ts';
export { flagField, listField, numberCodeField, sizeField, wholeField } from './packs/common.ts';

// Effects, hooks and modifiers.
export { loadPacks, type Loaded, type Written } from './packs/load.ts';
export type { PackFormat, Registries, Section, Vocabulary } from './packs/format.ts';
export type { Format1 } from './packs/format-1.ts';
export { Machine, type Stage } from './effects/machine.ts';
export { NONE, type Frame, type Question, type Site } from './effects/frame.ts';
export { framesField, saveFrames } from './effects/saved-frames.ts';
export { scriptField, type Script, type Step } from './effects/script.ts';
export { createTrigger, createTriggers, routine } from './effects/routine.ts';
export { use, type Use } from './effects/vocabulary.ts';
export { amountField, amountOf, asLoss, fixedAmount, type Amount } from './effects/amount.ts';
export { conditionField, holds, type Condition, type Test } from './effects/condition.ts';
export type { Hook, Trigger } from './effects/hooks.ts';
export { createStats, modify, modifyExactly, traitFields } from './effects/modifiers.ts';
export { Traits, type Held, type Modifier, type Stat, type Trait } from './effects/traits.ts';
export type { AmountInput } from './effects/amount.ts';
export type { ConditionInput } from './effects/condition.ts';
export type { HookInput } from './effects/hooks.ts';
export type { ModifierInput } from './effects/modifiers.ts';
export type { EffectsInput } from './effects/script.ts';

// The standard library.
export type { EffectContext, EffectKind, EffectReader } from './effects/standard/contract.ts';
export type { Bounds, Forecast, ValueKind, Words } from './effects/standard/contract.ts';
export { controlEffects, type ControlKind } from './effects/standard/control.ts';
export { countOf, countsAfter, countsField, withOneMore } from './effects/standard/counts.ts';
export type { Counted, Counts, Span } from './effects/standard/counts.ts';
export { Describer, grammarWith } from './effects/standard/describer.ts';
export { describePercent, healthValues } from './effects/standard/health.ts';

// Expressions, variables, grants and events that packs define.
export { expressionField, filterField, scoped, targetField } from './effects/compiler.ts';
export { compilerOf } from './effects/compiler.ts';
export type { HookOptions } from './effects/hooks.ts';
export { triggerField } from './effects/routine.ts';
export type { Operation } from './effects/explained.ts';
export { keyOf, keysOf } from './expressions/expression.ts';
export type { Expression, Key, Scope, Type } from './expressions/expression.ts';
export { tagsField } from './packs/common.ts';
export { describeBadge, describeVariable } from './scripting/badges.ts';
export { costsField, describeCosts, payCosts, unpaidCost, type Cost } from './scripting/costs.ts';
export { bindingEffects, type ScriptKind } from './scripting/effects.ts';
export type { Interception } from './scripting/events.ts';
export { describeGrant, grantEffects } from './scripting/grant-effects.ts';
export { expressionLanguage, type Declared, type LanguageCompiler } from './scripting/language.ts';
export { thingKind, type ThingKind } from './scripting/model.ts';
export type { Change, EventModel, Model, Name, Property, StatModel } from './scripting/model.ts';
export { VARIABLE_CHANGED } from './scripting/program.ts';
export type { GrantRules, Program, Variable } from './scripting/program.ts';
export { Runtime, type ScriptContext, type ScriptReader } from './scripting/runtime.ts';
export { noteVarying, varyingReads } from './scripting/varying.ts';
export { runtimeField, saveRuntime, type SavedRuntime } from './scripting/saved.ts';
export { definitionKind } from './scripting/standard-model.ts';
export { describeTags, nameOfTag, tagVocabulary, tagNamesOf } from './scripting/tags.ts';
export { variablesSection } from './scripting/variables.ts';
export { reachedFrom } from './registry.ts';
