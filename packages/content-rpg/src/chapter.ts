import type { EnemyData, Pack } from '@game/rpg-engine/authoring';

/** Some of the pack's definitions, such as all of one realm's. */
export type Chapter = Omit<
  Pack,
  | 'format'
  | 'id'
  | 'version'
  | 'game'
  | 'name'
  | 'description'
  | 'requires'
  | 'rules'
  | 'patches'
  | 'triggers'
  | 'tags'
  | 'translations'
>;

/** One of an enemy's or a companion's skills, with when it is picked. */
export type Move = NonNullable<EnemyData['skills']>[number];

/** The chapters' lists, joined section by section. */
export function bind(...chapters: readonly Chapter[]): Chapter {
  const sections: Record<string, readonly unknown[]> = {};
  for (const [section, list] of chapters.flatMap((chapter) => Object.entries(chapter)))
    sections[section] = [...(sections[section] ?? []), ...list];
  return sections;
}
