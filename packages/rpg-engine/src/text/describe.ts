import { localize, type Language, type Phrase, type Text } from '@game/kernel';
import { sentences, type Condition, type Hook, type Modifier } from '@game/kernel/engine';
import type { StatName } from '../battle/stats.ts';
import type {
  Content,
  Entry,
  PassiveDefinition,
  Sections,
  StatusDefinition,
} from '../content/definitions.ts';
import { isLoss, negated } from '../effects/amounts.ts';
import type { Stage } from '../effects/contract.ts';
import { branches } from '../effects/control-effects.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { Gear } from '../saga/progress.ts';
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
  const lowers = isLoss(add);
  const size = lowers ? negated(add) : add;
  const unit = of.id === 'defense' || of.id === 'speed' ? '' : '%';
  const slots = { stat, sign: lowers ? '−' : '+', by: words.amount(size, unit) };
  return provided(
    words.say({ en: '{stat} {sign}{by}', zh: '{stat}{sign}{by}' }, slots),
    when,
    words,
  );
}

function hookClause({ on, when, script }: Hook<Stage>, words: Writer): Phrase {
  const slots = { on: words.say(on.text), when: words.condition(when), so: words.effects(script) };
  if (when.length === 0) return words.say({ en: '{on}, {so}', zh: '{on}，{so}' }, slots);
  // The colon keeps an inner "otherwise" from being read as the hook's.
  return words.say(
    branches(script)
      ? { en: '{on}, if {when}: {so}', zh: '{on}，若{when}：{so}' }
      : { en: '{on}, if {when}, {so}', zh: '{on}，若{when}，{so}' },
    slots,
  );
}

function traitClauses(
  trait: PassiveDefinition & Partial<StatusDefinition>,
  words: Writer,
): Phrase[] {
  const clauses = [
    ...(trait.stuns ? [words.say({ en: 'the next turn is lost', zh: '失去下一次行动' })] : []),
    ...trait.modifiers.map((modifier) => modifierClause(modifier, words)),
    ...trait.hooks.map((hook) =>
      hookClause(hook, hook.on === TRIGGERS.hitTaken ? words.retorting() : words),
    ),
  ];
  return [
    ...(clauses.length > 0
      ? clauses
      : [words.say({ en: 'does nothing by itself', zh: '本身没有效果' })]),
    ...((trait.maxStacks ?? 1) > 1
      ? [words.say({ en: 'stacks up to {n}', zh: '最多叠加{n}层' }, { n: trait.maxStacks ?? 1 })]
      : []),
  ];
}

function percents(
  table: Readonly<Record<string, number>> = {},
  words: Writer,
  show: (n: number) => Text,
): Phrase[] {
  return words.book.content.elements.all.flatMap((element) => {
    const amount = Object.hasOwn(table, element.key) ? table[element.key] : undefined;
    return amount === undefined ? [] : [words.say(show(amount), { name: words.name(element) })];
  });
}

type Described = Omit<Sections, 'tales'>;

function signed(n: number): Text {
  const change = `${n < 0 ? '−' : '+'}${Math.abs(n)}%`;
  return { en: `{name} damage ${change}`, zh: `{name}属性伤害${change}` };
}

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
    percents(words.book.balance.rules.elements[key], words, (n) => ({
      en: `damage ×${n} against {name}`,
      zh: `对{name}属性伤害×${n}`,
    })),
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
