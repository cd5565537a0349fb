export { rpgModule, type RpgGame } from './module/module.ts';

// Playing.
export { loadContent, type PackSource } from './content/load.ts';
export { runEngine, type Saga } from './saga/game.ts';
export type { GameOptions, HeroOptions } from './saga/setup.ts';
export { skirmishEngine, type SkirmishOptions } from './skirmish/skirmish.ts';
export { loadScenarios, type Scenario, type ScenarioResult } from './skirmish/scenario.ts';
export { REFUSALS, type BattleAction, type SagaAction, type SagaRefusal } from './saga/actions.ts';
export type { Gains, HitEvent, SagaEvent, Spoils } from './saga/events.ts';
export type { Gear, Place } from './saga/progress.ts';
export type { Move } from './battle/fighter.ts';
export type { Projection } from './battle/preview.ts';
export type { BattleView, ChoiceView, FighterView, HeroView, SagaView } from './view/view.ts';
export { aimsOf, fighterName, fightersIn } from './view/aims.ts';
export { hintsIn, hpAfter } from './view/hints.ts';
export { compareGear, type GearChange } from './view/gear.ts';
export type { AreaView, CompanionView, GearView, WorldView } from './view/world.ts';
export type { BountyView, GoalView } from './view/journal.ts';
export type { Lead } from './view/leads.ts';

// Bots.
export { buildBot, greedyBot, idleIn } from './bots/greedy.ts';
export { biggestHitBot, plainBot } from './bots/plain.ts';
export { randomBot } from './bots/random.ts';
export { searchBot } from './bots/search.ts';
export { autoBattle } from './bots/tactics.ts';

// Content and text.
export type {
  AllyDefinition,
  AreaDefinition,
  Content,
  DungeonDefinition,
  EnemyDefinition,
  Entry,
  EquipmentDefinition,
  ItemDefinition,
  PassiveDefinition,
  QuestDefinition,
  RealmDefinition,
  SkillDefinition,
  StatusDefinition,
  Term,
} from './content/definitions.ts';
export { featuresOf, type Features } from './content/features.ts';
export {
  definitionOf,
  describe,
  describeBadge,
  describeChoice,
  describeGear,
} from './text/describe.ts';
export { describeDeal, describeGoal, describeLead, placeName } from './text/journal.ts';
export { GLOSSARY } from './text/glossary.ts';
export { Chronicle, definitionOfMove, IDLING_STOPPED, MOVE_NAMES } from './text/log.ts';
export { explainHit, spreadOf, type DamageStep } from './text/steps.ts';
export type { Rulebook } from './text/writer.ts';
export { storyPrompt, tidyStory, type ChatMessage } from './narrator/outside.ts';
