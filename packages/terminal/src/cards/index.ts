import { describeRefusal, recordOf, statisticsOf } from '@game/battle-engine';
import type { CardGame, Run, RunEvent } from '@game/battle-engine';
import type { GameScreens } from '../play/screens.ts';
import { CardFormatter, type CardSetup } from './formatter.ts';
import { cardScreen } from './play.ts';
import { drawPosition } from './position.ts';
import { characterQuestion, difficultyQuestion } from './questions.ts';

export type CardOptions = Omit<CardSetup, 'game'>;

const MAJOR = new Set<RunEvent['type']>(['damaged', 'hpLost', 'died', 'fled', 'summoned']);
const GAINS = new Set<RunEvent['type']>([
  'healed',
  'cardGained',
  'cardUpgraded',
  'relicGained',
  'potionGained',
]);

/** The terminal screens of a game on the card engine. */
export function cardScreens(game: CardGame, options: CardOptions = {}): GameScreens<Run> {
  const setup = { ...options, game };
  return {
    // Every run that `--new` abandons is listed, even one left in its first battle.
    game: {
      ...game,
      history: { ...game.history, record: (run) => recordOf(run.view(), run.replay().seed) },
    },
    colorOf(event) {
      const { type } = event;
      if (type === 'damaged' || type === 'hpLost') return event.who === 'player' ? 'red' : 'cyan';
      if (type === 'died' || type === 'summoned' || type === 'actBegan') return 'bold';
      return GAINS.has(type) ? 'green' : 'dim';
    },
    isMajor: ({ type }) => MAJOR.has(type),
    resultAt(events) {
      const types = events.map(({ type }) => type);
      return types.includes('battleEnded') ? Math.max(0, types.lastIndexOf('died')) : -1;
    },
    describeRefusal,
    statistics: statisticsOf,
    questions: (terminal) =>
      [characterQuestion, difficultyQuestion].map((ask) => ask(new CardFormatter(terminal, setup))),
    play: (driver) => cardScreen(setup, driver),
    // The events come first, so that a tall room cannot push them off the screen.
    drawStep: (terminal, step) => [
      ...step.log(),
      terminal.rule(),
      ...drawPosition(new CardFormatter(terminal, setup), step.game),
    ],
  };
}
