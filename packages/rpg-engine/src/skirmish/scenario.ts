import { bareName } from '@game/kernel';
import type { Outcome, Scenario as Loaded, ScenarioVerdict } from '@game/kernel';
import {
  atAction,
  field,
  idField,
  readScenarios,
  type Field,
  type ScenarioHead,
} from '@game/kernel/engine';
import type { Fighter } from '../battle/fighter.ts';
import type { Content } from '../content/definitions.ts';
import { given } from '../content/fields.ts';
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
export interface Scenario extends ScenarioHead<'rpg'>, SkirmishOptions {
  /** Names in them may be bare. */
  readonly actions?: readonly SagaAction[];
}

type FighterResult = { readonly hp: number; readonly statuses: Readonly<Record<string, number>> };

/** After a refusal or a fault, it is the state at that moment. */
export interface ScenarioResult extends FighterResult, ScenarioVerdict {
  readonly outcome: Outcome;
  readonly mp: number;
  /** Played, in all fights. */
  readonly rounds: number;
  /** Of the fight under way. */
  readonly enemies: readonly (FighterResult & { readonly id: string })[];
}

const action = given(
  field.object({
    type: field.oneOf(['attack', 'skill', 'use', 'defend', 'flee', 'wait', 'choose']),
    skill: field.optional(idField('skills')),
    item: field.optional(idField('items')),
    target: field.optional(field.int()),
    option: field.optional(field.int()),
  }),
) as Field<SagaAction>;

function fighterResult(fighter: Fighter): FighterResult {
  const stacks = fighter.statuses.map((held) => [bareName(held.status.id), held.stacks]);
  return { hp: fighter.hp, statuses: Object.fromEntries(stacks) as FighterResult['statuses'] };
}

function resultOf(state: SagaState): Omit<ScenarioResult, keyof ScenarioVerdict> {
  return {
    outcome: state.progress.outcome,
    ...fighterResult(state.hero),
    mp: state.progress.mp,
    rounds: state.ledger.rounds,
    enemies: state.fighters.flatMap((fighter) =>
      fighter.enemy ? [{ id: fighter.enemy.id, ...fighterResult(fighter) }] : [],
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
