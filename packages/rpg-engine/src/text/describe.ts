import { localize, type Language, type Phrase, type Text } from '@game/kernel';
import { asLoss, sentences, type Modifier } from '@game/kernel/engine';
import type {
  Content,
  Entry,
  PassiveDefinition,
  Sections,
  StatusDefinition,
} from '../content/definitions.ts';
import type { StatName } from '../content/fields.ts';
import { m } from '../messages/index.ts';
import type { Gear } from '../saga/progress.ts';
import { GLOSSARY } from './glossary.ts';
import { Writer, type Rulebook } from './writer.ts';

function changeClause({ of, add, multiply = 1 }: Modifier, words: Writer): Phrase {
  const name = localize(GLOSSARY[of.id as StatName].name, words.language).toLowerCase();
  const stat = [{ text: name, term: { section: 'keywords', id: of.id } }];
  const loss = add && asLoss(add);
  const unit = of.id === 'defense' || of.id === 'speed' ? '' : '%';
  const change = add
    ? { sign: loss ? '−' : '+', by: words.amount(loss ?? add, unit) }
    : { sign: '×', by: multiply };
  return words.say(m.describe.statChange, { stat, ...change });
}

function traitClauses(
  trait: PassiveDefinition & Partial<StatusDefinition>,
  words: Writer,
): Phrase[] {
  const clauses = [
    ...(trait.stuns ? [words.say(m.describe.nextTurnLost)] : []),
    ...trait.modifiers.map((modifier) =>
      words.provided(changeClause(modifier, words), modifier.when),
    ),
    ...trait.hooks.map(({ on, when, script }) =>
      words.inHook(on.id).hook(words.say(on.text), when, script),
    ),
  ];
  return [
    ...(clauses.length > 0 ? clauses : [words.say(m.describe.doesNothing)]),
    ...((trait.maxStacks ?? 1) > 1
      ? [words.say(m.describe.stacksUpTo, { n: trait.maxStacks ?? 1 })]
      : []),
  ];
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
  skills: ({ effects, quick }, words) => [
    ...words.clauses(effects),
    ...(quick ? [words.say(m.describe.goesFirst)] : []),
  ],
  items: ({ effects }, words) => (effects ? words.clauses(effects) : []),
  equipment: ({ perk }, words) => (perk ? traitClauses(perk, words) : []),
  quests: ({ rewards }, words) => [words.effects(rewards)],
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
  return words.say(m.describe.gear, {
    name: words.name(book.content.equipment.get(equipment)),
    plus: plus > 0 ? ` +${plus}` : '',
    quality: words.quality(quality),
  });
}
