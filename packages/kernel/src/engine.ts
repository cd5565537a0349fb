// What only the author of an engine needs.

// The game contract, chance and numbers.
export { accepted, refusal } from './game/game.ts';
export { Streams } from './chance/streams.ts';
export { Hasher } from './hash.ts';
export { deepFreeze } from './json.ts';
export { cap, roundDown } from './numbers.ts';
export { datum, NO_DATA, withDatum, type Datum, type InstanceData } from './instance-data.ts';
export { listClauses, sentences } from './text/phrase.ts';
export { sayBounds } from './text/say.ts';

// The parts of a game module.
export { best, defineHistory, readRunRecord, runRecord, total } from './module/history.ts';
export { atAction, readScenarios } from './module/scenario.ts';

// Packs and their schemas.
export { artField, colorField, kindFields, lookFields } from './packs/common.ts';
export type { LookData, NamedData, PackHead } from './packs/common.ts';
export { loadPacks, type Loaded, type Written } from './packs/load.ts';
export type { PackFormat, Registries, Section, Vocabulary } from './packs/format.ts';
export { field, readInput, type Field, type Read, type Shape } from './fields/field.ts';
export type { Place } from './fields/place.ts';
export type { Range } from './fields/scalars.ts';

// Effects, hooks and modifiers.
export { Machine, type Stage } from './effects/machine.ts';
export { NONE, type Frame, type Question, type Site } from './effects/frame.ts';
export { framesField, saveFrames } from './effects/saved-frames.ts';
export { routine, scriptField, type Script, type Step } from './effects/script.ts';
export { use, type Use } from './effects/vocabulary.ts';
export { amountField, amountOf, type Amount } from './effects/amount.ts';
export { conditionField, holds, type Condition, type Test } from './effects/condition.ts';
export { createTrigger, type Hook, type Trigger } from './effects/hooks.ts';
export {
  createStats,
  modify,
  modifyExactly,
  type Modifier,
  type Stat,
} from './effects/modifiers.ts';
export { Traits, traitFields, type Held, type Trait } from './effects/traits.ts';
