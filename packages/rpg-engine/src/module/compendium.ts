import { joinPhrases, localize, plainText } from '@game/kernel';
import type { Compendium, CompendiumEntry, Language, Phrase, Text } from '@game/kernel';
import { sayPlain } from '@game/kernel/engine';
import type { Entry, QuestDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { describe } from '../text/describe.ts';
import { GLOSSARY } from '../text/glossary.ts';
import { describeGoal } from '../text/journal.ts';
import type { Rulebook } from '../text/writer.ts';
import { featuresOf } from '../content/features.ts';

const STATS = ['maxHp', 'maxMp', 'attack', 'defense', 'speed'] as const;

const SECTIONS = m.compendium.sections;

const ITEM_KINDS = m.compendium.itemKinds;
const LEVEL = m.common.lvN;
const REALM = m.compendium.realm;
const FOES = m.compendium.foes;
const REWARDS = m.compendium.rewards;

type Line = readonly [title: Text, text: Phrase];

/** Every definition that has a name. What an adventure's choices bring is for the player to find. */
function entriesOf(book: Rulebook, language: Language): CompendiumEntry[] {
  const { content, balance } = book;
  const comma = localize(m.common.comma, language);
  const tag = (template: Text, n: Text | number | undefined): string =>
    n ? sayPlain(template, language, { n: typeof n === 'number' ? n : localize(n, language) }) : '';
  const realmTag = (name: Text | undefined): Text | undefined =>
    featuresOf(book).basic ? name : tag(REALM, name);
  const terms = (named: readonly Entry[]): Phrase =>
    joinPhrases(
      [...new Set(named)].map(({ section, id, name }) => [
        { text: localize(name, language), term: { section, id } },
      ]),
      comma,
    );
  const goals = (all: QuestDefinition['goals']): Phrase =>
    joinPhrases(
      all.map((goal) => [
        ...describeGoal(book, goal, language),
        { text: goal.count > 1 ? ` (${goal.count})` : '' },
      ]),
      comma,
    );
  const rules = (entry: Entry, title: Text = ''): Line => [title, describe(book, entry, language)];
  const page = (
    entry: Entry,
    kinds: readonly (Text | undefined)[],
    written: readonly Line[] = [rules(entry)],
    section = entry.section,
  ): CompendiumEntry => ({
    section,
    definition: entry,
    tags: kinds,
    lines: written.flatMap(([title, text]) => (plainText(text) ? [{ title, text }] : [])),
  });
  const byLevel = <T extends { readonly level?: number }>(all: readonly T[]): T[] =>
    all.toSorted(
      (a, b) => (a.level ?? Number.MAX_SAFE_INTEGER) - (b.level ?? Number.MAX_SAFE_INTEGER),
    );
  const { elements, weathers, timesOfDay, seasons } = content;
  return [
    ...byLevel(content.enemies.all).map((enemy) =>
      page(
        enemy,
        [tag(LEVEL, enemy.level), balance.rules.enemyTypes[enemy.type]?.name, enemy.element.name],
        [
          [SECTIONS.skills, terms([...enemy.passives, ...enemy.skills.map(({ skill }) => skill)])],
          [m.compendium.drops, terms(enemy.loot.map(({ item }) => item))],
        ],
      ),
    ),
    ...byLevel(content.skills.all).map((skill) =>
      page(skill, [
        tag(LEVEL, skill.level),
        skill.element.name,
        tag(m.compendium.cooldownN, skill.cooldown),
      ]),
    ),
    ...content.equipment.all.map((piece) => {
      const raised = STATS.filter((stat) => (piece.stats[stat] ?? 0) > 0).map((stat) => [
        { text: localize(GLOSSARY[stat].name, language), term: { section: 'keywords', id: stat } },
      ]);
      return page(
        piece,
        [GLOSSARY[piece.slot].name, realmTag(piece.realm.name)],
        [
          [m.compendium.raises, joinPhrases(raised, comma)],
          rules(piece),
          ...piece.tempers.map(({ plus, perk }): Line => [`+${plus}`, terms([perk])]),
        ],
      );
    }),
    ...content.items.all.map((item) =>
      page(item, [ITEM_KINDS[item.kind], realmTag(item.realm?.name)]),
    ),
    ...[...content.statuses.all, ...content.passives.all].map((trait) => page(trait, [])),
    ...content.allies.all.map((ally) => page(ally, [ally.role, ally.element.name])),
    ...content.variables.all.filter(({ show }) => show).map((variable) => page(variable, [])),
    ...content.realms.all.map((realm) =>
      page(
        realm,
        [realm.town],
        [
          [m.compendium.twists, terms(realm.twists.map(({ passive }) => passive))],
          [m.compendium.trials, goals(realm.trials)],
        ],
      ),
    ),
    ...byLevel([...content.areas.all, ...content.dungeons.all]).map((place) =>
      'rooms' in place
        ? page(
            place,
            [tag(LEVEL, place.level), m.compendium.dungeon],
            [[FOES, terms(place.rooms.flat())], rules(place, REWARDS)],
            'places',
          )
        : page(
            place,
            [tag(LEVEL, place.level)],
            [[FOES, terms(place.enemies.concat(place.lair ?? []))]],
            'places',
          ),
    ),
    ...byLevel(content.quests.all).map((quest) =>
      page(quest, [tag(LEVEL, quest.level)], [['', goals(quest.goals)], rules(quest, REWARDS)]),
    ),
    ...content.adventures.all.map((adventure) =>
      page(
        adventure,
        adventure.town
          ? [adventure.town.town]
          : (adventure.realms?.map(({ name }) => realmTag(name)) ?? []),
      ),
    ),
    ...[elements, weathers, timesOfDay, seasons].flatMap(({ all }) =>
      all.length > 1 ? all.map((term) => page(term, [], undefined, 'nature')) : [],
    ),
  ];
}

export function compendiumOf(book: Rulebook, language: Language): Compendium {
  const { tower, stones } = featuresOf(book);
  const glossary = Object.values(GLOSSARY)
    .filter((term) => (tower || term !== GLOSSARY.tower) && (stones || term !== GLOSSARY.stones))
    .map(({ name, meaning }) => ({ name, text: meaning }));
  const entries = entriesOf(book, language);
  const used = Object.entries({ ...SECTIONS, ...m.compendium.rareSections }).filter(([id]) =>
    entries.some(({ section }) => section === id),
  );
  return { sections: Object.fromEntries(used), entries, glossary };
}
