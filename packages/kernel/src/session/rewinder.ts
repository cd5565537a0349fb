import type { ActionOf, Game } from '../game/game.ts';

/** Copying a game can cost more than replaying a few actions, so copies are this far apart. */
const ACTIONS_PER_CHECKPOINT = 32;

/** Rebuilds recent states from a checkpoint and the actions since. */
export class Rewinder<G extends Game> {
  /** How many of the last actions can be taken back without the player having learnt anything. */
  undoable = 0;
  private checkpoint: G;
  private since: ActionOf<G>[] = [];
  private seat: number | undefined;

  constructor(game: G) {
    this.checkpoint = game.clone();
    this.seat = game.toMove?.();
  }

  /** Notes an action that `game` has just carried out. One that ends the game or a seat's turn is final. */
  note(action: ActionOf<G>, game: G, fair: boolean): void {
    const mover = this.seat;
    this.seat = game.toMove?.();
    const undoable = fair && game.outcome() === 'ongoing' && this.seat === mover;
    this.since.push(action);
    this.undoable = undoable ? this.undoable + 1 : 0;
    if (undoable || this.since.length < ACTIONS_PER_CHECKPOINT) return;
    this.checkpoint = game.clone();
    this.since = [];
  }

  /** The game as it was `steps` noted actions ago. */
  rebuild(steps = 0): G {
    const game = this.checkpoint.clone();
    for (const action of this.since.slice(0, this.since.length - steps)) game.apply(action);
    return game;
  }

  undo(): G {
    this.since.pop();
    this.undoable--;
    return this.rebuild();
  }
}
