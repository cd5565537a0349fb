import { describeRefusal } from '@game/battle-engine';
import type { Battle, BattleView, Run, RunAction, RunEvent, RunView } from '@game/battle-engine';
import type { Salu } from '@game/catalog/cards';
import type { Session, Text } from '@game/kernel';
import { createStore, type StoreApi } from 'zustand';
import { Projector } from '../../effects/projector.ts';
import { playSound } from '../../effects/sound.ts';

import type { Autosave } from '../../storage/autosave.ts';
import { advance, durationOf } from './staging.ts';

export interface TableState {
  readonly view: RunView;
  /** A copy of the battle, for previews and card text. */
  readonly battle: Battle;
  /** The fighters as far as the animation has come. */
  readonly shown: BattleView;
  /** Events that have happened but have not been shown yet. */
  readonly pending: readonly RunEvent[];
  readonly animating: boolean;
  /** The events of each action of this fight, since it was opened. */
  readonly log: readonly (readonly RunEvent[])[];
  readonly canUndo: boolean;
  /** Why the last action was refused. */
  readonly refusal: Text | undefined;
}

/** Joins a session to the screen. Rules resolve at once; their events are then shown one by one. */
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

  constructor(
    readonly salu: Salu,
    readonly session: Session<Run>,
    readonly autosave: Autosave,
  ) {
    this.store = createStore<TableState>(() => ({
      ...this.present(),
      shown: session.view().battle,
      pending: [],
      animating: false,
      log: [session.openingEvents],
    }));
  }

  act(action: RunAction): void {
    this.skip();
    const result = this.session.apply(action);
    if (!result.ok) {
      playSound('refuse');
      return this.store.setState({ refusal: describeRefusal(result) });
    }
    const { events } = result;
    const { shown, log } = this.store.getState();
    const newFight = events.some(({ type }) => type === 'floorEntered');
    this.store.setState({
      ...this.present(),
      shown: newFight ? this.session.view().battle : shown,
      pending: events,
      animating: true,
      log: newFight ? [events] : [...log, events],
    });
    this.autosave.save();
    this.projector.play(events);
  }

  undo(): void {
    if (!this.session.undo()) return;
    this.store.setState(({ log }) => ({ ...this.present(), log: log.slice(0, -1) }));
    this.skip();
    this.autosave.save();
  }

  /** Jumps to the end of the animation. */
  skip(): void {
    this.projector.stop();
    this.store.setState({ shown: this.session.view().battle, pending: [], animating: false });
  }

  private present(): Pick<TableState, 'view' | 'battle' | 'canUndo' | 'refusal'> {
    const { session } = this;
    return {
      view: session.view(),
      battle: session.sample().battle,
      canUndo: session.canUndo,
      refusal: undefined,
    };
  }
}
