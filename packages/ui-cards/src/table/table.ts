import { describeRefusal, searchBot } from '@game/battle-engine';
import type { BattleView, Run, RunAction, RunEvent, RunView } from '@game/battle-engine';
import { Seat, type Text } from '@game/kernel';
import { Projector, playSound, type Source } from '@game/ui';
import { createStore, type StoreApi } from 'zustand';
import { advance, durationOf } from './staging.ts';

/** One action's events, with a battle that names the enemies in them. */
export interface LogEntry {
  readonly events: readonly RunEvent[];
  readonly names: BattleView;
}

export interface TableState {
  readonly view: RunView;
  /** A copy of the run's battle, for previews and card text. */
  readonly battle: Run['battle'];
  /** The fighters as far as the animation has come. */
  readonly shown: BattleView;
  /** Events that have happened but have not been shown yet. */
  readonly pending: readonly RunEvent[];
  readonly animating: boolean;
  readonly log: readonly LogEntry[];
  readonly canUndo: boolean;
  /** Why the last action was refused. */
  readonly refusal: Text | undefined;
  /** What the search bot would do, once asked. */
  readonly advice: RunAction | undefined;
}

const ACTIONS_LOGGED = 200;

/** Joins a run to the screen. Rules resolve at once; their events are then shown one by one. */
export class Table {
  readonly store: StoreApi<TableState>;
  readonly projector = new Projector<RunEvent>({
    durationOf,
    show: (event, pending) =>
      this.store.setState(({ shown }) => ({ shown: advance(shown, event), pending })),
    finish: (skipped) => {
      // Skipped blows still make one sound, so that an action never feels unanswered.
      const blow = skipped.find(({ type }) => type === 'damaged' || type === 'blockGained');
      if (blow) playSound(blow.type === 'damaged' ? 'hit' : 'guard');
      this.skip();
    },
  });
  /** Set while a finished battle is still being shown. */
  private lingering = false;

  constructor(
    private readonly source: Source<Run>,
    opening: readonly RunEvent[] = [],
  ) {
    const { battle } = source.view();
    this.store = createStore<TableState>(() => ({
      ...this.present(),
      shown: battle,
      pending: [],
      animating: false,
      log: [{ events: opening, names: battle }],
    }));
  }

  /** Whether it shows a replay. */
  get watching(): boolean {
    return !this.source.apply;
  }

  act(action: RunAction): void {
    const wasLingering = this.lingering;
    this.skip();
    const result = wasLingering ? undefined : this.source.apply?.(action);
    if (result?.ok) this.show(result.events);
    else if (result) {
      playSound('refuse');
      this.store.setState({ refusal: describeRefusal(result) });
    }
  }

  /** Shows the events that took the source from where the table stands to where it is now. */
  show(events: readonly RunEvent[]): void {
    const { view: before, shown, log } = this.store.getState();
    const now = this.source.view();
    const types = events.map(({ type }) => type);
    this.lingering = before.stage === 'battle' && types.includes('battleEnded');
    const entry = {
      events,
      names: this.lingering ? events.reduce(advance, before.battle) : now.battle,
    };
    const common = { animating: true, log: [...log.slice(-ACTIONS_LOGGED), entry] };
    let staged: readonly RunEvent[];
    if (this.lingering) {
      staged = events.slice(0, types.indexOf('battleEnded') + 1);
      const hand = before.battle.hand.filter(
        ({ uid }) => !staged.some((event) => event.type === 'cardPlayed' && event.uid === uid),
      );
      this.store.setState({
        ...common,
        view: { ...before, battle: { ...before.battle, hand, choice: undefined } },
        pending: staged,
        advice: undefined,
      });
    } else {
      const began = types.lastIndexOf('fightBegan');
      staged = now.stage === 'battle' ? events.slice(began + 1) : [];
      this.store.setState({
        ...common,
        ...this.present(),
        shown: began < 0 ? shown : now.battle,
        pending: staged,
      });
    }
    this.projector.play(staged);
  }

  undo(): void {
    if (!this.source.undo?.()) return;
    this.store.setState(({ log }) => ({ log: log.slice(0, -1) }));
    this.jump();
  }

  advise(): void {
    this.skip();
    if (this.source.actions().length === 0) return;
    this.store.setState({
      advice: new Seat<Run>(this.source, 'advice').ask(searchBot),
      refusal: undefined,
    });
  }

  /** Shows the source as it stands, wherever it has gone. */
  jump(): void {
    this.lingering = true;
    this.skip();
  }

  /** Jumps to the end of the animation. */
  skip(): void {
    this.projector.stop();
    this.store.setState({
      ...(this.lingering && this.present()),
      shown: this.source.view().battle,
      pending: [],
      animating: false,
    });
    this.lingering = false;
  }

  private present(): Pick<TableState, 'view' | 'battle' | 'canUndo' | 'refusal' | 'advice'> {
    const { source } = this;
    return {
      view: source.view(),
      battle: source.sample().battle,
      canUndo: source.canUndo,
      refusal: undefined,
      advice: undefined,
    };
  }
}
