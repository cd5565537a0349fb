export { loadPacks, type Loaded, type Written } from './packs/load.ts';
export type { PackFormat, Registries, Section, Vocabulary } from './packs/format.ts';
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
