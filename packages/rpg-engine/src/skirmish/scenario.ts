import { bareName, isRecord } from '@game/kernel';
import type { Outcome, Scenario as Loaded, ScenarioVerdict } from '@game/kernel';
import {
  atAction,
  field,
  idField,
  readScenarios,
  unlessFault,
  type Field,
  type InputOf,
  type ScenarioHead,
} from '@game/kernel/engine';
import type { Fighter } from '../battle/fighter.ts';
import { statOf } from '../battle/stats.ts';
import type { Content } from '../content/definitions.ts';
import { given, STATS } from '../content/fields.ts';
import { placedGear, activeGear } from '../hero/stats.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { BattleResult } from '../saga/events.ts';
import { LiveSaga } from '../saga/game.ts';
import { resolve } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import {
  fightsField,
  prepareSkirmish,
  skirmishEngine,
  skirmishFields,
  type SkirmishOptions,
} from './skirmish.ts';
import { stage, stagingField } from './staging.ts';

type Step = (SagaAction | { readonly type: 'equip' | 'unequip' }) & { readonly equipment?: string };

/** A skirmish with actions to take and a result to expect. Without `fights`, it starts in town. */
export interface Scenario extends ScenarioHead<'rpg'>, Partial<SkirmishOptions> {
  /** Names in them may be bare. */
  readonly actions?: readonly (Step | InputOf<typeof stagingField>)[];
}

type ByName = Readonly<Record<string, number>>;

interface FighterResult extends Readonly<
  Record<'hp' | 'maxHp' | 'attack' | 'defense' | 'speed', number>
> {
  readonly statuses: ByName;
  /** The IDs of its statuses, to expect all of them or none. */
  readonly held: readonly string[];
  readonly variables: ByName;
}

/** After a refusal or a fault, it is the state at that moment. */
export interface ScenarioResult extends FighterResult, ScenarioVerdict {
  readonly outcome: Outcome;
  readonly mp: number;
  readonly gold: number;
  /** All that was won. */
  readonly exp: number;
  /** Played, in all fights. */
  readonly rounds: number;
  readonly level: number;
  readonly items: ByName;
  /** The IDs of the equipment that is worn. */
  readonly worn: readonly string[];
  /** How each battle ended. */
  readonly battles: readonly BattleResult[];
  /** Of the fight under way. */
  readonly enemies: readonly (FighterResult & { readonly id: string })[];
  readonly allies: ScenarioResult['enemies'];
}

const action = given(
  field.object({
    type: field.oneOf([
      ...(['attack', 'skill', 'use', 'defend', 'flee', 'wait', 'choose'] as const),
      ...(['travel', 'explore', 'rest', 'buy', 'sell', 'equip', 'unequip'] as const),
    ]),
    skill: field.optional(idField('skills')),
    item: field.optional(idField('items')),
    target: field.optional(field.int()),
    option: field.optional(field.int()),
    to: field.optional(
      field.either((input) => input === 'town', field.oneOf(['town']), idField('areas')),
    ),
    equipment: field.optional(idField('equipment')),
  }),
) as Field<Step>;

/** A piece is named by its definition. */
function toAction({ equipment, ...step }: Step, { progress }: SagaState): SagaAction {
  if (equipment === undefined) return step as SagaAction;
  const [slot] = placedGear(progress.worn).find(([, gear]) => gear.equipment === equipment) ?? [];
  const uid = progress.bag.find((gear) => gear.equipment === equipment)?.uid;
  return { ...step, slot, uid } as SagaAction;
}

function fighterResult(state: SagaState, fighter: Fighter): FighterResult {
  const stacks = fighter.statuses.map((held) => [bareName(held.status.id), held.stacks] as const);
  const variables = unlessFault(
    () => state.runtime?.badges('fighter', fighter.slot, true) ?? [],
    [],
  )
    .filter(({ grant }) => grant === undefined)
    .map(({ id, value = 0 }) => [bareName(id), value] as const);
  const read = (stat: 'attack' | 'defense' | 'speed'): number =>
    unlessFault(() => statOf(state, fighter, STATS[stat]), 0);
  return {
    hp: fighter.hp,
    maxHp: fighter.maxHp,
    attack: read('attack'),
    defense: read('defense'),
    speed: read('speed'),
    statuses: Object.fromEntries(stacks),
    held: fighter.statuses.map(({ status }) => status.id),
    variables: Object.fromEntries(variables),
  };
}

function resultOf(
  state: SagaState,
  battles: readonly BattleResult[],
): Omit<ScenarioResult, keyof ScenarioVerdict> {
  const side = (key: 'enemy' | 'ally'): ScenarioResult['enemies'] =>
    state.fighters.flatMap((fighter) => {
      const id = fighter[key]?.id;
      return id === undefined ? [] : [{ id, ...fighterResult(state, fighter) }];
    });
  return {
    outcome: state.progress.outcome,
    ...fighterResult(state, state.hero),
    mp: state.progress.mp,
    gold: state.progress.gold,
    exp: state.ledger.exp,
    rounds: state.ledger.rounds,
    level: state.progress.level,
    items: Object.fromEntries(
      Object.entries(state.progress.items).map(([id, count]) => [bareName(id), count]),
    ),
    worn: activeGear(state).map(({ equipment }) => equipment),
    battles,
    enemies: side('enemy'),
    allies: side('ally'),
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
      position: { ...skirmishFields, fights: field.orElse(fightsField(0), []) },
      comparison: { unordered: ['held', 'worn'] },
      action: field.either(
        (input) => !isRecord(input) || input.type !== 'stage',
        action,
        stagingField,
      ),
      prepare(position, place) {
        const makeState = prepareSkirmish(content, position, place);
        return (seed) => {
          const game = new LiveSaga(makeState(seed));
          const battles: BattleResult[] = [];
          game.listen((event) => event.type === 'battleEnded' && battles.push(event.result));
          return {
            begin: () => resolve(game.state),
            apply: (next, index) =>
              atAction(
                index,
                next.type === 'stage'
                  ? stage(game.state, next)
                  : game.apply(toAction(next, game.state)),
              ),
            result: () => resultOf(game.state, battles),
          };
        };
      },
    },
    input,
  );
}
