import { Seat, type Bot, type Refusal, type Text } from '@game/kernel';
import { autoBattle, idleIn, REFUSALS } from '@game/rpg-engine';
import type { HitEvent, RpgGame, Saga, SagaAction, SagaEvent } from '@game/rpg-engine';
import { Driver, playFirstSound, playSound, useSettings } from '@game/ui';
import type { DriverOptions, Sound, Source, Staging } from '@game/ui';
import { createStore } from 'zustand';
import { askNarrator } from './narrator.ts';
import { ELSEWHERE, ownSoundOf, soundOf } from './sounds.ts';
import { advance, durationOf, isDefeat, reportIn } from './staging.ts';

export type Panel =
  | 'map'
  | 'quests'
  | 'gear'
  | 'skills'
  | 'party'
  | 'codex'
  | 'breakthrough'
  | 'shop'
  | 'smithy'
  | 'log';

export interface RpgState {
  /** A copy of the real game, for previews and text. */
  readonly game: Saga;
  /** What the last action brought, while it waits to be read. */
  readonly report?: readonly SagaEvent[];
  /** Who plays: the player, a bot until this battle ends, or a bot until told to stop. */
  readonly control: 'player' | 'battle' | 'idle';
  /** Whether the report is of the defeat that ended idle play. */
  readonly idlingStopped?: boolean;
  readonly panel?: Panel;
  readonly explained?: HitEvent;
}

const BOT_PAUSE_MS = { normal: 350, fast: 150, instant: 30 };
const LONGEST_SWEEP = 100;

/** Its `view` is as far as the animation has come. */
export class RpgDriver extends Driver<Saga, RpgState> {
  declare readonly game: RpgGame;
  /** The enemy that the player picked and the move pointed at, apart from the rest as they change often. */
  readonly pointing = createStore<{ picked?: number; considered?: SagaAction }>(() => ({}));
  private readonly staging: Staging<SagaEvent> = {
    durationOf,
    soundOf: (event) => this.ownSoundOf(event) ?? soundOf(event),
    skipped: { hit: 'hit' },
    show: (event) => this.set({ view: advance(this.state.view, event) }),
  };
  private unread: readonly SagaEvent[] | undefined;
  private bot: Bot<Saga> = autoBattle;
  private botTurns = 0;
  private botTimer: ReturnType<typeof setTimeout> | undefined;
  private leaving = new AbortController();

  constructor(
    game: RpgGame,
    source: Source<Saga>,
    readonly options: DriverOptions<Saga>,
  ) {
    super(game, source, { game: source.sample(), control: 'player' });
  }

  override get replayPause(): number {
    const { report, view } = this.state;
    if (report || view.choice) return 2000;
    return view.battle ? 400 : super.replayPause;
  }

  override start(): () => void {
    const stop = super.start();
    this.leaving = new AbortController();
    return () => {
      this.stopAutoplay();
      this.leaving.abort();
      stop();
    };
  }

  /** The player's own action, which takes the game back from any bot. */
  override act(action: SagaAction): boolean {
    if (this.watching) return false;
    this.stopAutoplay();
    // Outside battle no event names the potion.
    const potion = action.type === 'use' && !this.state.view.battle ? action.item : '';
    const done = this.perform(action);
    const sound = this.game.content.items.find(potion)?.sound;
    if (done && sound) playSound(sound);
    return done;
  }

  /** Hands this battle to the bot, or with an area, all of play. */
  autoplay(area?: string): void {
    if (this.watching) return;
    this.bot = area === undefined ? autoBattle : idleIn(area);
    this.set({ control: area === undefined ? 'battle' : 'idle' });
    this.skip();
  }

  stopAutoplay(): void {
    clearTimeout(this.botTimer);
    this.set({ control: 'player' });
  }

  /** Has the bot finish the battle at once, unseen. */
  sweep(): void {
    this.stopAutoplay();
    for (let round = 0; round < LONGEST_SWEEP && this.source.view().battle; round++) {
      const events = this.apply(new Seat(this.source, round).ask(autoBattle));
      if (!events) break;
      this.note(events);
    }
    this.skip();
  }

