import type { Battle, BattleView, Run } from '@game/battle-engine';
import { m } from '../messages/index.ts';
import { hang } from '../output/layout.ts';
import { drawFrame } from '../screen/frame.ts';
import { drawBoard, drawFighters, turnText } from './board.ts';
import type { CardFormatter } from './formatter.ts';
import { homePage } from './pages/home.ts';
import { Scene } from './scene.ts';

function drawHand(words: CardFormatter, { hand }: BattleView): string[] {
  return hang('', hand.map((card) => words.cardTitle(card)).join('  '), words.terminal.width);
}

/** A run or a single battle, with nothing to pick. */
export function drawPosition(words: CardFormatter, game: Run | Battle): string[] {
  const { t, terminal, setup } = words;
  if (!('battle' in game)) {
    const view = game.view();
    const fighters = drawFighters(words, game, view, t(m.common.you));
    return [
      turnText(words, view),
      terminal.rule(),
      ...fighters,
      terminal.rule(),
      ...drawHand(words, view),
    ];
  }
  const scene = new Scene(terminal, setup, game);
  const { stage, battle } = scene.view;
  if (stage === 'battle' && !battle.choice)
    return [...drawBoard(scene), ...drawHand(words, battle)];
  const { items, ...page } = homePage(scene);
  const labels = (items ?? []).map(({ label }) => ['  ', label] as const);
  const still = { ...page, text: [...(page.text ?? []), ...labels] };
  return drawFrame(
    terminal,
    { top: drawBoard(scene), page: still, cursor: 0, foot: [] },
    Infinity,
  ).lines.slice(0, -1);
}
