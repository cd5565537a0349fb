// All that a pack can define. Each section's fields give its definition's type.
import {
  field,
  goalsSection,
  type GoalDefinition,
  type Loaded,
  type RefTo,
  type Script,
  variablesSection,
  type Variable,
} from '@game/kernel/engine';
import * as enemy from './enemy-sections.ts';
import * as player from './player-sections.ts';
import * as run from './run-sections.ts';
import { STATS } from './terms.ts';

export type * from './enemy-sections.ts';
export type { Look } from './fields.ts';
export type * from './player-sections.ts';
export type * from './run-sections.ts';
export type * from './terms.ts';

export const sections = {
  cards: player.cards,
  statuses: player.statuses,
  relics: player.relics,
  potions: player.potions,
  enemies: enemy.enemies,
  encounters: enemy.encounters,
  acts: run.acts,
  rooms: run.rooms,
  events: run.events,
  difficulties: run.difficulties,
  characters: player.characters,
  tokens: player.tokens,
  variables: variablesSection(['fighter', 'card', 'token'], STATS),
  goals: goalsSection,
};

export type Sections = {
  readonly cards: player.CardDefinition;
  readonly statuses: player.StatusDefinition;
  readonly relics: player.RelicDefinition;
  readonly potions: player.PotionDefinition;
  readonly enemies: enemy.EnemyDefinition;
  readonly encounters: enemy.EncounterDefinition;
  readonly acts: run.ActDefinition;
  readonly rooms: run.RoomDefinition;
  readonly events: run.EventDefinition;
  readonly difficulties: run.DifficultyDefinition;
  readonly characters: player.CharacterDefinition;
  readonly tokens: player.TokenDefinition;
  readonly variables: Variable;
  readonly goals: GoalDefinition;
};

/** A compiled list of effects. */
export type Effects = Script;

/** Everything that a set of packs defines. */
export type Content = Loaded<Sections, run.Rules> & {
  /** Loads the same packs again without `topPack`. */
  withoutTopPack(): Content;
  /** Another version of the game, which the bots measure this one against. */
  readonly earlier?: Content;
};

/** The name of a definition in a section, read as that definition. */
export const ref: RefTo<Sections> = field.ref;
