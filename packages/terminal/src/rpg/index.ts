import type { Text } from '@game/kernel';
import { REFUSALS, type RpgGame, type Saga, type SagaEvent } from '@game/rpg-engine';
import type { GameScreens } from '../play/screens.ts';
import { drawBoard } from './board.ts';
import type { Narrator } from './narration.ts';
import { rpgScreen } from './play.ts';
import { Scene } from './scene.ts';

export type { Narrator };

const MAJOR = new Set<SagaEvent['type']>(['hit', 'dodged', 'fell', 'summoned', 'fleeFailed']);
const FINDS = new Set<SagaEvent['type']>(['gearGained', 'itemGained', 'lairFound']);
const PROGRESS = new Set<SagaEvent['type']>([
  'levelGained',
  'skillLearnt',
  'awakened',
  'brokeThrough',
  'codexFilled',
  'questDone',
  'bountyDone',
  'dungeonCleared',
]);

/** The terminal screens of a game on the RPG engine. */
export function rpgScreens(
  game: RpgGame,
  { narrator }: { readonly narrator?: Narrator } = {},
): GameScreens<Saga> {
  const reasons: Readonly<Record<string, Text>> = REFUSALS;
  return {
    game,
    colorOf(event) {
      if (event.type === 'hit') return event.who === 0 ? 'red' : 'cyan';
      if (event.type === 'battleEnded') return 'bold';
      return PROGRESS.has(event.type) ? 'green' : FINDS.has(event.type) ? 'yellow' : undefined;
    },
    isMajor: ({ type }) => MAJOR.has(type),
    resultAt: (events) => events.findIndex(({ type }) => type === 'battleEnded'),
    describeRefusal: ({ code, message }) => reasons[code] ?? message,
    play: (driver) => rpgScreen(game.title, driver, narrator),
    drawStep: (terminal, step) => [...drawBoard(new Scene(terminal, step.game)), ...step.log()],
  };
}
