import { localize, type Language, type Phrase, type Text } from '@game/kernel';
import type { Goal } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Lead } from '../view/leads.ts';
import type { WorldView } from '../view/world.ts';
import { definitionOf, describeGear } from './describe.ts';
import { GLOSSARY } from './glossary.ts';
import { Writer, type Rulebook } from './writer.ts';
import { isBasic } from '../content/basic/rules.ts';

/** By kind, or for a `deed` by its subject. */
const GOALS: Readonly<Record<string, Text>> = m.journal.goals;

/** The section of the definition that a kind of goal names. */
const SUBJECTS: Readonly<Partial<Record<Goal['kind'], string>>> = {
  defeat: 'enemies',
  element: 'elements',
  explore: 'areas',
  clear: 'dungeons',
  collect: 'items',
  awaken: 'passives',
};

/** Without its count, which a screen shows beside it. */
export function describeGoal(book: Rulebook, { kind, subject }: Goal, language: Language): Phrase {
  const words = new Writer(book, language);
  const template = GOALS[kind === 'deed' ? subject : kind] ?? '';
  const named = definitionOf(book.content, { section: SUBJECTS[kind] ?? '', id: subject });
  return words.say(template, { name: named ? words.name(named) : subject });
}

/** The name of what `travel` calls `to`. `realm` is the hero's, whose town it would be. */
export function placeName({ content }: Rulebook, to: string, realm: string): Text {
  if (to === 'town') return content.realms.get(realm).town;
  return (content.areas.find(to) ?? content.dungeons.find(to) ?? GLOSSARY.tower).name;
}

const LEADS: Readonly<Record<Lead['reason'], Text>> = m.journal.leads;
const BASIC_LEADS: Partial<typeof LEADS> = m.journal.basicLeads;

export function describeLead(
  book: Rulebook,
  { reason, to, quest, goal }: Lead,
  realm: string,
  language: Language,
): Phrase {
  const words = new Writer(book, language);
  const lead = words.say((isBasic(book.content) && BASIC_LEADS[reason]) || LEADS[reason], {
    place: to === undefined ? '' : localize(placeName(book, to, realm), language),
    quest: quest === undefined ? '' : localize(book.content.quests.get(quest).name, language),
    goal: goal ? describeGoal(book, goal, language) : '',
    have: goal?.have ?? 0,
    count: goal?.count ?? 0,
  });
  const n = goal?.way?.goldShort;
  return n === undefined ? lead : words.say(m.journal.earnMoreGold, { lead, n });
}

/** A lead's or a goal's step in town, with what it costs. Nothing for other actions. */
export function describeDeal(
  book: Rulebook,
  { worn, bag, shop }: WorldView,
  action: SagaAction,
  language: Language,
): Phrase | undefined {
  const words = new Writer(book, language);
  const { items, enemies } = book.content;
  const buying = m.journal.buyForGold;
  if (action.type === 'enhance' || action.type === 'buyGear') {
    const gear = [...worn, ...bag, ...shop.gear].find(({ uid }) => uid === action.uid);
    if (!gear) return undefined;
    const name = describeGear(book, gear, language);
    return action.type === 'buyGear'
      ? words.say(buying, { name, price: gear.price })
      : words.say(m.journal.enhanceForGold, { name, price: gear.enhancementPrice ?? 0 });
  }
  if (action.type === 'buy' || action.type === 'sell') {
    const price = shop.potions.find(({ id }) => id === action.item)?.price ?? 0;
    return words.say(action.type === 'buy' ? buying : m.journal.sellMakeRoom, {
      name: words.name(items.get(action.item)),
      price,
    });
  }
  if (action.type !== 'takeBounty') return undefined;
  return words.say(m.journal.takeBounty, { name: words.name(enemies.get(action.enemy)) });
}
