import { describe, enemyName, nameOf } from '@game/battle-engine';
import type { CardView, Content, Run, RunAction, RunView } from '@game/battle-engine';
import type { MenuEntry } from '../terminal/menu.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { Board } from './board.ts';

export interface MenuItem extends MenuEntry {
  /** An action, or the card to choose a target for. */
  readonly pick: RunAction | { readonly type: 'aim'; readonly card: number };
}

export interface Menu {
  readonly title?: string;
  readonly items: readonly MenuItem[];
}

/** What the player can pick from now. `aiming` is the uid of a card that waits for its target. */
export function menuOf(
  terminal: Terminal,
  board: Board,
  content: Content,
  run: Run,
  view: RunView,
  aiming: number | undefined,
): Menu {
  const { t, language } = terminal;
  const { battle, reward } = view;
  const text = (uid: number, target?: number): string =>
    terminal.phrase(run.battle.describeCard(uid, language, target));
  const living = battle.enemies.flatMap((enemy, index) => (enemy.hp > 0 ? [index] : []));

  if (view.outcome !== 'ongoing') {
    const won = view.outcome === 'victory';
    return {
      title: t(
        won
          ? { en: 'Victory! The act is won.', zh: '胜利！你通过了这一幕。' }
          : { en: 'You have fallen.', zh: '你倒下了。' },
      ),
      items: [],
    };
  }
  if (reward) {
    const relic = reward.relic && content.relics.get(reward.relic);
    const found = relic
      ? ` ${nameOf(relic, language)}: ${terminal.phrase(describe(relic, language))}`
      : '';
    const cards = reward.cards.map((id, index): MenuItem => {
      const card = content.cards.get(id);
      return {
        label: board.title(card),
        text: terminal.phrase(describe(card, language)),
        pick: { type: 'takeCard', index },
      };
    });
    const skip: MenuItem = {
      label: t({ en: 'Skip', zh: '跳过' }),
      text: '',
      pick: { type: 'skipCard' },
    };
    return {
      title:
        t({ en: 'Fight won. Add a card to your deck.', zh: '战斗胜利。选择一张牌加入牌组。' }) +
        found,
      items: [...cards, skip],
    };
  }
  if (battle.choice) {
    const { options, cards, picked, min } = battle.choice;
    const words = run.battle.describeChoice(language);
    const picks = options.map((option, index): MenuItem => {
      const card: CardView | undefined = cards?.[index];
      const label = card ? board.title(card) : terminal.phrase(words?.options?.[index] ?? []);
      const taken = picked.includes(option);
      return {
        label: taken ? `${label} ✓` : label,
        text: card ? text(card.uid) : '',
        dimmed: taken,
        pick: { type: 'choose', option },
      };
    });
    const done: MenuItem[] =
      picked.length >= min
        ? [{ label: t({ en: 'Done', zh: '完成' }), text: '', pick: { type: 'done' } }]
        : [];
    return { title: terminal.phrase(words?.title ?? []), items: [...picks, ...done] };
  }
  if (aiming !== undefined) {
    const items = living.map((target): MenuItem => ({
      label: enemyName(content, battle, target, language),
      text: text(aiming, target),
      pick: { type: 'play', card: aiming, target },
    }));
    return {
      title: t({ en: 'Choose a target (b goes back).', zh: '选择目标（按 b 返回）。' }),
      items,
    };
  }
  return {
    items: battle.hand.map((card) => ({
      label: board.title(card),
      text: text(card.uid),
      dimmed: !card.playable,
      pick: {
        type: card.playable && card.needsTarget && living.length > 1 ? 'aim' : 'play',
        card: card.uid,
      },
    })),
  };
}
