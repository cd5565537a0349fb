import { ContentFault, hashData, InputError, isRecord } from '@game/kernel';
import type { Accepted, Json, Listener, Outcome, Refusal, Seed } from '@game/kernel';
import { refusal } from '@game/kernel/engine';
import { isActive, legalActions } from './actions.ts';
import { copy, quote } from './data.ts';
import { payoffsOf, scoresOf } from './results.ts';
import { knownState, roundAfter, type Round } from './round.ts';
import type { Rules } from './rules.ts';
import { noRedraw, sampleOf, showsSecret, type Sampled } from './secrets.ts';
import type { BoardgameIoAction, BoardgameIoGame, BoardgameIoView } from './types.ts';
import type { State, Taken } from './types.ts';

/** It never changes, so copies of a match share it. */
export interface Position extends Sampled {
  /** Where the search for an active seat begins. They take turns, so that none can keep the others waiting. */
  readonly next: number;
  readonly round?: Round;
}

interface Choice {
  readonly seat: number;
  readonly actions: readonly BoardgameIoAction[];
}

export function opening(state: State): Position {
  return { state, next: Number(state.ctx.currentPlayer) || 0 };
}

/** A boardgame.io game in progress. */
export class Match implements BoardgameIoGame {
  readonly #rules: Rules;
  #position: Position;
  #choice: Choice | undefined;
  #payoffs: readonly number[] | undefined;
  #listener: Listener<Taken> | undefined;
  /** By seat. A search takes many samples of one position. */
  #known: State[] = [];

  constructor(rules: Rules, position: Position) {
    this.#rules = rules;
    this.#position = position;
  }

  get state(): State {
    return this.#position.state;
  }

  toMove(): number {
    const { state, next, lacks } = this.#position;
    if (lacks !== undefined) return next;
    return state.ctx.activePlayers ? this.#choose().seat : opening(state).next;
  }

  actions(): readonly BoardgameIoAction[] {
    const { ctx } = this.state;
    if (ctx.gameover !== undefined) return [];
    const { actions } = this.#choose();
    if (actions.length > 0) return actions;
    const who = ctx.activePlayers ? quote(ctx.activePlayers) : ctx.currentPlayer;
    throw new ContentFault(
      'contentError',
      `The game has not ended, and "ai.enumerate" lists nothing legal for player ${who}${ctx.phase ? ` in the phase "${ctx.phase}"` : ''}. List a move or an event such as endTurn, or end the game.`,
    );
  }

  apply(given: BoardgameIoAction): Accepted | Refusal {
    if (this.outcome() !== 'ongoing') return refusal('gameOver', 'The game has ended.');
    const { seat, actions } = this.#choose();
    const action = actions.includes(given) ? given : listedAs(given, actions);
    if (!action) return refusal('illegalAction', `${quote(given)} is not a legal action.`);
    try {
      return this.#play(seat, action);
    } catch (error) {
      throw error instanceof InputError
        ? error
        : ContentFault.from(error, [action.move ?? action.event]);
    }
  }

