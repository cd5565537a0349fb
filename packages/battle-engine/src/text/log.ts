import { joinPhrases, localize, say } from '@game/kernel';
import type { Language, Phrase, Slots, Text } from '@game/kernel';
import { sentences } from '@game/kernel/engine';
import { isLossModified, type Cause } from '../battle/events.ts';
import type { BattleView } from '../battle/view.ts';
import type { Content, Look } from '../content/definitions.ts';
import type { FighterId } from '../effects/contract.ts';
import type { RunEvent } from '../run/contract.ts';
import { PILE_WORDS } from './parties.ts';
import { HP_LOST, UNITS } from './units.ts';
import { nameOf } from './writer.ts';

const GET = { en: 'you get {name}', zh: '你获得了{name}' };
const LOSE = { en: 'you lose {name}', zh: '你失去了{name}' };
const BELONGINGS = {
  potionUsed: { en: 'you drink {name}', zh: '你使用了{name}' },
  potionGained: GET,
  potionLost: LOSE,
  relicGained: GET,
  relicLost: LOSE,
  cardGained: { en: '{name} joins your deck', zh: '{name}加入了你的牌组' },
  cardRemoved: { en: '{name} leaves your deck', zh: '{name}被移出了你的牌组' },
  cardUpgraded: { en: '{name} is upgraded', zh: '{name}已升级' },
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
  const name = look ? nameOf(look, language) : localize({ en: 'Dummy', zh: '假人' }, language);
  const twins = enemies.flatMap((enemy, at) => (enemy.id === id ? [at] : []));
  return twins.length > 1 ? `${name} ${twins.indexOf(index) + 1}` : name;
}

/** What Block and modifiers made of a hit, where that is not all of its damage. */
function fateOfHit(event: RunEvent & { type: 'damaged' }, language: Language): Phrase {
  const { blocked, lost } = event;
  const parts = joinPhrases(
    [
      blocked > 0
        ? say({ en: '{blocked} blocked', zh: '格挡{blocked}' }, language, { blocked })
        : [],
      isLossModified(event) ? say(HP_LOST, language, { lost }) : [],
    ],
    language === 'zh' ? '，' : ', ',
  );
  return parts.length > 0 ? say({ en: ' ({parts})', zh: '（{parts}）' }, language, { parts }) : [];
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
      ? { who: localize({ en: 'you', zh: '你' }, language), s: '' }
      : { who: enemyName(content, view, id, language), s: 's' };
  const from = (cause: Cause | undefined): Phrase =>
    cause && ['statuses', 'relics', 'potions', 'difficulties'].includes(cause.section)
      ? say({ en: ' from {cause}', zh: '因{cause}' }, language, { cause: named(cause) })
      : [];

  switch (event.type) {
    case 'turnStarted':
      return event.who === 'player'
        ? line({ en: 'turn {turn}', zh: '第{turn}回合' }, { turn: event.turn })
        : [];
    case 'cardPlayed':
      return line({ en: 'you play {card}', zh: '你打出{card}' }, { card: card(event.card) });
    case 'cardAdded':
      return line(
        { en: '{card} is added to {pile}', zh: '{card}被加入{pile}' },
        { card: card(event.card), pile: localize(PILE_WORDS[event.to], language) },
      );
    case 'cardMoved':
      return event.to === 'exhaust'
        ? line({ en: '{card} is exhausted', zh: '{card}被消耗' }, { card: card(event.card) })
        : [];
    case 'cardChanged':
      return line(
        { en: 'the card is now {card}, at cost {cost}', zh: '该牌现为{card}，耗能{cost}' },
        { card: card(event.card), cost: event.cost },
      );
    case 'shuffled':
      return line({
        en: 'you shuffle your discards into a new draw pile',
        zh: '弃牌堆被洗回抽牌堆',
      });
    case 'moveStarted': {
      const moves = content.enemies.find(view.enemies[event.who]?.id ?? '')?.moves;
      const move = moves?.find(({ id }) => id === event.move);
      return move
        ? line(
            { en: '{who} uses {move}', zh: '{who}使用{move}' },
            { ...fighter(event.who), move: localize(move.name, language) },
          )
        : [];
    }
    case 'damaged':
      return line(
        { en: '{who} take{s} {n} damage{from}{blocked}', zh: '{who}{from}受到{n}点伤害{blocked}' },
        {
          ...fighter(event.who),
          n: [{ text: String(event.damage.total), number: event.damage }],
          from: from(event.cause),
          blocked: fateOfHit(event, language),
        },
      );
    case 'hpLost':
      return line(
        { en: '{who} lose{s} {n} HP{from}', zh: '{who}{from}失去{n}点生命' },
        { ...fighter(event.who), n: event.amount, from: from(event.cause) },
      );
    case 'healed':
      return line(
        { en: '{who} heal{s} {n} HP{from}', zh: '{who}{from}回复{n}点生命' },
        { ...fighter(event.who), n: event.amount, from: from(event.cause) },
      );
    case 'blockGained':
      return line(
        { en: '{who} gain{s} {n} Block{from}', zh: '{who}{from}获得{n}点格挡' },
        {
          ...fighter(event.who),
          n: [{ text: String(event.amount.total), number: event.amount }],
          from: from(event.cause),
        },
      );
    case 'statusChanged':
      if (event.decayed || event.change === 0) return [];
      return line(
        event.change > 0
          ? { en: '{who} gain{s} {n} {status}', zh: '{who}获得{n}层{status}' }
          : { en: '{who} lose{s} {n} {status}', zh: '{who}失去{n}层{status}' },
        {
          ...fighter(event.who),
          n: Math.abs(event.change),
          status: named({ section: 'statuses', id: event.status }),
        },
      );
    case 'energyGained':
      return line(
        event.amount > 0
          ? { en: 'you gain {n} Energy', zh: '你获得{n}点能量' }
          : { en: 'you lose {n} Energy', zh: '你失去{n}点能量' },
        { n: Math.abs(event.amount) },
      );
    case 'died':
      return line({ en: '{who} fall{s}', zh: '{who}倒下了' }, fighter(event.who));
    case 'fled':
      return line({ en: '{who} flees', zh: '{who}离开了战斗' }, fighter(event.who));
    case 'summoned':
      return line(
        { en: '{name} joins the battle', zh: '{name}加入了战斗' },
        { name: named({ section: 'enemies', id: event.enemy }) },
      );
    case 'intentChanged':
      return line({ en: '{who} changes its intent', zh: '{who}改变了意图' }, fighter(event.who));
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
      return line(
        event.change > 0
          ? { en: 'you gain {what}', zh: '你获得{what}' }
          : { en: 'you lose {what}', zh: '你失去{what}' },
        {
          what: say(UNITS[event.type === 'goldChanged' ? 'gold' : 'maxHp'].counted, language, {
            n: Math.abs(event.change),
          }),
        },
      );
    case 'actBegan':
      return line('{name}', { name: localize(content.acts.get(event.act).name, language) });
    case 'roomEntered':
      return line(
        { en: 'floor {floor}: {name}', zh: '第{floor}层：{name}' },
        { floor: event.floor, name: localize(content.rooms.get(event.room).name, language) },
      );
    case 'cardGained':
    case 'cardRemoved':
    case 'cardUpgraded':
      return line(BELONGINGS[event.type], { name: card(event.card) });
    default:
      return [];
  }
}
