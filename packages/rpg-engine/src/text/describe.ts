import {
  localize,
  sentences,
  type Condition,
  type Language,
  type Modifier,
  type Phrase,
  type Text,
} from '@game/kernel';
import type { StatName } from '../battle/stats.ts';
import type {
  Content,
  Entry,
  Goal,
  PassiveDefinition,
  Sections,
  StatusDefinition,
} from '../content/definitions.ts';
import type { Stage } from '../effects/contract.ts';
import type { Gear } from '../saga/progress.ts';
import type { Lead } from '../view/leads.ts';
import { GLOSSARY } from './glossary.ts';
import { Writer, type Rulebook } from './writer.ts';

function provided(clause: Phrase, when: Condition<Stage>, words: Writer): Phrase {
  if (when.length === 0) return clause;
  return words.say(
    { en: '{clause} if {when}', zh: '若{when}，{clause}' },
    { clause, when: words.condition(when) },
  );
}

function modifierClause({ of, add, multiply, when }: Modifier<Stage>, words: Writer): Phrase {
  const name = localize(GLOSSARY[of.id as StatName].name, words.language).toLowerCase();
  const stat = [{ text: name, term: { section: 'keywords', id: of.id } }];
  if (!add)
    return provided(
      words.say({ en: '{stat} ×{by}', zh: '{stat}×{by}' }, { stat, by: multiply ?? 1 }),
      when,
      words,
    );
  const lowers = add.value ? add.plus === 0 && add.times < 0 : add.plus < 0;
  const size = lowers ? { ...add, times: -add.times, plus: 0 - add.plus } : add;
  const flat = (of.id === 'defense' || of.id === 'speed') && !add.value;
  const slots = { stat, sign: lowers ? '−' : '+', by: flat ? size.plus : words.percent(size) };
  return provided(
    words.say({ en: '{stat} {sign}{by}', zh: '{stat}{sign}{by}' }, slots),
    when,
    words,
  );
}

function traitClauses(
  trait: PassiveDefinition & Partial<StatusDefinition>,
  words: Writer,
): Phrase[] {
  return [
    ...(trait.stuns ? [words.say({ en: 'the next turn is lost', zh: '失去下一次行动' })] : []),
    ...trait.modifiers.map((modifier) => modifierClause(modifier, words)),
    ...trait.hooks.map(({ on, when, script }) =>
      words.say(
        when.length === 0
          ? { en: '{on}, {so}', zh: '{on}，{so}' }
          : { en: '{on}, if {when}, {so}', zh: '{on}，若{when}，{so}' },
        {
          on: words.say(on.text),
          when: words.condition(when),
          so: words.effects(script),
        },
      ),
    ),
    ...((trait.maxStacks ?? 1) > 1
      ? [words.say({ en: 'stacks up to {n}', zh: '最多叠加{n}层' }, { n: trait.maxStacks ?? 1 })]
      : []),
  ];
}

function percents(
  table: Readonly<Record<string, number>> = {},
  words: Writer,
  show: (n: number) => string,
): Phrase[] {
  return words.book.content.elements.all.flatMap((element) => {
    const amount = Object.hasOwn(table, element.key) ? table[element.key] : undefined;
    return amount === undefined ? [] : [words.say(show(amount), { name: words.name(element) })];
  });
}

type Described = Omit<Sections, 'tales'>;

const signed = (n: number): string => `{name} ${n < 0 ? '−' : '+'}${Math.abs(n)}%`;

const DESCRIBERS: {
  readonly [K in keyof Described]?: (definition: Described[K], words: Writer) => Phrase[];
} = {
  statuses: traitClauses,
  passives: traitClauses,
  skills: ({ effects, quick }, words) => [
    ...words.clauses(effects),
    ...(quick ? [words.say({ en: 'goes first', zh: '必定先手' })] : []),
  ],
  items: ({ effects }, words) => (effects ? words.clauses(effects) : []),
  equipment: ({ perk }, words) => (perk ? traitClauses(perk, words) : []),
  quests: ({ rewards }, words) => [words.effects(rewards)],
  dungeons: ({ rewards }, words) => [words.effects(rewards)],
  elements: ({ key }, words) =>
    percents(words.book.balance.rules.elements[key], words, (n) =>
      localize({ en: `×${n} against {name}`, zh: `对{name}属性×${n}` }, words.language),
    ),
  weathers: ({ key }, words) =>
    percents(words.book.balance.rules.environment.weather[key], words, signed),
  timesOfDay: ({ key }, words) =>
    percents(words.book.balance.rules.environment.timeOfDay[key], words, signed),
  seasons: ({ key }, words) =>
    percents(words.book.balance.rules.environment.season[key], words, signed),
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
  );
  const describer = DESCRIBERS[definition.section as keyof Described] as
    ((entry: Entry, words: Writer) => Phrase[]) | undefined;
  return sentences(describer?.(definition, words) ?? [], language);
}

