import { joinPhrases, type Badge, type Language, type Phrase, type Text } from '@game/kernel';
import {
  describeBadge as describeRules,
  describeCosts,
  describeTags,
  sentences,
} from '@game/kernel/engine';
import type {
  Content,
  Entry,
  PassiveDefinition,
  Sections,
  StatusDefinition,
} from '../content/definitions.ts';
import { definitionsIn, effectsIn } from '../content/walk.ts';
import { m } from '../messages/index.ts';
import type { Gear } from '../saga/progress.ts';
import { Writer, type Rulebook } from './writer.ts';

function traitClauses(
  trait: PassiveDefinition & Partial<StatusDefinition>,
  words: Writer,
): Phrase[] {
  const clauses = [
    ...(trait.stuns ? [words.say(m.describe.nextTurnLost)] : []),
    ...trait.skills.map((skill) => words.say(m.describe.lends, { name: words.name(skill) })),
    ...(trait.attack
      ? [
          words.say(m.describe.attacksWith, {
            name: words.name(trait.attack),
            does: new Writer(words.book, words.language, undefined, trait.attack.element).effects(
              trait.attack.effects,
            ),
          }),
        ]
      : []),
    ...trait.modifiers.map((modifier) => words.modifierText(modifier)),
    ...trait.hooks.map((hook) => words.hookText(hook)),
    ...(trait.innate && !trait.lingers ? [words.say(m.describe.innate)] : []),
    ...(trait.lingers ? [words.say(m.describe.lingers)] : []),
  ].filter((clause) => clause.length > 0);
  return [
    ...(clauses.length > 0 ? clauses : [words.say(m.describe.doesNothing)]),
    ...((trait.maxStacks ?? 1) > 1
      ? [words.say(m.describe.stacksUpTo, { n: trait.maxStacks ?? 1 })]
      : []),
  ];
}

function sayNames(template: Text, named: readonly Entry[], words: Writer): Phrase {
  const names = [...new Set(named)].map((each) => words.name(each));
  return names.length > 0 ? words.say(template, { name: words.join(names, m.common.comma) }) : [];
}

function byElement(
  table: Readonly<Record<string, number>> = {},
  words: Writer,
  template: Text,
): Phrase[] {
  return words.book.content.elements.all.flatMap((element) => {
    const n = Object.hasOwn(table, element.key) ? table[element.key] : undefined;
    if (n === undefined) return [];
    const slots = { name: words.name(element), sign: n < 0 ? '−' : '+', n: Math.abs(n) };
    return [words.say(template, slots)];
  });
}

type Described = Omit<Sections, 'tales'>;

const DESCRIBERS: {
  readonly [K in keyof Described]?: (definition: Described[K], words: Writer) => Phrase[];
} = {
  statuses: traitClauses,
  passives: traitClauses,
  skills: ({ effects, priority, accuracy, costs, when }, words) =>
    [
      describeCosts(costs, words),
      when.length > 0 ? words.say(m.describe.onlyIf, { when: words.condition(when) }) : [],
      ...words.clauses(effects),
      priority === 0
        ? []
        : words.say(priority > 0 ? m.describe.goesSooner : m.describe.goesLater, {
            n: Math.abs(priority),
          }),
      accuracy === 100 ? [] : words.say(m.describe.accuracy, { n: accuracy }),
    ].filter((clause) => clause.length > 0),
  allies: (ally, words) =>
    [
      words.join(
        (['maxHp', 'attack', 'defense', 'speed'] as const).flatMap((stat) => {
          const [own, name] = [ally[stat], words.say(m.model.stats[stat])];
          return own ? [words.say(m.describe.hasStat, { stat: name, n: words.number(own) })] : [];
        }),
        m.common.comma,
      ),
      sayNames(m.describe.has, [...ally.passives, ...ally.skills.map(({ skill }) => skill)], words),
      ...(ally.bond ? traitClauses(ally.bond, words) : []),
      ...(ally.commanded ? [words.say(m.describe.commanded)] : []),
    ].filter((clause) => clause.length > 0),
  variables: ({ modifiers, hooks }, words) =>
    [
      ...modifiers.map((each) => words.modifierText(each)),
      ...hooks.map((each) => words.hookText(each)),
    ].filter((clause) => clause.length > 0),
  items: ({ effects }, words) => (effects ? words.clauses(effects) : []),
  equipment: ({ perk }, words) => (perk ? traitClauses(perk, words) : []),
  quests: (quest, words) => [
    words.effects(quest.rewards),
    ...words.book.content.allies.all
      .filter((ally) => ally.quest === quest)
      .map((ally) => words.say(m.describe.companionJoins, { name: words.name(ally) })),
  ],
  dungeons: ({ rewards }, words) => [words.effects(rewards)],
  elements: ({ key }, words) =>
    byElement(words.book.balance.rules.elements[key], words, m.describe.against),
  weathers: ({ key }, words) =>
    byElement(words.book.balance.rules.environment.weather[key], words, m.describe.favours),
  timesOfDay: ({ key }, words) =>
    byElement(words.book.balance.rules.environment.timeOfDay[key], words, m.describe.favours),
  seasons: ({ key }, words) =>
    byElement(words.book.balance.rules.environment.season[key], words, m.describe.favours),
};

