import { describeEvent, describeRefusal } from '@game/battle-engine';
import type { BattleView, CardGame, Run, RunAction, RunEvent } from '@game/battle-engine';
import type { Refusal, Text } from '@game/kernel';
import { Driver, playFirstSound, playSound } from '@game/ui';
import type { DriverOptions, Sound, Source, Staging } from '@game/ui';
import { createStore } from 'zustand';
import { cutscenesOf, type RunCutscene } from './cutscenes.ts';
import { IN_ROOMS, ownSoundOf, soundOf } from './sounds.ts';
import { advance, durationOf } from './staging.ts';

export interface CardsState {
  /** A copy of the run's battle, for previews and card text. */
  readonly battle: Run['battle'];
  /** The fighters as far as the animation has come. */
  readonly shown: BattleView;
  /** Events that have happened but have not been shown yet. */
  readonly pending: readonly RunEvent[];
  /** Those that the last action called for, and that have not ended. A replay has none. */
  readonly cutscenes: readonly RunCutscene[];
}

/** What the player holds and points at. */
interface Pointing {
  /** A held card belongs to one state of the battle, so any action or undo lets go of it. */
  readonly holding?: { readonly uid: number; readonly during: BattleView };
  readonly pointed?: number | 'endTurn';
  readonly aimed?: number;
}

export class CardsDriver extends Driver<Run, CardsState> {
  declare readonly game: CardGame;
  /** Apart from the rest, as it changes with every move of the pointer. */
  readonly pointing = createStore<Pointing>(() => ({}));
  /** Set while a finished battle is still being shown. */
  private lingering = false;
  private readonly staging: Staging<RunEvent> = {
    durationOf,
    soundOf: (event) => this.ownSound(event) ?? soundOf(event, this.game.content),
    skipped: { damaged: 'hit', blockGained: 'guard' },
    show: (event, pending) => this.set({ shown: advance(this.state.shown, event), pending }),
  };

  constructor(game: CardGame, source: Source<Run>, { opening }: DriverOptions<Run>) {
    const shown = source.view().battle;
    super(game, source, { battle: source.sample().battle, shown, pending: [], cutscenes: [] });
    this.log(opening, shown);
  }

  override get replayPause(): number {
    return this.state.view.stage === 'battle' ? 350 : super.replayPause;
  }

  override act(action: RunAction): boolean {
    // A press meant for a battle that is over only ends its animation.
    const wasLingering = this.lingering;
    this.skip();
    return !wasLingering && super.act(action);
  }

  override show(events: readonly RunEvent[]): void {
    const { view: before, shown } = this.state;
    const now = this.source.view();
    const types = events.map(({ type }) => type);
    this.lingering = before.stage === 'battle' && types.includes('battleEnded');
    this.log(events, this.lingering ? events.reduce(advance, before.battle) : now.battle);
    let pending: readonly RunEvent[];
    if (this.lingering) {
      pending = events.slice(0, types.indexOf('battleEnded') + 1);
      const hand = before.battle.hand.filter(
        ({ uid }) => !pending.some((event) => event.type === 'cardPlayed' && event.uid === uid),
      );
      const battle = { ...before.battle, hand, choice: undefined };
      this.set({ view: { ...before, battle }, pending, hint: undefined });
      this.pointing.setState({}, true);
    } else {
      const began = types.lastIndexOf('fightBegan');
      pending = now.stage === 'battle' ? events.slice(began + 1) : [];
      this.set({ ...this.current(), shown: began < 0 ? shown : now.battle, pending });
      const hasOwn = this.playOwnSound(events.slice(0, events.length - pending.length));
      if (!hasOwn && now.battle.enemies.length === 0) playFirstSound(events, IN_ROOMS);
    }
    this.set({ cutscenes: this.watching ? [] : cutscenesOf(events, now, this.game.content) });
    this.animate(pending, this.staging);
    // The instant pace stages nothing.
    if (!this.state.animating) this.playOwnSound(pending);
  }

  override skip(): void {
    const { battle: shown } = this.source.view();
    this.set({ ...(this.lingering && this.current()), shown, pending: [] });
    this.lingering = false;
    super.skip();
  }

  endCutscene(ended: RunCutscene): void {
    this.set({ cutscenes: this.state.cutscenes.filter((scene) => scene !== ended) });
  }

  protected override rewind(): void {
    this.set({ ...this.current(), shown: this.source.view().battle, cutscenes: [] });
    super.rewind();
  }

  protected override refused(refusal: Refusal): Text {
    return describeRefusal(refusal);
  }

  private ownSound(event: RunEvent): Sound | undefined {
    return ownSoundOf(event, this.game.content, this.state.shown);
  }

  /** Plays the first that these events have, and tells whether there was one. */
  private playOwnSound(events: readonly RunEvent[]): boolean {
    const sound = events.map((event) => this.ownSound(event)).find(Boolean);
    if (sound) playSound(sound);
    return sound !== undefined;
  }

  /** `names` is a battle that holds the enemies in these events. */
  private log(events: readonly RunEvent[], names: BattleView): void {
    this.record(events, (event, language) =>
      describeEvent(event, this.game.content, names, language),
    );
  }

  private current(): Partial<CardsDriver['state']> {
    return { ...this.present(), battle: this.source.sample().battle };
  }
}
