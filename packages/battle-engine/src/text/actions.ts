import { localize, say, type Language, type Phrase, type Slots, type Text } from '@game/kernel';
import { sentences } from '@game/kernel/engine';
import type { Battle } from '../battle/battle.ts';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { RunAction, RunView } from '../run/contract.ts';
import { enemyName, termOf } from './log.ts';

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
  const named = (section: string, id = ''): Phrase => termOf(content, { section, id }, language);
  const { hand, potions, choice } = view.battle;
  const target = 'target' in action ? action.target : undefined;
  const on =
    target === undefined
      ? []
      : say(m.actions.on, language, { who: enemyName(content, view.battle, target, language) });
  switch (action.type) {
    case 'play':
      return line(m.actions.play, {
        on,
        name: named('cards', hand.find(({ uid }) => uid === action.card)?.id),
      });
    case 'drink':
      return line(m.actions.use, { on, name: named('potions', potions[action.potion]) });
    case 'toss':
      return line(m.actions.pourAway, { name: named('potions', potions[action.potion]) });
    case 'endTurn':
      return line(m.actions.endYourTurn);
    case 'done':
      return line(m.actions.pickNoMore);
    case 'leave':
      return line(m.actions.moveOn);
    case 'choose': {
      const index = choice?.options.indexOf(action.option) ?? -1;
      const name = choice?.cards
        ? named('cards', choice.cards[index]?.id)
        : (battle.describeChoice(language)?.options?.[index] ?? []);
      return line(m.actions.choose, { name });
    }
    case 'go': {
      const room = content.rooms.find(view.map[view.path.length]?.[action.column]?.room ?? '');
      const slots = {
        room: localize(room?.name ?? '', language),
        n: view.exits.indexOf(action.column) + 1,
      };
      return line(m.actions.takePath, slots);
    }
    case 'take': {
      const offer = view.offers[action.offer];
      if (offer?.kind === 'option')
        return line(m.actions.choose, {
          name: localize(
            content.relics.get(offer.relic).options[offer.index]?.label ?? '',
            language,
          ),
        });
      if (!offer || !('options' in offer)) return line(m.actions.payRemoveCard);
      const name = named(`${offer.kind}s`, offer.options[action.option ?? 0]);
      return line(offer.price > 0 ? m.actions.buy : m.actions.take, { name });
    }
  }
}
