import { joinPhrases, localize, say } from '@game/kernel';
import type { Language, Phrase, Slots, Text } from '@game/kernel';
import { sentences } from '@game/kernel/engine';
import { isLossModified, type Cause } from '../battle/events.ts';
import type { BattleView } from '../battle/view.ts';
import type { Content, Look } from '../content/definitions.ts';
import type { FighterId } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import type { RunEvent } from '../run/contract.ts';
import { PILE_WORDS } from './parties.ts';
import { HP_LOST, UNITS } from './units.ts';
import { nameOf } from './writer.ts';

const BELONGINGS = {
  potionUsed: m.log.youDrink,
  potionGained: m.log.get,
  potionLost: m.log.lose,
  relicGained: m.log.get,
  relicLost: m.log.lose,
  cardGained: m.log.joinsYourDeck,
  cardRemoved: m.log.leavesYourDeck,
  cardUpgraded: m.log.isUpgraded,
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
] as const;

/** The definition that an event, a modifier step or a term of rules text names. */
export function lookUp(
  content: Content,
  { section, id }: Cause,
): ReturnType<Content[(typeof NAMED)[number]]['find']> {
  const known = NAMED.find((each) => each === section);
  return known && content[known].find(id);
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
function fateOfHit(event: RunEvent & { type: 'damaged' }, language: Language): Phrase {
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
  const line = (template: Text, slots: Slots = {}): Phrase =>
    sentences([say(template, language, slots)], language);
  const named = (term: Cause | undefined): Phrase => {
    const found = term && lookUp(content, term);
    return found ? [{ text: nameOf(found, language), term }] : [];
  };
  const card = (id: string): Phrase => named({ section: 'cards', id });
  const fighter = (id: FighterId): Slots =>
    id === 'player'
      ? { who: localize(m.common.you, language), person: 'you' }
      : { who: enemyName(content, view, id, language), person: 'enemy' };
  const from = (cause: Cause | undefined): Phrase =>
    cause && ['statuses', 'relics', 'potions', 'difficulties'].includes(cause.section)
      ? say(m.log.from, language, { cause: named(cause) })
      : [];

  switch (event.type) {
    case 'turnStarted':
      return event.who === 'player' ? line(m.log.turn, { turn: event.turn }) : [];
    case 'cardPlayed':
      return line(m.log.youPlay, { card: card(event.card) });
    case 'cardAdded':
      return line(m.log.isAddedTo, {
        card: card(event.card),
        pile: localize(PILE_WORDS[event.to], language),
      });
    case 'cardMoved':
      return event.to === 'exhaust' ? line(m.log.isExhausted, { card: card(event.card) }) : [];
    case 'cardChanged':
      return line(m.log.cardNowAt, { card: card(event.card), cost: event.cost });
    case 'shuffled':
      return line(m.log.shuffled);
    case 'moveStarted': {
      const moves = content.enemies.find(view.enemies[event.who]?.id ?? '')?.moves;
      const move = moves?.find(({ id }) => id === event.move);
      return move
        ? line(m.log.uses, { ...fighter(event.who), move: localize(move.name, language) })
        : [];
    }
    case 'damaged':
      return line(m.log.takesDamage, {
        ...fighter(event.who),
        n: [{ text: String(event.damage.total), number: event.damage }],
        from: from(event.cause),
        blocked: fateOfHit(event, language),
      });
    case 'hpLost':
      return line(m.log.losesHp, {
        ...fighter(event.who),
        n: event.amount,
        from: from(event.cause),
      });
    case 'healed':
      return line(m.log.heals, {
        ...fighter(event.who),
        n: event.amount,
        from: from(event.cause),
      });
    case 'blockGained':
      return line(m.log.gainsBlock, {
        ...fighter(event.who),
        n: [{ text: String(event.amount.total), number: event.amount }],
        from: from(event.cause),
      });
    case 'statusChanged':
      if (event.decayed || event.change === 0) return [];
      return line(event.change > 0 ? m.log.gainsStatus : m.log.losesStatus, {
        ...fighter(event.who),
        n: Math.abs(event.change),
        status: named({ section: 'statuses', id: event.status }),
      });
    case 'energyGained':
      return line(event.amount > 0 ? m.log.youGainEnergy : m.log.youLoseEnergy, {
        n: Math.abs(event.amount),
      });
    case 'died':
      return line(m.log.falls, fighter(event.who));
    case 'fled':
      return line(m.log.flees, fighter(event.who));
    case 'summoned':
      return line(m.log.joinsTheBattle, { name: named({ section: 'enemies', id: event.enemy }) });
    case 'intentChanged':
      return line(m.log.changesItsIntent, fighter(event.who));
    case 'potionUsed':
    case 'potionGained':
    case 'potionLost':
      return line(BELONGINGS[event.type], {
        name: named({ section: 'potions', id: event.potion }),
      });
    case 'relicGained':
    case 'relicLost':
      return line(BELONGINGS[event.type], { name: named({ section: 'relics', id: event.relic }) });
    case 'goldChanged':
    case 'maxHpChanged':
      return line(event.change > 0 ? m.log.youGain : m.log.youLose, {
        what: say(UNITS[event.type === 'goldChanged' ? 'gold' : 'maxHp'].counted, language, {
          n: Math.abs(event.change),
        }),
      });
    case 'actBegan':
      return line('{name}', { name: localize(content.acts.get(event.act).name, language) });
    case 'roomEntered':
      return line(m.log.floor, {
        floor: event.floor,
        name: localize(content.rooms.get(event.room).name, language),
      });
    case 'cardGained':
    case 'cardRemoved':
    case 'cardUpgraded':
      return line(BELONGINGS[event.type], { name: card(event.card) });
    default:
      return [];
  }
}
