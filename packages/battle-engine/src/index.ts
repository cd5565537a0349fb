export { cardsModule, type CardGame } from './module/module.ts';

// Content
export { loadContent, type PackSource } from './content/load.ts';
export type {
  CardDefinition,
  CharacterDefinition,
  Content,
  EnemyDefinition,
  Look,
  Pile,
} from './content/definitions.ts';
export type {
  ActDefinition,
  DifficultyDefinition,
  EncounterDefinition,
  EventDefinition,
  PotionDefinition,
  RoomDefinition,
  RelicDefinition,
  StatusDefinition,
  TokenDefinition,
} from './content/definitions.ts';
export type {
  ActId,
  CardId,
  CharacterId,
  EncounterId,
  EnemyId,
  EventId,
  PotionId,
  RelicId,
  RoomId,
  StatusId,
  TokenId,
} from './content/definitions.ts';
export type { CardRarity, CardType, Pool } from './content/definitions.ts';

// Battles
export { battleEngine, type Battle, type HandedBack } from './battle/battle.ts';
export type { BattleOptions } from './battle/options.ts';
export type { BattleAction, BattleRefusalCode } from './battle/actions.ts';
export type { BattleEvent, Cause } from './battle/events.ts';
export type {
  BattleView,
  CardView,
  ChoiceView,
  EnemyView,
  FighterView,
  HandCardView,
  TokenView,
} from './battle/view.ts';
export type { Intent, IntentKind } from './battle/intent.ts';
export { isDebuff } from './battle/versioned-rules.ts';
export type { Preview } from './battle/preview.ts';
export type { FighterId, IntentSign } from './effects/contract.ts';

// Runs
export { hardestDifficulty } from './run/starting-state.ts';
export { runEngine } from './run/run.ts';
export {
  readRunRecord,
  recordOf,
  statisticsOf,
  type RunRecord,
  type Statistics,
} from './run/history.ts';
export type { Score } from './run/results.ts';
export type { OfferView, Run, RunAction, RunEvent, RunOptions, RunView } from './run/contract.ts';

// Text
export { describe, describeBadge, describeMove, type Described } from './text/describe.ts';
export { shownCount } from './effects/counting-effects.ts';
export { describeEvent, enemyName, lookUp } from './text/log.ts';
export { nameOf } from './text/writer.ts';
export { attackFigures, type AttackFigures } from './text/intents.ts';
export { describeAction } from './text/actions.ts';
export { describeRefusal } from './text/refusals.ts';
export {
  CARD_TYPE_NAMES,
  INTENT_NAMES,
  KEYWORDS,
  RARITY_NAMES,
  SCORE_NAMES,
  SET_ASIDE,
  SIGN_NAMES,
  type Keyword,
} from './text/glossary.ts';
export type { ChoiceText } from './text/live.ts';

// Scenarios and bots
export { loadScenarios, type LoadedScenario } from './scenario/run.ts';
export type { ScenarioResult } from './scenario/result.ts';
export type { Scenario, ScenarioAction } from './scenario/read.ts';
export { greedyBot } from './bots/greedy.ts';
export { randomBot } from './bots/random.ts';
export { createSearchBot, searchBot, type SearchOptions } from './bots/search.ts';
