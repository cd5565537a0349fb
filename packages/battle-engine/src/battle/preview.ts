import type { Seed } from '@game/kernel';
import { Streams, unlessFault } from '@game/kernel/engine';
import { sortUids } from './deck.ts';
import type { BattleEvent } from './events.ts';
import type { BattleState } from './state.ts';

/** What an action would do, as far as the player can know. */
export interface Preview {
  /** The events that it is certain to begin with. */
  readonly events: readonly BattleEvent[];
  /** False if more follows that depends on chance or on something hidden. */
  readonly complete: boolean;
}

export function sampleOf(state: BattleState, seed: Seed): BattleState {
  const copy = state.clone(new Streams(seed));
  sortUids(copy.deck.draw);
  copy.streams.get('shuffle').shuffle(copy.deck.draw);
  return copy;
}

/** Runs the real rules on a sample, and keeps what happens before anything hidden takes part. */
export function dryRun(state: BattleState, act: (copy: BattleState) => void): Preview {
  const copy = sampleOf(state, 'preview');
  const events: BattleEvent[] = [];
  copy.streams.draws = 0;
  copy.emit = (event) => {
    if (!copy.revealed) events.push(event);
  };
  const play = (): Preview => {
    act(copy);
    return { events, complete: !copy.revealed };
  };
  return unlessFault(play, { events: [], complete: false });
}
