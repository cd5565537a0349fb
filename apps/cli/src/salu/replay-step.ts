import type { Battle, Run, RunEvent } from '@game/battle-engine';
import type { Salu } from '@game/catalog/cards';
import { hang } from '../terminal/layout.ts';
import type { DrawStep } from '../terminal/stepper.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Board } from './board.ts';

export function saluStep(terminal: Terminal, { content }: Salu): DrawStep {
  const board = new Board(terminal, content);
  return (any, events) => {
    const game = any as Run | Battle;
    const [battle, run] = 'battle' in game ? [game.battle, game.view()] : [game, undefined];
    const view = battle.view();
    return [
      ...board.heading(view, run),
      terminal.rule(),
      ...board.fighters(battle, view, run),
      ...hang('  ', view.hand.map((card) => board.title(card)).join('  '), terminal.width),
      terminal.rule(),
      ...board
        .log(events as readonly RunEvent[], view)
        .flatMap((line) => hang('', line, terminal.width)),
    ];
  };
}
