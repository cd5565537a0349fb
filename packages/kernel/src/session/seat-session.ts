import type { Seed } from '../chance/random.ts';
import type { ContentFault } from '../errors.ts';
import { refusal } from '../game/game.ts';
import type { ActionOf, EventOf, Game, Outcome, Refusal, ViewOf } from '../game/game.ts';

/** What an action came to. A refusal with a `fault` means that content failed and was rolled back. */
export type Played<G extends Game> =
  | { readonly ok: true; readonly events: readonly EventOf<G>[] }
  | (Refusal & { readonly fault?: ContentFault });

type Events<G extends Game> = readonly EventOf<G>[];

/** A session as one of its players has it. Its events are those that the game's `eventFor` lets through. */
export interface SeatSession<G extends Game> {
  readonly openingEvents: Events<G>;
  /** Only in its own turn. */
  readonly canUndo: boolean;
  view(): ViewOf<G>;
  sample(seed?: Seed): G;
  /** None unless it is to move. */
  actions(): readonly ActionOf<G>[];
  apply(action: ActionOf<G>): Played<G>;
  undo(): boolean;
  subscribe(subscriber: (events: Events<G>) => void): () => void;
  toMove(): number;
  outcome(): Outcome;
  results(): readonly number[] | undefined;
}

interface Whole<G extends Game> extends SeatSession<G> {
  view(seat?: number): ViewOf<G>;
  sample(seed?: Seed, seat?: number): G;
}

/** It holds the whole session in a closure, where a player's code cannot reach it. */
export function seatSession<G extends Game>(
  whole: Whole<G>,
  seat: number,
  known: (events: Events<G>) => Events<G>,
): SeatSession<G> {
  const isToMove = (): boolean => whole.toMove() === seat;
  return {
    openingEvents: known(whole.openingEvents),
    get canUndo() {
      return isToMove() && whole.canUndo;
    },
    view: () => whole.view(seat),
    sample: (seed) => whole.sample(seed, seat),
    actions: () => (isToMove() ? whole.actions() : []),
    apply(action) {
      if (!isToMove()) return refusal('notYourTurn', 'Another seat is to move.');
      const played = whole.apply(action);
      return played.ok ? { ok: true, events: known(played.events) } : played;
    },
    undo: () => isToMove() && whole.undo(),
    subscribe: (subscriber) => whole.subscribe((events) => subscriber(known(events))),
    toMove: () => whole.toMove(),
    outcome: () => whole.outcome(),
    results: () => whole.results(),
  };
}
