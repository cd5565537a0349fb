import type { Battle, BattleView, Run } from '@game/battle-engine';
import { m } from '../messages/index.ts';
import { indented } from '../output/layout.ts';
import { drawFrame } from '../screen/frame.ts';
import { drawBoard, drawFighters } from './board.ts';
import type { CardFormatter } from './formatter.ts';
import { homePage } from './pages/home.ts';
import { Scene } from './scene.ts';

function drawHand(words: CardFormatter, { hand }: BattleView): string[] {
  return words.terminal.wrap(hand.map((card) => words.cardTitle(card)).join('  '));
}

/** A run or a single battle, with nothing to pick. */
export function drawPosition(words: CardFormatter, game: Run | Battle): string[] {
  const { t, terminal, setup } = words;
  if (!('battle' in game)) {
    const view = game.view();
    const fighters = drawFighters(words, game, view, t(m.common.you));
    const [turn, rule] = [t(m.cards.turn, { turn: view.turn }), terminal.rule()];
    return [turn, rule, ...fighters, rule, ...drawHand(words, view)];
  }
  const scene = new Scene(terminal, setup, game);
  const { stage, battle } = scene.view;
  if (stage === 'battle' && !battle.choice)
    return [...drawBoard(scene), ...drawHand(words, battle)];
  const { items = [], text = [], ...rest } = homePage(scene);
  const page = { ...rest, text: [...text, ...indented(items.map(({ label }) => label))] };
  const frame = { top: drawBoard(scene), page, cursor: 0, foot: [] };
  return drawFrame(terminal, frame, Infinity).lines.slice(0, -1);
}
