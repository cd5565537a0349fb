import type { Balance } from '@game/balance';
import { ContentFault } from '@game/kernel';
import type { Accepted, Engine, Game, Json, Listener, Outcome, Seed } from '@game/kernel';
import { accepted, field, refusal, Streams } from '@game/kernel/engine';
import { previewIntent, previewRound, project, type Projection } from '../battle/preview.ts';
import type { Content } from '../content/definitions.ts';
import { EARLIER_RULES } from '../earlier-rules.ts';
import { expKept } from '../hero/growth.ts';
import { detailedMetricNames, detailedMetrics } from '../lab/metrics.ts';
import { surveyOf } from '../lab/survey.ts';
import { savedState, saveState } from '../saving/state.ts';
import { restock } from '../town/town.ts';
import { viewOf, type SagaView } from '../view/view.ts';
import { markOf } from '../world/sitting.ts';
import { REFUSALS, type SagaAction, type SagaRefusal } from './actions.ts';
import type { SagaEvent } from './events.ts';
import { legalActions, plan, resolve } from './perform.ts';
import type { Ledger } from './progress.ts';
import { gameFields, setupOf, type GameOptions } from './setup.ts';
import { prepareHero } from './starting-hero.ts';
import type { SagaState, VersionedRules } from './state.ts';
import { CURRENT_RULES } from './versioned-rules.ts';

export interface Saga extends Game<SagaAction, SagaView, SagaEvent> {
  readonly content: Content;
  /** The formulas that this game is played by. */
  readonly balance: Balance;
  apply(action: SagaAction): Accepted | SagaRefusal;
  /** Why an action would be refused, if it would. */
  whyNot(action: SagaAction): SagaRefusal['code'] | undefined;
  /** The events of the round that an action starts, with chance at its likeliest. Nothing changes. */
  preview(action: SagaAction): readonly SagaEvent[];
  /** The same for the move that an enemy has planned, if it were made now. */
  previewIntent(slot: number): readonly SagaEvent[];
  /** Where an action leaves the battle, after it and `more` rounds of plain attacks. For bots. */
  project(action: SagaAction, more?: number): Projection;
  /** What the level cap would leave of so much experience, won at a level. */
  expKept(amount: number, level: number): number;
  metrics(): Readonly<
    Ledger & Record<'level' | 'floor' | 'finalHp', number> & Record<string, number>
  >;
}

export class LiveSaga implements Saga {
  private fault: ContentFault | undefined = undefined;

  constructor(readonly state: SagaState) {}

  get content(): Content {
    return this.state.content;
  }

  get balance(): Balance {
    return this.state.balance;
  }

  actions(): readonly SagaAction[] {
    return legalActions(this.state);
  }

  whyNot(action: SagaAction): SagaRefusal['code'] | undefined {
    const planned = plan(this.state, action);
    return typeof planned === 'string' ? planned : undefined;
  }

  apply(action: SagaAction): Accepted | SagaRefusal {
    const state = this.sound();
    const { progress, setup } = state;
    const { draws } = this.streams;
    try {
      const planned = plan(state, action);
      if (typeof planned === 'string') return refusal(planned, REFUSALS[planned].en);
      planned();
      if (action.type === 'retell') return accepted(true);
      resolve(state);
    } catch (error) {
      throw (this.fault = ContentFault.from(error));
    }
    if (
      setup.patience !== undefined &&
      ++progress.stuckFor >= setup.patience &&
      progress.outcome === 'ongoing'
    )
      progress.outcome = 'defeat';
    // An adventure's outcome is a secret even where it is certain.
    return accepted(this.streams.draws > draws || action.type === 'choose');
  }

  preview(action: SagaAction): readonly SagaEvent[] {
    return previewRound(this.sound(), action);
  }

  previewIntent(slot: number): readonly SagaEvent[] {
    return previewIntent(this.sound(), slot);
  }

  project(action: SagaAction, more = 0): Projection {
    return project(this.sound(), action, more);
  }

  expKept(amount: number, level: number): number {
    // A later realm's rewards are won under a later cap.
    return level > this.state.region.lastLevel ? amount : expKept(this.state, amount);
  }

  view(): SagaView {
    return viewOf(this.state);
  }

  outcome(): Outcome {
    return this.state.progress.outcome;
  }

  metrics(): ReturnType<Saga['metrics']> {
    const { progress, ledger, hero } = this.state;
    const exp = ledger.exp - (progress.expOverCap ?? 0);
    const totals = {
      level: progress.level,
      floor: progress.floor,
      finalHp: hero.hp,
      ...ledger,
      exp,
    };
    return progress.details
      ? { ...totals, ...detailedMetrics(this.state, progress.details) }
      : totals;
  }

  listen(listener: Listener<SagaEvent> | undefined): void {
    this.state.emit = listener;
  }

  clone(): this {
    return new LiveSaga(this.sound().clone(this.streams.clone())) as this;
  }

  sample(seed: Seed): this {
    return new LiveSaga(this.sound().clone(new Streams(seed))) as this;
  }

  serialize(): Json {
    return saveState(this.sound(), this.streams);
  }

  private get streams(): Streams {
    return this.state.chance as Streams;
  }

  private sound(): SagaState {
    if (this.fault) throw this.fault;
    return this.state;
  }
}

/** An engine for one way of beginning: `read` checks the options once, and makes a state for each seed. */
export function engineOf<O>(
  content: Content,
  mode: string,
  read: (options: O, versioned: VersionedRules) => (seed: Seed) => SagaState,
  versioned = CURRENT_RULES,
): Engine<Saga, O> {
  const open = (state: SagaState, listener?: Listener<SagaEvent>): Saga => {
    state.emit = listener;
    resolve(state);
    return new LiveSaga(state);
  };
  return {
    game: 'rpg',
    mode,
    rulesVersion: versioned.version,
    packs: content.packs,
    prepare(options) {
      const makeState = read(options, versioned);
      return (seed) => open(makeState(seed));
    },
    start: (seed, options, listener) => open(read(options, versioned)(seed), listener),
    restore: (state) => new LiveSaga(content.read(savedState(content, versioned), state)),
    metricNames: (options) => detailedMetricNames(read(options, versioned)(1)),
    earlier(rulesVersion) {
      const earlier = EARLIER_RULES.find(({ version }) => version === rulesVersion);
      return earlier && engineOf(content, mode, read, earlier);
    },
    survey: surveyOf,
  };
}

/** The whole campaign, from the first town to the end of the last realm. */
export function runEngine(content: Content): Engine<Saga, GameOptions> {
  return engineOf<GameOptions>(content, 'run', (given, versioned) => {
    const options = field.map(field.object(gameFields), (read, place) => ({
      makeState: prepareHero(setupOf(content, read, place, versioned), read, place.at('hero')),
      detailed: read.detailed,
    }));
    const { makeState, detailed } = content.read(options, given ?? {});
    return (seed) => {
      const state = makeState(seed);
      if (detailed) state.progress.details = { realms: [markOf(state)] };
      restock(state);
      return state;
    };
  });
}
