import type { Refusal, Scenario, Seed } from '@game/kernel';
import { NONE, readScenarios, refusal, Streams } from '@game/kernel/engine';
import { DONE, END_TURN, type BattleAction } from '../battle/actions.ts';
import { battleEngine } from '../battle/battle.ts';
import { startBattle } from '../battle/flow.ts';
import { perform } from '../battle/legality.ts';
import { optionFields, toSetup, type BattleOptions } from '../battle/options.ts';
import { prepareState, type Setup } from '../battle/setup.ts';
import type { BattleState } from '../battle/state.ts';
import type { Content, RoomDefinition } from '../content/definitions.ts';
import type { RunAction } from '../run/contract.ts';
import { performInRun } from '../run/legality.ts';
import { nextState } from '../run/next-battle.ts';
import { copyProgress, type RunState } from '../run/progress.ts';
import { priceOf } from '../run/taking.ts';
import { firstProgress, moveOn, visit } from '../run/travel.ts';
import { offerView } from '../run/view.ts';
import { actionField, type ScriptedAction } from './read.ts';
import { resultOf, type ScenarioResult } from './result.ts';

export type LoadedScenario = Scenario<BattleOptions, ScenarioResult>;

/** A battle alone, until a room is entered. */
type Position = RunState | { readonly battle: BattleState };

function toAction(
  step: Exclude<ScriptedAction, 'nextBattle' | { enter: unknown } | { setEnergy: unknown }>,
  { deck, enemies, machine, resources }: BattleState,
): RunAction {
  if (typeof step === 'string')
    return step === 'leave' ? { type: 'leave' } : step === 'done' ? DONE : END_TURN;
  if ('take' in step) return { type: 'take', offer: step.take, option: step.option };
  if ('toss' in step) return { type: 'toss', potion: resources.potions.indexOf(step.toss) };
  const first = enemies.findIndex(({ hp }) => hp > 0);
  if ('drink' in step)
    return {
      type: 'drink',
      potion: resources.potions.indexOf(step.drink),
      target: step.target ?? first,
    };
  if ('play' in step) {
    const card =
      deck.hand.find((uid, at) => at === step.play || deck.card(uid).definition === step.play) ??
      NONE;
    return { type: 'play', card, target: step.target ?? first };
  }
  const question = machine.waiting?.question;
  const wanted = (option: number, index: number): boolean =>
    typeof step.choose === 'number'
      ? index === step.choose
      : question?.of === 'cards' &&
        !question.picked.includes(option) &&
        deck.card(option).definition === step.choose;
  return { type: 'choose', option: question?.options.find(wanted) ?? NONE };
}

function copyOf(position: Position): Position {
  const battle = position.battle.clone();
  if (!('progress' in position)) return { battle };
  return {
    ...position,
    battle,
    progress: copyProgress(position.progress),
    chance: position.chance.clone(),
  };
}

/** Goes on from a battle as a run would, in a room of this kind. */
export function enter(battle: BattleState, room: RoomDefinition, seed: string): RunState | Refusal {
  const [act] = battle.content.acts.all;
  if (!act) return refusal('notNow', 'A room needs an act.');
  const chance = new Streams(seed);
  const progress = firstProgress(battle.content, act, chance);
  progress.rooms = [room.id];
  const run = { progress, battle, chance, emit: undefined, revealed: false };
  visit(run, room);
  moveOn(run);
  return run;
}

/** It is taken on a copy, so that a failed step leaves the position before it. */
function afterStep(
  before: Position,
  step: ScriptedAction,
  setup: Setup,
  seed: string,
): Position | Refusal {
  const next = copyOf(before);
  const { battle } = next;
  if (typeof step === 'object' && 'setEnergy' in step) {
    battle.energy = step.setEnergy;
    return next;
  }
  if (step !== 'nextBattle' && !(typeof step === 'object' && 'enter' in step)) {
    const action = toAction(step, battle);
    return (
      ('progress' in next ? performInRun(next, action) : perform(battle, action as BattleAction)) ??
      next
    );
  }
  if (battle.outcome === 'defeat') return refusal('battleOver', 'The battle is lost.');
  if (battle.machine.waiting) return refusal('choicePending', 'A choice must be made first.');
  if (step !== 'nextBattle') return enter(battle, step.enter, seed);
  const again = nextState(battle, setup.enemies, seed);
  startBattle(again);
  return { battle: again };
}

/** Reads one scenario or a list, as data or a `Document`. Throws an `InputError` with every problem. */
export function loadScenarios(content: Content, input: unknown): readonly LoadedScenario[] {
  return readScenarios(
    {
      engine: battleEngine(content),
      read: content.read,
      position: optionFields,
      action: actionField,
      comparison: {
        unordered: ['hand', 'discard', 'exhaust', 'aside', 'deck'],
        complete: ['statuses'],
      },
      prepare(written, place) {
        const setup = toSetup(content, written, place);
        const makeState = prepareState(content, setup);
        return (seed: Seed) => {
          let position: Position = { battle: makeState(seed) };
          return {
            begin() {
              const next = copyOf(position);
              startBattle(next.battle);
              position = next;
            },
            apply(step, index) {
              const next = afterStep(position, step, setup, `${seed}/${index}`);
              if (!('battle' in next)) return next;
              position = next;
              return undefined;
            },
            result() {
              const run = 'progress' in position ? position : undefined;
              const offers = run?.progress.offers.map((offer) => ({
                ...offerView(offer),
                price: priceOf(run, offer),
              }));
              return resultOf(position.battle, offers ?? []);
            },
          };
        };
      },
    },
    input,
  );
}
