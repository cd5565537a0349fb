import {
  badgeNumber,
  localize,
  type Language,
  type Phrase,
  type Slots,
  type Text,
} from '@game/kernel';
import { subjectOf } from '@game/kernel/engine';
import type { Move } from '../battle/fighter.ts';
import type { Entry } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { SagaEvent } from '../saga/events.ts';
import { definitionOf, describeGear } from './describe.ts';
import { Writer, type Rulebook } from './writer.ts';
import { isBasic } from '../content/basic/rules.ts';

export const MOVE_NAMES = m.log.moveNames satisfies Readonly<Record<string, Text>>;

/** The skill or potion of a move, if it has one. */
export function definitionOfMove(
  { content }: Rulebook,
  { kind, id = '' }: Move,
): Entry | undefined {
  return kind === 'skill' ? content.skills.find(id) : content.items.find(id);
}

/** What a screen says when it ends idle play. */
export const IDLING_STOPPED = m.log.idlingStopped satisfies Text;

type Term = { readonly section: string; readonly id: string };

/** Turns events into lines. It learns who is in which slot from them, so give it all of them, in order. */
export class Chronicle {
  private readonly others = new Map<number, Term>();

  /** `present` are the enemies and allies of a battle that is under way already. */
  constructor(
    private readonly book: Rulebook,
    present: readonly {
      readonly slot: number;
      readonly enemy: string | undefined;
      readonly ally?: string;
    }[] = [],
  ) {
    for (const { slot, enemy, ally } of present) {
      if (enemy) this.others.set(slot, { section: 'enemies', id: enemy });
      if (ally) this.others.set(slot, { section: 'allies', id: ally });
    }
  }

  /** An event's line in any language, or nothing for one that is not worth a line. */
  note(event: SagaEvent): ((language: Language) => Phrase) | undefined {
    const { others } = this;
    if (event.type === 'battleBegan')
      event.enemies.forEach((id, index) => others.set(index + 1, { section: 'enemies', id }));
    if (event.type === 'summoned') others.set(event.who, { section: 'enemies', id: event.enemy });
    if (event.type === 'allyJoined') others.set(event.who, { section: 'allies', id: event.ally });
    const other = 'who' in event ? others.get(event.who) : undefined;
    const line = (language: Language): Phrase =>
      lineOf(new Writer(this.book, language), event, other);
    return line('en').length > 0 ? line : undefined;
  }
}

/** The events whose line needs only who did it, what it is about, and how many of that. */
const PLAIN_LINES: Readonly<Partial<Record<SagaEvent['type'], Text>>> = m.log.events;
const BASIC_LINES: typeof PLAIN_LINES = m.log.basicEvents;

const SUBJECTS = {
  element: 'elements',
  status: 'statuses',
  skill: 'skills',
  passive: 'passives',
  item: 'items',
  enemy: 'enemies',
  realm: 'realms',
  dungeon: 'dungeons',
  quest: 'quests',
  weather: 'weathers',
  ally: 'allies',
  variable: 'variables',
};

const times = (count: number): string => (count > 1 ? ` ×${count}` : '');

function lineOf(words: Writer, event: SagaEvent, other: Term | undefined): Phrase {
  const { book, language } = words;
  const { content } = book;
  const named = (term: Term): Phrase => {
    const definition = definitionOf(content, term);
    return definition ? words.name(definition) : [{ text: term.id }];
  };
  const subject = subjectOf(event, SUBJECTS);
  const name =
    'gear' in event ? describeGear(book, event.gear, language) : subject ? named(subject) : [];
  const n = 'count' in event ? times(event.count) : '';
  const who = other ? named(other) : words.say(m.log.you);
  const say = (template: Text, slots?: Slots): Phrase =>
    words.say(template, { who, person: other ? 'enemy' : 'you', name, n, ...slots });
  switch (event.type) {
    case 'battleBegan': {
      const names = event.enemies.map((id) => localize(content.enemies.get(id).name, language));
      return say(m.log.battle, { names: names.join(localize(m.common.comma, language)) });
    }
    case 'moved': {
      const used = definitionOfMove(book, event.move);
      if (used) return say(m.log.uses, { name: words.name(used) });
      if (event.move.kind === 'defend') return say(m.log.defends);
      return event.move.kind === 'attack' ? say(m.log.attacks) : [];
    }
    case 'hit':
      return say(event.damage.isCrit ? m.log.takesCrit : m.log.takesDamage, {
        n: event.damage.finalDamage,
      });
    case 'hpChanged': {
      const cause = event.source ? say(m.log.cause, { name: named(event.source) }) : [];
      return say(event.by > 0 ? m.log.heals : m.log.losesHp, { n: Math.abs(event.by), cause });
    }
    case 'statusChanged':
      return say(event.stacks > 0 ? m.log.gainsStatus : m.log.losesStatus, {
        n: times(event.stacks),
      });
    case 'variableChanged':
      if (!content.variables.get(event.variable).show) return [];
      return say(event.by > 0 ? m.log.gainsVariable : m.log.losesVariable, {
        n: badgeNumber(Math.abs(event.by)),
      });
    case 'battleEnded':
      return say(m.log.results[event.result], { rounds: event.rounds, grade: event.score.grade });
    case 'paid':
      return say(m.log.currencies[event.currency], {
        n: `${event.amount < 0 ? '−' : '+'}${Math.abs(event.amount)}`,
      });
    case 'itemSold':
    case 'gearSold':
      return say(event.overflow ? m.log.soldForRoom : m.log.youSell, {
        name: [...name, ...words.say(n)],
      });
    case 'companionEquipped':
      return say(m.log.putsOn, { who: named({ section: 'allies', id: event.ally }) });
    case 'levelGained':
      return say(m.log.youReachLevel, { n: event.level });
    case 'questDone': {
      const { ending } = content.quests.get(event.quest);
      const done = say(m.log.questDone);
      return ending ? say(m.log.doneEnding, { done, ending: words.plain(ending) }) : done;
    }
    case 'lairFound': {
      const id = content.areas.get(event.area).lair?.id ?? '';
      return say(m.log.youFindLair, { name: named({ section: 'enemies', id }) });
    }
    case 'adventureEnded': {
      const { choices } = content.adventures.get(event.adventure);
      return words.plain(choices[event.choice]?.outcomes[event.outcome]?.text ?? '');
    }
    case 'floorCleared':
      return say(m.log.floorIsCleared, { n: event.floor });
    default:
      return say(((isBasic(content) && BASIC_LINES[event.type]) || PLAIN_LINES[event.type]) ?? '');
  }
}
