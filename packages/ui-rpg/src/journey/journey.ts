import type { ChaosSaga } from '@game/catalog/rpg';
import { Seat, type Bot, type Language, type Phrase, type Text } from '@game/kernel';
import { autoBattle, Chronicle, idleIn, REFUSALS } from '@game/rpg-engine';
import type { HitEvent, Saga, SagaAction, SagaEvent, SagaView } from '@game/rpg-engine';
import { Projector, playSound, useSettings, type Source } from '@game/ui';
import { createStore, type StoreApi } from 'zustand';
import { askNarrator } from './narrator.ts';
import { advance, durationOf, isDefeat, newsIn } from './staging.ts';

export type Panel =
  | 'map'
  | 'quests'
  | 'gear'
  | 'skills'
  | 'codex'
  | 'breakthrough'
  | 'shop'
  | 'smithy'
  | 'log'
  | 'menu';

export interface Line {
  readonly serial: number;
  readonly event: SagaEvent;
  readonly text: (language: Language) => Phrase;
}

export interface JourneyState {
  /** As far as the animation has come. */
  readonly view: SagaView;
  /** A copy of the real game, for previews and text. */
  readonly game: Saga;
  readonly animating: boolean;
  readonly log: readonly Line[];
  /** The lines of the last action. */
  readonly latest: readonly Line[];
  /** What the last action brought, while it waits to be read. */
  readonly news: readonly SagaEvent[] | undefined;
  readonly refusal: { readonly text: Text } | undefined;
  readonly canUndo: boolean;
  /** Who plays: the player, a bot until this battle ends, or a bot until told to stop. */
  readonly pilot: 'player' | 'battle' | 'idle';
  /** Whether the news is of the defeat that ended idle play. */
  readonly idlingStopped: boolean;
  readonly panel: Panel | undefined;
  readonly explained: HitEvent | undefined;
}

const LINES_KEPT = 300;
const BOT_PAUSE_MS = { normal: 350, fast: 150, instant: 30 };
const LONGEST_SWEEP = 100;

/** Joins a session or a replay to the screen. */
export class Journey {
  readonly store: StoreApi<JourneyState>;
  readonly projector = new Projector<SagaEvent>({
    durationOf,
    show: (event) => this.store.setState(({ view }) => ({ view: advance(view, event) })),
    finish: (skipped) => {
      if (skipped.some(({ type }) => type === 'hit')) playSound('hit');
      this.settle();
    },
  });
  private chronicle: Chronicle;
  private serial = 0;
  private unread: readonly SagaEvent[] | undefined;
  private bot: Bot<Saga> = autoBattle;
  private botTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly leaving = new Set<AbortController>();

  constructor(
    readonly saga: ChaosSaga,
    private readonly source: Source<Saga>,
    private readonly isSaved = false,
  ) {
    const game = source.sample();
    this.chronicle = new Chronicle(game, source.view().battle?.enemies);
    this.store = createStore<JourneyState>(() => ({
      view: source.view(),
      game,
      animating: false,
      log: [],
      latest: [],
      news: undefined,
      refusal: undefined,
      canUndo: source.canUndo,
      pilot: 'player',
      idlingStopped: false,
      panel: undefined,
      explained: undefined,
    }));
  }

  get watching(): boolean {
    return !this.source.apply;
  }

  /** The player's own action, which takes the game back from any bot. */
  act(action: SagaAction): void {
    if (this.watching) return;
    this.store.setState({ pilot: 'player' });
    this.perform(action);
  }

  undo(): void {
    if (!this.source.undo?.()) return;
    this.unread = undefined;
    this.store.setState(({ log, latest }) => ({
      log: log.filter((line) => !latest.includes(line)),
      latest: [],
      news: undefined,
      pilot: 'player',
    }));
    this.settle();
  }

  /** Hands this battle to the bot, or with an area, all of play. */
  delegate(area?: string): void {
    if (this.watching) return;
    this.bot = area === undefined ? autoBattle : idleIn(area);
    this.store.setState({ pilot: area === undefined ? 'battle' : 'idle' });
    this.settle();
  }

  takeOver(): void {
    clearTimeout(this.botTimer);
    this.store.setState({ pilot: 'player' });
  }

  /** Has the bot finish the battle at once, unseen. */
  sweep(): void {
    this.takeOver();
    for (let round = 0; round < LONGEST_SWEEP && this.source.view().battle; round++)
      if (!this.apply(new Seat(this.source, round).ask(autoBattle))) break;
    this.settle();
  }

