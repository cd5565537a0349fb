import type { Save } from '@game/kernel';
import { createStore } from 'zustand';
import type { SaveSlot, SaveState } from './save-slot.ts';

/** Saves one session to its slot, and tells how that is going. */
export class Autosave {
  readonly state = createStore<SaveState>(() => 'saved');
  private writes = 0;

  constructor(
    readonly slot: SaveSlot,
    readonly session: { save(): Save },
  ) {}

  save(): void {
    const write = ++this.writes;
    // A warning stays up until a write has really gone through.
    this.state.setState((state) => (state === 'saved' ? 'saving' : state), true);
    void this.slot
      .write(this.session.save())
      .then((state) => write === this.writes && this.state.setState(state, true));
  }
}
