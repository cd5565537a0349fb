// All that a pack can define. Each section's fields give its definition's type.
import type { RuleChanges } from '@game/balance';
import type { Definition } from '@game/kernel';
import { field, goalsSection, variablesSection } from '@game/kernel/engine';
import type { GoalDefinition, Loaded, RefTo, Script, Variable } from '@game/kernel/engine';
import * as battle from './battle-sections.ts';
import { allies, enemies, heroes } from './enemy-section.ts';
import type { AllyDefinition, EnemyDefinition, HeroDefinition } from './enemy-section.ts';
import { STATS, type Look } from './fields.ts';
import * as realm from './realm-sections.ts';
import * as world from './world-sections.ts';

export type * from './battle-sections.ts';
export type * from './enemy-section.ts';
export type { GearPlace, Look, Slot, CounterKind } from './fields.ts';
export type * from './realm-sections.ts';
export type * from './world-sections.ts';

export const sections = {
  statuses: battle.statuses,
  passives: battle.passives,
  skills: battle.skills,
  items: realm.items,
  equipment: realm.equipment,
  enemies,
  elements: { ...battle.term, noun: 'element' },
  weathers: { ...battle.term, noun: 'weather' },
  timesOfDay: { ...battle.term, noun: 'time of day' },
  seasons: { ...battle.term, noun: 'season' },
  realms: realm.realms,
  areas: world.areas,
  dungeons: world.dungeons,
  quests: world.quests,
  adventures: world.adventures,
  tales: world.tales,
  allies,
  heroes,
  variables: variablesSection(['fighter'], STATS, true),
  goals: goalsSection,
};

export type Sections = {
  readonly statuses: battle.StatusDefinition;
  readonly passives: battle.PassiveDefinition;
  readonly skills: battle.SkillDefinition;
  readonly items: realm.ItemDefinition;
  readonly equipment: realm.EquipmentDefinition;
  readonly enemies: EnemyDefinition;
  readonly elements: battle.Term;
  readonly weathers: battle.Term;
  readonly timesOfDay: battle.Term;
  readonly seasons: battle.Term;
  readonly realms: realm.RealmDefinition;
  readonly areas: world.AreaDefinition;
  readonly dungeons: world.DungeonDefinition;
  readonly quests: world.QuestDefinition;
  readonly adventures: world.AdventureDefinition;
  readonly tales: world.TaleDefinition;
  readonly allies: AllyDefinition;
  readonly heroes: HeroDefinition;
  readonly variables: Variable;
  readonly goals: GoalDefinition;
};

export type Effects = Script;

/** Any definition that is shown. */
export interface Entry<I extends string = string>
  extends Definition<I>, Omit<Look, 'art' | 'sound' | 'tags'> {
  readonly art?: string;
  readonly sound?: string;
}

/** All that the loaded packs define. `rules` is what they lay over the rule set. */
export type Content = Loaded<Sections, RuleChanges>;

/** The name of a definition in a section, read as that definition. */
export const ref: RefTo<Sections> = field.ref;