export function describeGear(
  book: Rulebook,
  { equipment, quality, plus }: Gear,
  language: Language,
): Phrase {
  const words = new Writer(book, language);
  return words.say(
    { en: '{name}{plus} ({quality})', zh: '{name}{plus}（{quality}）' },
    {
      name: words.name(book.content.equipment.get(equipment)),
      plus: plus > 0 ? ` +${plus}` : '',
      quality: words.quality(quality),
    },
  );
}

const GOALS: Readonly<Record<string, readonly [Text, section?: string]>> = {
  defeat: [{ en: 'Defeat {name}', zh: '击败{name}' }, 'enemies'],
  element: [{ en: 'Defeat {name} enemies', zh: '击败{name}属性敌人' }, 'elements'],
  grade: [{ en: 'Win with grade {name} or better', zh: '以{name}或更高评价获胜' }],
  explore: [{ en: 'Explore {name}', zh: '探索{name}' }, 'areas'],
  clear: [{ en: 'Clear {name}', zh: '通关{name}' }, 'dungeons'],
  collect: [{ en: 'Find {name}', zh: '收集{name}' }, 'items'],
  awaken: [{ en: 'Awaken {name}', zh: '觉醒{name}' }, 'passives'],
  floor: [{ en: 'Climb the Trial Tower', zh: '攀登试炼塔' }],
  enhance: [{ en: 'Enhance equipment', zh: '强化装备' }],
  adventure: [{ en: 'Have adventures while exploring', zh: '在探索中经历奇遇' }],
  bounty: [{ en: 'Complete bounties', zh: '完成悬赏' }],
};

/** Without its count, which a screen shows beside it. */
export function describeGoal(book: Rulebook, { kind, subject }: Goal, language: Language): Phrase {
  const words = new Writer(book, language);
  const [template = '', section = ''] = GOALS[kind === 'deed' ? subject : kind] ?? [];
  const named = definitionOf(book.content, { section, id: subject });
  return words.say(template, { name: named ? words.name(named) : subject });
}

/** The name of what `travel` calls `to`. `realm` is the hero's, whose town it would be. */
export function placeName({ content }: Rulebook, to: string, realm: string): Text {
  if (to === 'town') return content.realms.get(realm).town;
  return (content.areas.find(to) ?? content.dungeons.find(to) ?? GLOSSARY.tower).name;
}

const LEADS: Readonly<Record<Lead['reason'], Text>> = {
  breakThrough: { en: 'You are ready to break through', zh: '万事俱备，可以突破了' },
  rest: { en: 'Rest in {place}', zh: '回{place}休息' },
  newQuest: { en: 'Take the quest “{quest}” in {place}', zh: '在{place}接取任务「{quest}」' },
  quest: {
    en: '{goal} ({have}/{count}) for “{quest}”',
    zh: '为「{quest}」{goal}（{have}/{count}）',
  },
  trial: { en: '{goal} ({have}/{count}) to break through', zh: '为突破{goal}（{have}/{count}）' },
  stones: { en: 'Win spirit stones in {place}', zh: '去{place}赢取灵石' },
  bounty: { en: '{goal} ({have}/{count}) for the bounty', zh: '为悬赏{goal}（{have}/{count}）' },
  train: { en: 'Train in {place}', zh: '去{place}历练' },
};

export function describeLead(
  book: Rulebook,
  { reason, to, quest, goal }: Lead,
  realm: string,
  language: Language,
): Phrase {
  return new Writer(book, language).say(LEADS[reason], {
    place: to === undefined ? '' : localize(placeName(book, to, realm), language),
    quest: quest === undefined ? '' : localize(book.content.quests.get(quest).name, language),
    goal: goal ? describeGoal(book, goal, language) : '',
    have: goal?.have ?? 0,
    count: goal?.count ?? 0,
  });
}