  open(panel: Panel | undefined): void {
    this.store.setState({ panel, refusal: undefined, ...(panel && { pilot: 'player' }) });
  }

  explain(hit: HitEvent | undefined): void {
    this.store.setState({ explained: hit });
  }

  dismissNews(): void {
    this.store.setState({ news: undefined });
  }

  /** Animates the action that a replay has just passed. */
  follow(events: readonly SagaEvent[]): void {
    this.note(events);
    this.store.setState({ news: undefined });
    this.animate(events, this.store.getState().view.battle !== undefined);
  }

  /** Shows a replay wherever it has gone, with any news of the action before. */
  jump(events: readonly SagaEvent[]): void {
    this.chronicle = new Chronicle(this.source.sample(), this.source.view().battle?.enemies);
    this.unread = newsIn(events);
    this.store.setState({ log: [], latest: [], news: undefined, explained: undefined });
    this.settle();
  }

  /** Stops all that would go on by itself. */
  halt(): void {
    this.takeOver();
    this.projector.stop();
    this.leaving.forEach((request) => request.abort());
  }

  /** Jumps to the end of the animation, and lets a bot go on. */
  settle(): void {
    const { source, store } = this;
    this.projector.stop();
    clearTimeout(this.botTimer);
    const view = source.view();
    const before = store.getState().pilot;
    // Going on would only cost more gold.
    const idlingStopped = before === 'idle' && this.unread?.some(isDefeat) === true;
    const done = before === 'battle' ? !view.battle : idlingStopped;
    const pilot = view.outcome !== 'ongoing' || done ? 'player' : before;
    const news = pilot === 'idle' ? undefined : this.unread;
    this.unread = undefined;
    store.setState({
      view,
      game: source.sample(),
      animating: false,
      canUndo: source.canUndo,
      pilot,
      ...(news && { news, idlingStopped, panel: undefined }),
    });
    if (pilot === 'player') return;
    this.botTimer = setTimeout(() => {
      if (store.getState().pilot !== 'player')
        this.perform(new Seat(source, this.serial).ask(this.bot));
    }, BOT_PAUSE_MS[useSettings.getState().pace]);
  }

  private perform(action: SagaAction): void {
    const fought = this.source.view().battle !== undefined;
    const wasAnimating = this.store.getState().animating;
    this.settle();
    // A press meant for a battle that has ended on the quiet must not wipe out its report.
    if (wasAnimating && !fought) return;
    const events = this.apply(action);
    if (!events) return;
    clearTimeout(this.botTimer);
    // Loot can be put on while its report is still being read.
    if (action.type !== 'equip') this.dismissNews();
    this.animate(events, fought);
  }

  private animate(events: readonly SagaEvent[], fought: boolean): void {
    this.store.setState({ animating: true });
    const end = events.findIndex(({ type }) => type === 'battleEnded');
    this.projector.play(fought ? events.slice(0, end < 0 ? undefined : end) : []);
  }

  private apply(action: SagaAction): readonly SagaEvent[] | undefined {
    const result = this.source.apply?.(action);
    if (!result) return undefined;
    if (!result.ok) {
      playSound('refuse');
      const text = result.fault
        ? result.message
        : (REFUSALS[result.code as keyof typeof REFUSALS] ?? result.message);
      this.store.setState({ refusal: { text }, pilot: 'player' });
      return undefined;
    }
    const { events } = result;
    this.note(events);
    // A story is told once and kept in the save, so a trial asks for none.
    for (const event of this.isSaved ? events : [])
      if (event.type === 'arrived' && event.first && 'id' in event.place)
        void this.narrate(event.place.id);
    return events;
  }

  private note(events: readonly SagaEvent[]): void {
    const latest = events.flatMap((event) => {
      const text = this.chronicle.note(event);
      return text ? [{ serial: ++this.serial, event, text }] : [];
    });
    this.store.setState(({ log }) => ({
      log: [...log, ...latest].slice(-LINES_KEPT),
      latest,
      refusal: undefined,
    }));
    this.unread = newsIn(events) ?? this.unread;
  }

  private async narrate(area: string): Promise<void> {
    const { language } = useSettings.getState();
    const request = new AbortController();
    this.leaving.add(request);
    const story = await askNarrator(area, language, request.signal);
    this.leaving.delete(request);
    if (story === undefined || !this.source.apply?.({ type: 'retell', area, language, story }).ok)
      return;
    if (!this.store.getState().animating) this.settle();
  }
}
