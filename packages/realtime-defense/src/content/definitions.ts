// All that a pack can define. Each section's fields give its definition's type.
import { field, goalsSection } from '@game/kernel/engine';
import type { GoalDefinition, Loaded, RefTo, Variable } from '@game/kernel/engine';
import { combinations, type CombinationDefinition } from './combination-section.ts';
import { difficulties, enemies, waves } from './enemy-sections.ts';
import type { DifficultyDefinition, EnemyDefinition, WaveDefinition } from './enemy-sections.ts';
import { bonuses, characters, items } from './player-sections.ts';
import type { BonusDefinition, CharacterDefinition, ItemDefinition } from './player-sections.ts';
import type { Rules } from './rules.ts';
import { drops, statuses, variables } from './status-sections.ts';
import type { DropDefinition, StatusDefinition } from './status-sections.ts';
import { weapons, type WeaponDefinition } from './weapon-section.ts';

export type * from './combination-section.ts';
export type * from './enemy-sections.ts';
export type * from './player-sections.ts';
export type * from './rules.ts';
export type * from './status-sections.ts';
export type * from './weapon-section.ts';

export const sections = {
  weapons,
  combinations,
  items,
  characters,
  bonuses,
  enemies,
  waves,
  difficulties,
  statuses,
  drops,
  variables,
  goals: goalsSection,
};

export type Sections = {
  readonly weapons: WeaponDefinition;
  readonly combinations: CombinationDefinition;
  readonly items: ItemDefinition;
  readonly characters: CharacterDefinition;
  readonly bonuses: BonusDefinition;
  readonly enemies: EnemyDefinition;
  readonly waves: WaveDefinition;
  readonly difficulties: DifficultyDefinition;
  readonly statuses: StatusDefinition;
  readonly drops: DropDefinition;
  readonly variables: Variable;
  readonly goals: GoalDefinition;
};

/** Everything that a set of packs defines. */
export type Content = Loaded<Sections, Rules>;

/** The name of a definition in a section, read as that definition. */
export const ref: RefTo<Sections> = field.ref;
