import type { ActionOf, Game, PlayedStep, RunSummary, Session, Text } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Terminal } from '../output/terminal.ts';
import { LogEntry } from './log.ts';
import type { SavedGame } from './saved-game.ts';
import type { GameSetup } from './setup.ts';

const ACTIONS_KEPT = 300;

/** Takes the player's and the bots' actions to a saved game, and logs what comes of them. */
export class Driver<G extends Game> {
  readonly session: Session<G>;
  /** An entry for each action since the game was opened, the oldest first. */
  readonly log: LogEntry<G>[] = [];
  /** The entry that is shown below the page. */
  latest: LogEntry<G> | undefined = undefined;
  /** Shown until the next key. */
  notices: Text[] = [];
  /** What Enter does if it is the next key, such as following a hint. */
  onEnter: (() => void) | undefined = undefined;

  constructor(
    readonly terminal: Terminal,
    private readonly setup: GameSetup<G>,
    readonly saved: SavedGame<G>,
  ) {
    this.session = saved.session;
    const game = this.session.sample();
    this.record({ events: this.session.openingEvents, game, before: () => game });
  }

  /** Returns false, with a notice, if the rules refuse it. */
  act(action: ActionOf<G>): boolean {
    const before = this.session.sample();
    const result = this.session.apply(action);
    if (result.ok)
      this.record({ events: result.events, game: this.session.sample(), before: () => before });
    else this.notices.push(this.setup.describeRefusal?.(result) ?? result.message);
    return result.ok;
  }

  /** `limit` is the notice for when there is nothing to take back. */
  undo(limit: Text): boolean {
    const undone = this.session.undo();
    this.notices.push(undone ? m.play.undone : limit);
    if (!undone) return false;
    this.log.pop();
    this.latest = undefined;
    return true;
  }

  /** The run as its history will list it. */
  summary(): RunSummary | undefined {
    const { history } = this.setup.game;
    const record = history.record(this.session);
    return record && history.describe(record, this.terminal.language);
  }

  private record(step: PlayedStep<G>): void {
    this.latest = new LogEntry(this.terminal, this.setup, step);
    if (this.log.push(this.latest) > ACTIONS_KEPT) this.log.shift();
  }
}
