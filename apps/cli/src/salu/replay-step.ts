import type { Battle, BattleView, Run, RunEvent } from '@game/battle-engine';
import type { Salu } from '@game/catalog/cards';
import type { Game } from '@game/kernel';
import { drawFrame } from '../terminal/frame.ts';
import { hang } from '../terminal/layout.ts';
import type { DrawStep } from '../terminal/stepper.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { drawBoard, drawFighters, turnText } from './board.ts';
import { notesOf, tell } from './news.ts';
import { homePage } from './pages/home.ts';
import { Scene } from './scene.ts';
import { Words } from './words.ts';

function battleOf(game: Game): Battle {
  return 'battle' in game ? (game as Run).battle : (game as Battle);
}

function drawHand(words: Words, { hand }: BattleView): string[] {
  return hang('', hand.map((card) => words.cardTitle(card)).join('  '), words.terminal.width);
}

function drawPosition(words: Words, game: Game): string[] {
  const { t, terminal, content } = words;
  if (!('battle' in game)) {
    const battle = game as Battle;
    const view = battle.view();
    const fighters = drawFighters(words, battle, view, t({ en: 'You', zh: '你' }));
    return [
      turnText(words, view),
      terminal.rule(),
      ...fighters,
      terminal.rule(),
      ...drawHand(words, view),
    ];
  }
  const scene = new Scene(terminal, content, game as Run);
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

/** What an action did comes first, so that a tall room cannot push it off the screen. */
export function saluStep(terminal: Terminal, { content }: Salu): DrawStep {
  const words = new Words(terminal, content);
  return (game, events, before) => {
    const position = drawPosition(words, game);
    const after = battleOf(game).view();
    const notes = notesOf(events as readonly RunEvent[], () => battleOf(before()).view(), after);
    return [...hang('', tell(words, notes), terminal.width), terminal.rule(), ...position];
  };
}
