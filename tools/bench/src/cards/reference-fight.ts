import { loadSalu } from '@game/catalog/cards';
import { simSpeed } from '../command/game.ts';
import type { Figure } from '../figure.ts';
import { Rounds, speedOf } from '../measure.ts';
import { playOnBoardgameIo } from './boardgame-io.ts';
import { playing, REFERENCE_FIGHT } from './fights.ts';

export async function referenceFight(): Promise<Figure[]> {
  // Keeping the last event stops the compiler from optimizing events away.
  const heard: unknown[] = [];
  const rounds = await Rounds.of(
    {
      events: speedOf(playing(loadSalu(), REFERENCE_FIGHT, (event) => (heard[0] = event))),
      baseline: speedOf(() => playOnBoardgameIo().actions),
      command: () => simSpeed(1),
    },
    'actions/s',
    5,
  );
  return [
    {
      name: 'Reference fight, game sim, to boardgame.io',
      ...rounds.ratio('command', 'baseline'),
      atLeast: 260,
    },
    {
      name: 'Reference fight, events on, to boardgame.io',
      ...rounds.ratio('events', 'baseline'),
      atLeast: 150,
    },
  ];
}
