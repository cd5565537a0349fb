import type { Turn } from '@game/kernel';
import type { LiveSaga, Saga } from '../saga/game.ts';
import type { SagaState } from '../saga/state.ts';

/** What a bot reads in place of a view, which takes far longer to build. Only chance is hidden, and a sample has its own. */
export function sampledState(turn: Turn<Saga>): SagaState {
  return (turn.sample(0) as LiveSaga).state;
}