/** The definition that a phrase's term or an event's source names. */
export function definitionOf(
  content: Content,
  { section, id }: { section: string; id: string },
): Entry | undefined {
  const registry = (
    content as unknown as Partial<Record<string, { find?(id: string): Entry | undefined }>>
  )[section];
  return registry?.find?.(id);
}

/** A definition's rules text; for a quest or dungeon, its rewards. `level` is what rewards count at, if not its own. */
export function describe(
  book: Rulebook,
  definition: Entry,
  language: Language,
  level?: number,
): Phrase {
  const own = definition as Partial<Sections['skills']>;
  const words = new Writer(
    book,
    language,
    level ?? own.level,
    definition.section === 'skills' ? own.element : undefined,
    undefined,
    (own.aim ?? 'foe') !== 'foe',
  );
  const describer = DESCRIBERS[definition.section as keyof Described] as
    ((entry: Entry, words: Writer) => Phrase[]) | undefined;
  return sentences(
    [...(describer?.(definition, words) ?? []), describeTags(definition, words)],
    language,
  );
}

/** The rules of a variable or a grant that a fighter's view shows. */
export function describeBadge(book: Rulebook, badge: Badge, language: Language): Phrase {
  return describeRules(badge, book.content, new Writer(book, language));
}

/** What a choice of a town's service brings, at a level. Nothing for a random event's, which is for the player to find. */
export function describeChoice(
  book: Rulebook,
  { adventure, option, level }: { adventure: string; option: number; level: number },
  language: Language,
): Phrase {
  const { town, choices } = book.content.adventures.get(adventure);
  const outcomes = (town && choices[option]?.outcomes) ?? [];
  const words = new Writer(book, language, level);
  const all = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  const clauses = outcomes.flatMap(({ weight, effects }) => {
    const what = words.effects(effects);
    const n = Math.round((100 * weight) / all);
    if (what.length === 0) return [];
    return [weight === all ? what : words.say(m.describe.withOdds, { n, what })];
  });
  // What it gives is new to the player, so it is explained in place.
  const gifts = new Set(effectsIn(outcomes).flatMap(definitionsIn));
  const notes = [...gifts].flatMap((gift) => {
    const rules = describe(book, gift as Entry, language, level);
    return rules.length > 0 && outcomes.length === 1 ? [rules] : [];
  });
  return joinPhrases([sentences(clauses, language), ...notes], ' ');
}

export function describeGear(
  book: Rulebook,
  { equipment, quality, plus }: Gear,
  language: Language,
): Phrase {
  const words = new Writer(book, language);
  return words.say(m.describe.gear, {
    name: words.name(book.content.equipment.get(equipment)),
    plus: plus > 0 ? ` +${plus}` : '',
    quality: words.quality(quality),
  });
}
