// A hook's text. Its commonest conditions are folded into its opening: "when you play an Attack".
import type { Phrase, Text } from '@game/kernel';
import type { Counted, Hook, Test } from '@game/kernel/engine';
import type { CardType, RoomDefinition } from '../content/definitions.ts';
import { withArticle } from './amounts.ts';
import { CARD_TYPE_NAMES } from './glossary.ts';
import type { Writer } from './writer.ts';

/** By trigger and value, for a test of "at least {n}". */
const AT_LEAST: Readonly<Record<string, Text>> = {
  'hpLost amount': { en: 'on losing {n} or more HP at once', zh: '一次失去至少{n}点生命时' },
  'blockGained amount': {
    en: 'on gaining {n} or more {Block} at once',
    zh: '一次获得至少{n}点{Block}时',
  },
  'damageDealt amount': { en: 'on a hit for {n} or more', zh: '单次攻击造成至少{n}点伤害时' },
  'damageTaken amount': { en: 'when hit for {n} or more', zh: '受到至少{n}点伤害的攻击时' },
  'damageDealt lastHit': {
    en: 'when a hit takes {n} or more HP',
    zh: '攻击使对方失去至少{n}点生命时',
  },
  'cardPlayed cardCost': {
    en: 'when you play a card that costs {n} or more',
    zh: '每当你打出耗能不低于{n}的牌',
  },
  'cardPlayed cardIs': { en: 'when you play {noun}', zh: '每当你打出{noun}牌' },
  'cardDrawn cardIs': { en: 'when you draw {noun}', zh: '每当你抽到{noun}牌' },
  'roomEntered inRoom': { en: 'when you enter {noun} room', zh: '每当你进入{noun}房间' },
};

const EXACTLY: Readonly<Record<string, Text>> = {
  'cardPlayed played': {
    en: 'when you play your {nth} card in a turn',
    zh: '每回合打出第{n}张牌时',
  },
  'turnStart turn': { en: 'at the start of turn {n}', zh: '第{n}回合开始时' },
  'turnEnd turn': { en: 'at the end of turn {n}', zh: '第{n}回合结束时' },
};

/** By trigger, for a hook that is one `every`. */
const EVERY: Readonly<Record<string, Text>> = {
  cardPlayed: { en: 'every {nth} card you play{within}', zh: '{within}每打出{n}张牌' },
  cardDrawn: { en: 'every {nth} card you draw{within}', zh: '{within}每抽{n}张牌' },
  cardGained: { en: 'every {nth} card that joins your deck', zh: '每有{n}张牌加入牌组' },
  damageDealt: { en: 'every {nth} hit dealt{within}', zh: '{within}攻击每命中{n}次' },
  damageTaken: { en: 'every {nth} hit taken{within}', zh: '{within}每受到{n}次攻击' },
  goldGained: { en: 'every {nth} time you gain gold{within}', zh: '{within}每获得{n}次金币' },
  roomEntered: { en: 'every {nth} room you enter', zh: '每进入{n}个房间' },
  turnStart: { en: 'at the start of every {nth} turn', zh: '每{n}个回合，在回合开始时' },
  turnEnd: { en: 'at the end of every {nth} turn', zh: '每{n}个回合，在回合结束时' },
};

function folded(trigger: string, { value, min, max }: Test, words: Writer): Phrase | undefined {
  const { value: name, type, card, room } = value.params;
  const template = (min === max ? EXACTLY : max === Infinity ? AT_LEAST : {})[
    `${trigger} ${String(name)}`
  ];
  const fits = name === 'cardIs' ? type && !card : !type;
  if (template === undefined || !fits || min < 1) return undefined;
  const noun = room
    ? words.name(room as RoomDefinition)
    : words.say(type ? CARD_TYPE_NAMES[type as CardType] : '');
  const nth = words.say(words.grammar.ordinal, { n: min });
  return words.say(template, { n: min, nth, noun: withArticle(noun, words) });
}

export function hookClause({ on, when, script }: Hook, outer: Writer): Phrase {
  const words = outer.with({ trigger: on.id });
  const effects = script.steps.filter(({ kind }) => kind);
  const only = effects.length === 1 && when.length === 0 ? effects[0]?.params : undefined;
  const every = only?.type === 'every' && EVERY[on.id];
  if (only && every) {
    const { n = 0, per, effects } = only as unknown as Counted;
    const nth = words.say(words.grammar.ordinal, { n });
    const within = words.say(words.grammar.within, { per });
    return words.hook(words.say(every, { n, nth, within }), [], effects);
  }
  const opening = when[0] && folded(on.id, when[0], words);
  return words.hook(opening ?? words.say(on.text), when.slice(opening ? 1 : 0), script);
}