  view(seat = this.toMove()): BoardgameIoView {
    const { lacks, state } = this.#position;
    if (lacks === undefined) return copy(this.#rules.view(this.#knownTo(seat), seat));
    const { random, log, ...plugins } = state.plugins;
    return copy({ G: state.G, ctx: state.ctx, plugins, playerID: `${seat}` });
  }

  outcome(): Outcome {
    if (this.state.ctx.gameover === undefined) return 'ongoing';
    return this.#rules.seats > 1 || (this.results()[0] as number) > 0 ? 'victory' : 'defeat';
  }

  results(): readonly number[] {
    if (this.state.ctx.gameover === undefined) return [];
    return (this.#payoffs ??= payoffsOf(this.#rules, this.state));
  }

  /** Even the name of another's move may be a secret choice. What it did is in the view. */
  eventFor(event: Taken, seat: number): Taken | undefined {
    return event.seat === seat ? event : undefined;
  }

  metrics(): Readonly<Record<string, number>> {
    const { seats, options } = this.#rules;
    const { state, lacks } = this.#position;
    const scores = (scoresOf(state.ctx.gameover, seats) ?? []).map((score, seat) => [
      seats === 1 ? 'score' : `scores.${seat}`,
      score,
    ]);
    const own = lacks === undefined && options.metrics?.(state);
    return { turns: state.ctx.turn, ...Object.fromEntries(scores), ...own };
  }

  listen(listener: Listener<Taken> | undefined): void {
    this.#listener = listener;
  }

  clone(): this {
    const twin = new Match(this.#rules, this.#position);
    twin.#choice = this.#choice;
    twin.#payoffs = this.#payoffs;
    return twin as this;
  }

  /** If its secrets cannot be redrawn, it can be looked at, as screens do, and not played. */
  sample(seed: Seed, seat = this.toMove()): this {
    if (this.#position.lacks !== undefined) return this.clone();
    const sampled = sampleOf(this.#rules, this.#knownTo(seat), seat, seed);
    const twin = new Match(this.#rules, { ...sampled, next: this.toMove() });
    if (this.outcome() !== 'ongoing') twin.#payoffs = this.results();
    return twin as this;
  }

  serialize(): Json {
    return JSON.parse(JSON.stringify(this.#position)) as Json;
  }

  #knownTo(seat: number): State {
    return (this.#known[seat] ??= knownState(this.#rules, this.#position.round, this.state, seat));
  }

  /** The first active seat that can do anything. */
  #choose(): Choice {
    if (this.#choice) return this.#choice;
    const { state, next, lacks } = this.#position;
    if (lacks !== undefined) throw noRedraw(lacks);
    const { seats } = this.#rules;
    for (let passed = 0; passed < seats; passed++) {
      const seat = (next + passed) % seats;
      const actions = isActive(state.ctx, seat) ? legalActions(this.#rules, state, seat) : [];
      if (actions.length > 0) return (this.#choice = { seat, actions });
    }
    return (this.#choice = { seat: next, actions: [] });
  }

  #play(seat: number, action: BoardgameIoAction): Accepted | Refusal {
    const rules = this.#rules;
    const { state: before, round } = this.#position;
    const step = rules.step(before, seat, action, false);
    if (!step)
      return refusal('illegalAction', `"ai.enumerate" listed ${quote(action)}, which is invalid.`);
    const { state } = step;
    const taken = { seat, ...action };
    this.#position =
      state.ctx.turn === before.ctx.turn
        ? { state, next: (seat + 1) % rules.seats, round: roundAfter(round, before, taken, state) }
        : opening(state);
    this.#choice = undefined;
    this.#known = [];
    // An ending that cannot be read is refused with the action that leads to it.
    this.results();
    this.#listener?.(taken);
    return {
      ok: true,
      // Only a session asks, and finding out takes another step.
      get revealed(): boolean {
        return (
          step.usedChance ||
          round?.taken.some((each) => each.seat !== seat) === true ||
          !isUndoable(rules, before, taken, state) ||
          showsSecret(rules, before, seat, action, state)
        );
      },
    };
  }
}

/** The listed action that is equal to one from elsewhere, such as a replay. */
function listedAs(
  given: unknown,
  actions: readonly BoardgameIoAction[],
): BoardgameIoAction | undefined {
  if (!isRecord(given)) return undefined;
  const hash = hashData({ move: given.move, event: given.event, args: given.args ?? [] });
  return actions.find((action) => hashData(action) === hash);
}

/** By the game's own `disableUndo` and `undoable`. */
function isUndoable({ definition, game }: Rules, before: State, taken: Taken, now: State): boolean {
  if (definition.disableUndo) return false;
  if (taken.move === undefined) return true;
  const { undoable = true } = game.flow.getMove(before.ctx, taken.move, `${taken.seat}`) ?? {};
  return typeof undoable === 'function' ? undoable(now) : undoable;
}
