export { defenseModule, type DefenseGame } from './module/module.ts';
export { damageAfterArmor, realCooldown, weaponDamage } from './formulas.ts';

// Content
export { loadContent, type PackSource } from './content/load.ts';
export {
  STAT_NAMES,
  TICKS_PER_SECOND,
  type Area,
  type Boost,
  type Rarity,
  type StatName,
  type Stats,
  type WeaponClass,
} from './content/terms.ts';
export type {
  CharacterDefinition,
  CombinationDefinition,
  Content,
  EnemyDefinition,
  ItemDefinition,
  WaveDefinition,
  WeaponDefinition,
} from './content/definitions.ts';
export type {
  BonusId,
  CharacterId,
  CombinationId,
  DifficultyId,
  EnemyId,
  ItemId,
  WaveId,
  WeaponId,
} from './content/definitions.ts';

// Playing
export { runEngine, type Defense } from './run/game.ts';
export { drillEngine, type DrillOptions } from './drill/drill.ts';
export { Pacer } from './run/pacer.ts';
export type { Spot } from './bay/bay.ts';
export { inArea, stepsOf, turnsOf, type Step } from './bay/footprint.ts';
export type { RunOptions } from './run/setup.ts';
export type { DefenseAction, DefenseRefusalCode } from './run/actions.ts';
export type { DefenseEvent } from './run/events.ts';
export type { RunPhase } from './run/waves.ts';
export type {
  AmmoView,
  BuildView,
  DefenseView,
  OfferView,
  PieceView,
  WaveSummary,
} from './run/view.ts';
export type {
  Drawn,
  DrawnDrop,
  DrawnEnemy,
  DrawnShot,
  DrawnStructure,
  FieldFrame,
  Geometry,
  Moving,
} from './field/frame.ts';

// Text
export {
  describeBadge,
  describeChange,
  describeEnemy,
  describeItem,
  describeRefusal,
  describeSkill,
  describeTerm,
  describeWeapon,
} from './text/describe.ts';
export { describeCombination, pairingsOf, type Pairing } from './text/combinations.ts';
export type { Line } from './text/line.ts';
export { CLASS_NAMES, RARITY_NAMES, STAT_TERMS, TRAJECTORY_NAMES } from './text/glossary.ts';
export { firingText } from './text/firing.ts';
export { describeEvent, isNotable } from './text/log.ts';
export { formatExact, formatNumber, numbersIn, type NumberFormats } from './text/numbers.ts';

// Scenarios and bots
export { loadScenarios, type Scenario, type ScenarioResult } from './drill/scenario.ts';
export { createGreedyBot, greedyBot, type GreedyOptions } from './bots/greedy.ts';
export { randomBot } from './bots/random.ts';
