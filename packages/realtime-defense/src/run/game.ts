import { ContentFault } from '@game/kernel';
import type { Accepted, Engine, Game, Json, Listener, Outcome, Seed } from '@game/kernel';
import { accepted, Streams } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import { migrateFromRules1, RULESET_1 } from '../earlier-rules.ts';
import type { FieldFrame } from '../field/frame.ts';
import { savedState, saveState } from '../saving/state.ts';
import type { DefenseAction } from './actions.ts';
import type { DefenseEvent } from './events.ts';
import { legalActions } from './legal.ts';
import { perform, type DefenseRefusal } from './perform.ts';
import { harmOf } from './player.ts';
import { CURRENT_RULES } from './versioned-rules.ts';
import { prepareRun, type RunOptions } from './setup.ts';
import type { VersionedRules, RunState } from './state.ts';
import { surveyRun } from './survey.ts';
import { outcomeOf, viewOf, type DefenseView } from './view.ts';

/** A log entry holds at most this much time, so a replay has a hash at least every ten seconds. */
const LONGEST_LOGGED_ADVANCE = 10 * TICKS_PER_SECOND;

export interface Defense extends Game<DefenseAction, DefenseView, DefenseEvent> {
  apply(action: DefenseAction): Accepted | DefenseRefusal;
  /** `wave` is the number of waves cleared. */
  metrics(): Readonly<Record<'wave' | 'kills' | 'level' | 'seconds' | 'finalHp', number>>;
  frame(): FieldFrame;
}

export class LiveDefense implements Defense {
  private fault: ContentFault | undefined = undefined;
  private window: FieldFrame | undefined = undefined;

  constructor(readonly state: RunState) {}

  actions(): readonly DefenseAction[] {
    return legalActions(this.state);
  }

  apply(action: DefenseAction): Accepted | DefenseRefusal {
    const state = this.sound();
    const draws = state.streams.draws;
    try {
      const refused = perform(state, action);
      // Time cannot be taken back, and so neither can anything done while it runs.
      return (
        refused ??
        accepted(
          state.streams.draws > draws ||
            state.stage === 'wave' ||
            state.stage === 'over' ||
            action.type === 'advance',
        )
      );
    } catch (error) {
      throw (this.fault = ContentFault.from(error));
    }
  }

  view(): DefenseView {
    return viewOf(this.state);
  }

  frame(): FieldFrame {
    if (this.window) return this.window;
    const { bay, field } = this.state;
    const { geometry, enemies, shots, bolts, structures, drops, jammed } = field;
    const chargeOf = (uid: number): number =>
      Math.max(0, Math.min(1, bay.slots[bay.find(uid)]?.charge ?? 0));
    return (this.window = Object.freeze({
      geometry,
      enemies,
      shots,
      bolts,
      structures,
      drops,
      jammed,
      chargeOf,
      harmOf: (damage: number) => harmOf(this.state, damage),
    }));
  }

  outcome(): Outcome {
    return outcomeOf(this.state);
  }

  metrics(): ReturnType<Defense['metrics']> {
    const { wave, kills, level, tick, ticksBefore, hp } = this.state;
    return {
      wave: wave - 1,
      kills,
      level,
      seconds: (ticksBefore + tick) / TICKS_PER_SECOND,
      finalHp: hp,
    };
  }

  listen(listener: Listener<DefenseEvent> | undefined): void {
    this.state.emit = this.state.emitCombat = listener;
  }

  clone(): this {
    return new LiveDefense(this.sound().clone()) as this;
  }

  sample(seed: Seed): this {
    return new LiveDefense(this.sound().clone(new Streams(seed))) as this;
  }

  serialize(): Json {
    return saveState(this.sound());
  }

  private sound(): RunState {
    if (this.fault) throw this.fault;
    return this.state;
  }
}

function merge(first: DefenseAction, second: DefenseAction): DefenseAction | undefined {
  if (first?.type !== 'advance' || second?.type !== 'advance') return undefined;
  const ticks = first.ticks + second.ticks;
  return ticks <= LONGEST_LOGGED_ADVANCE ? { type: 'advance', ticks } : undefined;
}

/** One way of beginning. */
interface Mode<O> extends Pick<Engine<Defense, O>, 'mode' | 'survey'> {
  /** Checks the options once, and makes a state for each seed. */
  readonly read: (versioned: VersionedRules, options: O) => (seed: Seed) => RunState;
  readonly begin?: (state: RunState) => void;
}

export function engineOf<O>(
  content: Content,
  mode: Mode<O>,
  versioned = CURRENT_RULES,
): Engine<Defense, O> {
  const { read, begin, ...own } = mode;
  const open = (state: RunState, listener?: Listener<DefenseEvent>): Defense => {
    state.emit = state.emitCombat = listener;
    begin?.(state);
    return new LiveDefense(state);
  };
  return {
    ...own,
    game: 'defense',
    rulesVersion: versioned.version,
    packs: content.packs,
    prepare(options) {
      const makeState = read(versioned, options);
      return (seed) => open(makeState(seed));
    },
    start: (seed, options, listener) => open(read(versioned, options)(seed), listener),
    restore: (state) => new LiveDefense(content.read(savedState(content, versioned), state)),
    migrate: (state) => migrateFromRules1(content, state),
    earlier: (version) => (version === 1 ? engineOf(content, mode, RULESET_1) : undefined),
    merge,
  };
}

/** Whole runs: every wave, with the shops between. */
export function runEngine(content: Content): Engine<Defense, RunOptions> {
  return engineOf<RunOptions>(content, {
    mode: 'run',
    read: (versioned, options) => prepareRun(content, versioned, options),
    survey: (game) => surveyRun((game as LiveDefense).state),
  });
}
