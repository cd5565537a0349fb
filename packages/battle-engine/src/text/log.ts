import { joinPhrases, localize, say } from '@game/kernel';
import type { Explained, Language, Phrase, Slots, Text } from '@game/kernel';
import { sentences, subjectOf } from '@game/kernel/engine';
import { isLossModified, type Cause } from '../battle/events.ts';
import type { BattleView } from '../battle/view.ts';
import type { Content, Look } from '../content/definitions.ts';
import type { FighterId } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import type { RunEvent } from '../run/contract.ts';
import { PILE_WORDS } from './parties.ts';
import { HP_LOST, UNITS } from './units.ts';
import { nameOf } from './writer.ts';

/** The events whose line needs only who did it and what it is about. */
const PLAIN_LINES: Readonly<Partial<Record<RunEvent['type'], Text>>> = m.log.events;

const SUBJECTS = {
  card: 'cards',
  status: 'statuses',
  relic: 'relics',
  potion: 'potions',
  enemy: 'enemies',
  token: 'tokens',
  variable: 'variables',
};

const NAMED = [
  'cards',
  'statuses',
  'relics',
  'potions',
  'enemies',
  'difficulties',
  'rooms',
  'events',
  'tokens',
  'variables',
] as const;

/** The definition that an event, a modifier step or a term of rules text names. */
export function lookUp(
  content: Content,
  { section, id }: Cause,
): ReturnType<Content[(typeof NAMED)[number]]['find']> {
  const known = NAMED.find((each) => each === section);
  return known && content[known].find(id);
}

/** A definition's name, which a screen can explain. */
export function termOf(content: Content, term: Cause | undefined, language: Language): Phrase {
  const found = term && lookUp(content, term);
  return found ? [{ text: nameOf(found, language), term }] : [];
}

/** An enemy's name, numbered if it has a twin in the battle. */
export function enemyName(
  content: Content,
  { enemies }: BattleView,
  index: number,
  language: Language,
): string {
  const id = enemies[index]?.id;
  const look: Look | undefined = id && content.enemies.find(id);
  const name = look ? nameOf(look, language) : localize(m.log.dummy, language);
  const twins = enemies.flatMap((enemy, at) => (enemy.id === id ? [at] : []));
  return twins.length > 1 ? `${name} ${twins.indexOf(index) + 1}` : name;
}

/** What Block and modifiers made of a hit, where that is not all of its damage. */
function hitBreakdown(event: RunEvent & { type: 'damaged' }, language: Language): Phrase {
  const { blocked, lost } = event;
  const parts = joinPhrases(
    [
      blocked > 0 ? say(m.log.blocked, language, { blocked }) : [],
      isLossModified(event) ? say(HP_LOST, language, { lost }) : [],
    ],
    localize(m.log.comma, language),
  );
  return parts.length > 0 ? say(m.log.parts, language, { parts }) : [];
}

/** One line for a log, or nothing for an event too small to tell. `view` supplies the enemies' names. */
export function describeEvent(
  event: RunEvent,
  content: Content,
  view: BattleView,
  language: Language,
): Phrase {
  const fighter = (id: FighterId): Slots =>
    id === 'player'
      ? { who: localize(m.common.you, language), person: 'you' }
      : { who: enemyName(content, view, id, language), person: 'enemy' };
  const from = (cause: Cause | undefined): Phrase =>
    cause &&
    ['statuses', 'relics', 'potions', 'difficulties', 'tokens', 'variables'].includes(cause.section)
      ? say(m.log.from, language, { cause: termOf(content, cause, language) })
      : [];
  const line = (template: Text, slots?: Slots): Phrase => {
    const about = {
      name: termOf(content, subjectOf(event, SUBJECTS), language),
      ...('who' in event && fighter(event.who)),
      ...('cause' in event && { from: from(event.cause) }),
    };
    return sentences([say(template, language, { ...about, ...slots })], language);
  };
  const explained = (number: Explained): Phrase => [{ text: String(number.total), number }];

  switch (event.type) {
    case 'turnStarted':
      return event.who === 'player' ? line(m.log.turn, { turn: event.turn }) : [];
    case 'cardAdded':
      return line(m.log.cardAdded, { pile: localize(PILE_WORDS[event.to], language) });
    case 'cardMoved':
      return event.to === 'exhaust' ? line(m.log.cardExhausted) : [];
    case 'cardChanged':
      return line(m.log.cardChanged, { cost: event.cost });
    case 'moveStarted': {
      const moves = content.enemies.find(view.enemies[event.who]?.id ?? '')?.moves;
      const move = moves?.find(({ id }) => id === event.move);
      return move ? line(m.log.uses, { move: localize(move.name, language) }) : [];
    }
    case 'damaged':
      return line(m.log.takesDamage, {
        n: explained(event.damage),
        blocked: hitBreakdown(event, language),
      });
    case 'hpLost':
      return line(m.log.losesHp, { n: event.amount });
    case 'healed':
      return line(m.log.heals, { n: event.amount });
    case 'blockGained':
      return line(m.log.gainsBlock, { n: explained(event.amount) });
    case 'statusChanged':
      if (event.decayed || event.change === 0) return [];
      return line(event.change > 0 ? m.log.gainsStatus : m.log.losesStatus, {
        n: Math.abs(event.change),
      });
    case 'variableChanged':
      return line(event.change > 0 ? m.log.gainsStatus : m.log.losesStatus, {
        n: Math.abs(event.change),
      });
    case 'energyGained':
      return line(event.amount > 0 ? m.log.youGainEnergy : m.log.youLoseEnergy, {
        n: Math.abs(event.amount),
      });
    case 'goldChanged':
    case 'maxHpChanged': {
      const { counted } = event.type === 'goldChanged' ? UNITS.gold : UNITS.maxHp;
      const what = say(counted, language, { n: Math.abs(event.change) });
      return line(event.change > 0 ? m.log.youGain : m.log.youLose, { what });
    }
    case 'actBegan':
      return line('{name}', { name: localize(content.acts.get(event.act).name, language) });
    case 'roomEntered': {
      const name = localize(content.rooms.get(event.room).name, language);
      return line(m.log.floor, { floor: event.floor, name });
    }
    default: {
      const template = PLAIN_LINES[event.type];
      return template ? line(template) : [];
    }
  }
}
