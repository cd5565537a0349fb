import { bareName } from '@game/kernel';
import type { Json, Outcome, Scenario as Loaded, ScenarioVerdict, Seed } from '@game/kernel';
import { atAction, field, readScenarios, type Field } from '@game/kernel/engine';
import type { Fighter } from '../battle/fighter.ts';
import type { Content } from '../content/definitions.ts';
import { given, idOf } from '../content/fields.ts';
import type { SagaAction } from '../saga/actions.ts';
import { LiveSaga } from '../saga/game.ts';
import { resolve } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import {
  prepareSkirmish,
  skirmishEngine,
  skirmishFields,
  type SkirmishOptions,
} from './skirmish.ts';

/** A skirmish with actions to take and a result to expect. */
export interface Scenario extends SkirmishOptions {
  readonly game?: 'rpg';
  readonly name?: string;
  readonly seed?: Seed;
  /** Names in them may be bare. */
  readonly actions?: readonly SagaAction[];
  readonly expect?: Json;
}

type Standing = { readonly hp: number; readonly statuses: Readonly<Record<string, number>> };

/** After a refusal or a fault, it is the state at that moment. */
export interface ScenarioResult extends Standing, ScenarioVerdict {
  readonly outcome: Outcome;
  readonly mp: number;
  /** Played, in all fights. */
  readonly rounds: number;
  /** Of the fight under way. */
  readonly enemies: readonly (Standing & { readonly id: string })[];
}

const action = given(
  field.object({
    type: field.oneOf(['attack', 'skill', 'use', 'defend', 'flee', 'wait', 'choose']),
    skill: field.optional(idOf('skills')),
    item: field.optional(idOf('items')),
    target: field.optional(field.int()),
    option: field.optional(field.int()),
  }),
) as Field<SagaAction>;

function standing(fighter: Fighter): Standing {
  const stacks = fighter.statuses.map((held) => [bareName(held.status.id), held.stacks]);
  return { hp: fighter.hp, statuses: Object.fromEntries(stacks) as Standing['statuses'] };
}

function resultOf(state: SagaState): Omit<ScenarioResult, keyof ScenarioVerdict> {
  return {
    outcome: state.progress.outcome,
    ...standing(state.hero),
    mp: state.progress.mp,
    rounds: state.ledger.rounds,
    enemies: state.fighters.flatMap((fighter) =>
      fighter.enemy ? [{ id: fighter.enemy.id, ...standing(fighter) }] : [],
    ),
  };
}

/** Reads one scenario or a list, as data or a `Document`. Throws an `InputError` with every problem. */
export function loadScenarios(
  content: Content,
  input: unknown,
): readonly Loaded<SkirmishOptions, ScenarioResult>[] {
  return readScenarios(
    {
      engine: skirmishEngine(content),
      read: content.read,
      position: skirmishFields,
      action,
      prepare(position, place) {
        const makeState = prepareSkirmish(content, position, place);
        return (seed) => {
          const game = new LiveSaga(makeState(seed));
          return {
            begin: () => resolve(game.state),
            apply: (next, index) => atAction(index, game.apply(next)),
            result: () => resultOf(game.state),
          };
        };
      },
    },
    input,
  );
}