  open(panel: Panel | undefined): void {
    this.set({ panel, refusal: undefined, ...(panel && { control: 'player' }) });
  }

  override showMenu(menuOpen: boolean): void {
    this.set({ menuOpen, refusal: undefined, control: 'player' });
  }

  explain(hit: HitEvent | undefined): void {
    this.set({ explained: hit });
  }

  dismissReport(): void {
    this.set({ report: undefined });
  }

  override show(events: readonly SagaEvent[], keepsReport = false): void {
    this.note(events);
    if (!keepsReport) this.dismissReport();
    const end = events.findIndex(({ type }) => type === 'battleEnded');
    const own = this.state.view.battle
      ? undefined
      : events.map((event) => this.ownSoundOf(event)).find(Boolean);
    if (own) playSound(own);
    else if (end < 0) playFirstSound(events, ELSEWHERE);
    const fought = events.slice(0, end < 0 ? undefined : end);
    this.animate(this.state.view.battle ? fought : [], this.staging);
  }

  private ownSoundOf(event: SagaEvent): Sound | undefined {
    return ownSoundOf(this.game.content, this.state.view, event);
  }

  override jump(events: readonly SagaEvent[]): void {
    super.jump(events);
    this.unread = reportIn(events);
    this.skip();
  }

  /** Jumps to the end of the animation, and lets a bot go on. */
  override skip(): void {
    const { source } = this;
    clearTimeout(this.botTimer);
    const view = source.view();
    const before = this.state.control;
    // Going on would only cost more gold.
    const idlingStopped = before === 'idle' && this.unread?.some(isDefeat) === true;
    const done = before === 'battle' ? !view.battle : idlingStopped;
    const control = view.outcome !== 'ongoing' || done ? 'player' : before;
    const report = control === 'idle' ? undefined : this.unread;
    this.unread = undefined;
    this.set({ view, game: source.sample(), canUndo: source.canUndo, control });
    super.skip();
    if (!view.battle) this.pointing.setState({}, true);
    if (report) {
      this.set({ report, idlingStopped, panel: undefined, menuOpen: false });
      playSound(report.some(isDefeat) ? 'defeat' : 'victory');
    }
    if (control === 'player') return;
    this.botTimer = setTimeout(() => {
      if (this.state.control !== 'player')
        this.perform(new Seat(source, this.botTurns++).ask(this.bot));
    }, BOT_PAUSE_MS[useSettings.getState().pace]);
  }

  protected override rewind(): void {
    this.unread = undefined;
    this.set({ report: undefined, explained: undefined, control: 'player' });
    super.rewind();
  }

  protected override refused({ code, message, fault }: Refusal & { fault?: unknown }): Text {
    this.stopAutoplay();
    return fault ? message : (REFUSALS[code as keyof typeof REFUSALS] ?? message);
  }

  private perform(action: SagaAction): boolean {
    const fought = this.source.view().battle !== undefined;
    const wasAnimating = this.state.animating;
    this.skip();
    // A press meant for a battle that has already ended must not wipe out its report.
    if (wasAnimating && !fought) return false;
    clearTimeout(this.botTimer);
    const events = this.apply(action);
    // Loot can be put on while its report is still being read.
    if (events) this.show(events, action.type === 'equip');
    return events !== undefined;
  }

  private note(events: readonly SagaEvent[]): void {
    this.record(events);
    this.set({ refusal: undefined });
    this.unread = reportIn(events) ?? this.unread;
    // A story is told once and kept in the save, so a run that is not saved asks for none.
    for (const event of this.options.saved ? events : [])
      if (event.type === 'arrived' && event.first && 'id' in event.place)
        void this.narrate(event.place.id);
  }

  private async narrate(area: string): Promise<void> {
    const { language } = useSettings.getState();
    const story = await askNarrator(area, language, this.leaving.signal);
    if (story === undefined) return;
    const told = this.change(() => this.source.apply?.({ type: 'retell', area, language, story }));
    if (told?.ok && !this.state.animating) this.skip();
  }
}
