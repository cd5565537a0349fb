import { localize, say, type Language, type Phrase, type Slots, type Text } from '@game/kernel';
import { sentences } from '@game/kernel/engine';
import type { Battle } from '../battle/battle.ts';
import type { Content } from '../content/definitions.ts';
import type { RunAction, RunView } from '../run/contract.ts';
import { enemyName, lookUp } from './log.ts';
import { nameOf } from './writer.ts';

/** A legal action as advice: "Play Bash on Jaw Worm." `battle` supplies the words of a choice. */
export function describeAction(
  action: RunAction,
  content: Content,
  view: RunView,
  battle: Battle,
  language: Language,
): Phrase {
  const line = (template: Text, slots?: Slots): Phrase =>
    sentences([say(template, language, slots)], language);
  const named = (section: string, id = ''): Phrase => {
    const found = lookUp(content, { section, id });
    return found ? [{ text: nameOf(found, language), term: { section, id } }] : [];
  };
  const { hand, potions, choice } = view.battle;
  const target = 'target' in action ? action.target : undefined;
  const on =
    target === undefined
      ? []
      : say({ en: ' on {who}', zh: '对{who}' }, language, {
          who: enemyName(content, view.battle, target, language),
        });
  switch (action.type) {
    case 'play':
      return line(
        { en: 'play {name}{on}', zh: '{on}打出{name}' },
        { on, name: named('cards', hand.find(({ uid }) => uid === action.card)?.id) },
      );
    case 'drink':
      return line(
        { en: 'use {name}{on}', zh: '{on}使用{name}' },
        { on, name: named('potions', potions[action.potion]) },
      );
    case 'toss':
      return line(
        { en: 'pour away {name}', zh: '倒掉{name}' },
        { name: named('potions', potions[action.potion]) },
      );
    case 'endTurn':
      return line({ en: 'end your turn', zh: '结束回合' });
    case 'done':
      return line({ en: 'pick no more', zh: '不再选择' });
    case 'leave':
      return line({ en: 'move on', zh: '继续前行' });
    case 'choose': {
      const index = choice?.options.indexOf(action.option) ?? -1;
      const name = choice?.cards
        ? named('cards', choice.cards[index]?.id)
        : (battle.describeChoice(language)?.options?.[index] ?? []);
      return line({ en: 'choose: {name}', zh: '选择：{name}' }, { name });
    }
    case 'go': {
      const room = content.rooms.find(view.map[view.path.length]?.[action.column]?.room ?? '');
      const slots = {
        room: localize(room?.name ?? '', language),
        n: view.exits.indexOf(action.column) + 1,
      };
      return line({ en: 'take path {n}: {room}', zh: '走第{n}条路：{room}' }, slots);
    }
    case 'take': {
      const offer = view.offers[action.offer];
      if (!offer || !('options' in offer))
        return line({ en: 'pay to remove a card', zh: '付钱移除一张牌' });
      const name = named(`${offer.kind}s`, offer.options[action.option ?? 0]);
      return line(
        offer.price > 0
          ? { en: 'buy {name}', zh: '购买{name}' }
          : { en: 'take {name}', zh: '拿取{name}' },
        { name },
      );
    }
  }
}
