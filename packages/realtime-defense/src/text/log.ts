import { localize, say, type Language, type Phrase, type Text } from '@game/kernel';
import { subjectOf } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { DefenseEvent } from '../run/events.ts';
import { numbersIn } from './numbers.ts';

/** The events that are left out come too often to tell. A line's slots are its event's fields. */
const LINES: Readonly<Partial<Record<DefenseEvent['type'], Text>>> = m.log.events;

const SUBJECTS = { enemy: 'enemies', bonus: 'bonuses', item: 'items', weapon: 'weapons' } as const;

export function isNotable(event: DefenseEvent): boolean {
  return event.type === 'killed' ? event.chest : event.type in LINES;
}

/** One line of the log, or nothing for an event that is not notable. */
export function describeEvent(event: DefenseEvent, content: Content, language: Language): Phrase {
  if (!isNotable(event)) return [];
  const subject = subjectOf(event, SUBJECTS);
  const { name = m.log.aBolt } = (subject && content[subject.section].find(subject.id)) ?? {};
  return say(LINES[event.type] ?? '', language, {
    ...(event as object),
    name: localize(name, language),
    ...(event.type === 'lineHit' && {
      lane: event.lane + 1,
      damage: numbersIn(language).formatNumber(event.damage),
    }),
    ...(event.type === 'phaseChanged' && { phase: event.phase + 1 }),
  });
}
