// The one runner of every game's scenarios.
import type { Seed } from '../chance/random.ts';
import { ContentFault } from '../errors.ts';
import { field, readInput, type Field, type Read, type Shape } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import type { Accepted, Engine, Game, Refusal } from '../game/game.ts';
import { isRecord, type Json } from '../json.ts';
import { printable } from '../text/printable.ts';
import { mismatches, type Comparison } from './expectation.ts';

export interface ScenarioVerdict {
  readonly name: string | undefined;
  /** Set if an action was refused, or content threw or looped. */
  readonly error?: { readonly code: string; readonly message: string };
  /** Where the result departs from `expect`, and any error that it did not expect. */
  readonly failures: readonly string[];
}

/** What every game's scenarios have, beside their starting position and actions. */
export interface ScenarioHead<Game extends string> {
  readonly game?: Game;
  readonly name?: string;
  readonly seed?: Seed;
  /** Any part of the result. */
  readonly expect?: Json;
}

/** A scenario that has been checked against the content. */
export interface Scenario<Options = unknown, Result = ScenarioVerdict> {
  readonly name: string | undefined;
  readonly seed: Seed;
  /** The engine that starts from its position. */
  readonly engine: Engine;
  /** Its starting position, as that engine's options. */
  readonly options: Options;
  run(seed?: Seed): Result;
}

/** One playing of a scenario. */
interface ScenarioPlay<Action, Result> {
  begin(): void;
  apply?(action: Action, index: number): Accepted | Refusal | undefined;
  /** What `expect` is compared with. It is also asked for after a refusal or a fault. */
  result(): Result;
}

/** What is particular to one game's scenarios. */
export interface ScenarioFormat<Position extends Shape, Action, Result> {
  readonly engine: Engine;
  /** Reads with the names of the game's content, as `Loaded.read` does. */
  readonly read?: <T>(schema: Field<T>, input: unknown) => T;
  /** The fields that set up the starting position. */
  readonly position: Position;
  /** One entry of `actions`, if its scenarios take any. */
  readonly action?: Field<Action>;
  readonly comparison?: Comparison;
  prepare(position: Read<Position>, place: Place): (seed: Seed) => ScenarioPlay<Action, Result>;
}

const seedField = field.either((input) => typeof input === 'number', field.int(), field.string());

function playThrough<Action>(
  play: ScenarioPlay<Action, unknown>,
  actions: readonly Action[],
): ScenarioVerdict['error'] {
  try {
    play.begin();
    for (const [index, action] of actions.entries()) {
      const answer = play.apply?.(action, index);
      if (answer?.ok === false) return { code: answer.code, message: answer.message };
    }
    return undefined;
  } catch (error) {
    if (!(error instanceof ContentFault)) throw error;
    return { code: error.code, message: error.message };
  }
}

/** Reads one scenario or a list, as data or a `Document`. Throws an `InputError` with every problem. */
export function readScenarios<Position extends Shape, Action, Result, Options = unknown>(
  format: ScenarioFormat<Position, Action, Result>,
  input: unknown,
): readonly Scenario<Options, NoInfer<Result> & ScenarioVerdict>[] {
  const { engine, position, action, comparison = {}, read = readInput } = format;
  const head = {
    game: field.optional(field.oneOf([engine.game])),
    name: field.optional(field.map(field.string(), printable)),
    seed: field.orElse(seedField, 0),
    expect: field.optional(field.json()),
  };
  const steps = action && { actions: field.orElse(field.list(action), []) };
  const whole = field.object({ ...head, ...position, ...steps });
  const one: Field<Scenario<Options, Result & ScenarioVerdict>> = {
    read(raw, place) {
      const all = whole.read(raw, place);
      const { name, seed, expect } = all as Read<typeof head>;
      const { actions = [] } = all as { actions?: Action[] };
      const start = format.prepare(all as Read<Position>, place);
      const written = Object.entries(raw as object).filter(([key]) => Object.hasOwn(position, key));
      const run = (other = seed): Result & ScenarioVerdict => {
        const play = start(other);
        const error = playThrough(play, actions);
        const result = { name, ...play.result(), ...(error && { error }) };
        const foreseen = !error || (isRecord(expect) && 'error' in expect);
        const failures = mismatches(expect ?? {}, result, comparison);
        if (!foreseen) failures.unshift(`${error.code}: ${error.message}`);
        return { ...result, failures };
      };
      return { name, seed, engine, options: Object.fromEntries(written) as Options, run };
    },
  };
  const alone = field.map(one, (only) => [only]);
  return read(field.shortOrLong(field.list(one), alone), input);
}

/** Names the action that was refused. */
export function atAction(index: number, answer: Accepted | Refusal): Accepted | Refusal {
  return answer.ok ? answer : { ...answer, message: `Action ${index + 1}: ${answer.message}` };
}

/** Scenarios for any engine: start `options`, `actions`, and an `outcome`, `metrics` and `view` to expect. */
export function plainScenarios(engine: Engine, usual: Json, input: unknown): readonly Scenario[] {
  const play = (options: Json, seed: Seed): ScenarioPlay<Json, object> => {
    let game: Game | undefined;
    return {
      begin: () => void (game = engine.start(seed, options)),
      apply(action, index) {
        // On a copy, so that a fault leaves the state before it.
        const next = game?.clone();
        const answer = next && atAction(index, next.apply(action));
        game = next;
        return answer;
      },
      result: () => ({ outcome: game?.outcome(), metrics: game?.metrics(), view: game?.view() }),
    };
  };
  const scenarios = readScenarios<{ options: Field<Json> }, Json, object, { options?: Json }>(
    {
      engine,
      position: { options: field.orElse(field.json(), usual) },
      action: field.json(),
      prepare: (position) => (seed) => play(position.options, seed),
    },
    input,
  );
  return scenarios.map((each) => ({ ...each, options: each.options.options ?? usual }));
}
