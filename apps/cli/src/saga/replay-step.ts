import type { Saga, SagaEvent } from '@game/rpg-engine';
import { hang } from '../terminal/layout.ts';
import type { DrawStep } from '../terminal/stepper.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { drawBoard } from './board.ts';
import { Diary, tell } from './diary.ts';
import { Scene } from './scene.ts';

export function sagaStep(terminal: Terminal): DrawStep {
  return (game, events, before) => {
    // The last blow clears the field, so who was on it is known only from the step before.
    const notes = new Diary(before() as Saga).record(events as readonly SagaEvent[]);
    return [
      ...drawBoard(new Scene(terminal, game as Saga)),
      ...hang('', tell(terminal, notes), terminal.width),
    ];
  };
}
