import type { Balance } from '@game/balance';
import type { Definition } from '@game/kernel';
import type { Place, Registries } from '@game/kernel/engine';
import type { Goal, Sections } from '../definitions.ts';
import { allEffects, definitionsIn } from '../walk.ts';
import { isBasic } from '../basic/rules.ts';

/** By the ID of an item, a passive or an enemy's element, the definitions that supply it. */
function suppliersOf(content: Registries<Sections>): Map<string, Definition[]> {
  const suppliers = new Map<string, Definition[]>();
  const add = ({ section, id }: Definition, supplier: Definition): void => {
    const known = suppliers.get(`${section}/${id}`) ?? [];
    known.push(supplier);
    suppliers.set(`${section}/${id}`, known);
  };
  const { items, enemies } = content;
  for (const [user, effect] of allEffects(content))
    for (const named of definitionsIn(effect)) if (named.section !== 'elements') add(named, user);
  for (const item of items.all) if (item.kind === 'potion' && item.level) add(item, item);
  for (const enemy of enemies.all) {
    add(enemy.element, enemy);
    for (const { item, dropRate } of enemy.loot) if (dropRate > 0) add(item, enemy);
  }
  return suppliers;
}

/** Whether a supplier is the asker itself, or a quest that comes after it. */
function waitsFor(supplier: Definition, asker: Definition): boolean {
  // A set goes on to what is added to it, and ends a circle.
  const chain = new Set<Definition & { after?: Definition }>([supplier]);
  for (const { after } of chain) if (after) chain.add(after);
  return chain.has(asker);
}

const SUPPLIED: Partial<
  Record<Goal['kind'], readonly [section: string, lack: string, fix: string]>
> = {
  collect: [
    'items',
    'nothing before it gives',
    'Make it loot, or the reward of something earlier.',
  ],
  awaken: [
    'passives',
    'nothing before it awakens',
    'Add an "awaken" effect to the rewards of something earlier.',
  ],
  element: ['elements', 'no enemy has the element', 'Give it to an enemy.'],
};

/** Finds goals that cannot be met, and content that no hero can come to. */
export function findUnreachable(
  content: Registries<Sections>,
  { maxLevel }: Balance,
  placeOf: (definition: Definition) => Place,
): void {
  const suppliers = suppliersOf(content);
  const check = (asker: Definition, { kind, subject }: Omit<Goal, 'count'>, place: Place): void => {
    const [section, lack, fix] = SUPPLIED[kind] ?? [];
    if (section && !suppliers.get(`${section}/${subject}`)?.some((each) => !waitsFor(each, asker)))
      place.ineffective(`${asker.id} can never be completed: ${lack} ${subject}.`, fix);
  };
  for (const quest of content.quests.all)
    quest.goals.forEach((goal, index) => check(quest, goal, placeOf(quest).at('goals', index)));
  for (const realm of content.realms.all) {
    const place = placeOf(realm);
    realm.trials.forEach((goal, index) => check(realm, goal, place.at('trials', index)));
    if (realm.pill) check(realm, { kind: 'collect', subject: realm.pill.id }, place.at('pill'));
  }
  for (const enemy of isBasic(content) ? content.enemies.all : [])
    if (enemy.level > maxLevel)
      placeOf(enemy)
        .at('level')
        .ineffective(
          `${enemy.id} is never met at its level: the last level is ${maxLevel}.`,
          'Lower its level, or raise the last realm’s "lastLevel".',
        );
  for (const { all } of [content.quests, content.areas, content.dungeons])
    for (const each of all)
      if (each.level > maxLevel)
        placeOf(each)
          .at('level')
          .ineffective(
            `${each.id} is unreachable: the last level is ${maxLevel}.`,
            'Lower its level.',
          );
  for (const adventure of content.adventures.all)
    if (adventure.realms?.length === 0)
      placeOf(adventure)
        .at('realms')
        .ineffective(
          `${adventure.id} happens in no realm.`,
          'Name one, or remove "realms" for all.',
        );
}
