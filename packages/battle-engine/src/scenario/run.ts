import type { Outcome, Scenario, ScenarioVerdict } from '@game/kernel';
import { NONE, readScenarios } from '@game/kernel/engine';
import { DONE, END_TURN, type BattleAction } from '../battle/actions.ts';
import { battleEngine } from '../battle/battle.ts';
import type { Combatant } from '../battle/combatant.ts';
import { startBattle } from '../battle/flow.ts';
import { intentsOf, type Intent } from '../battle/intent.ts';
import { perform } from '../battle/legality.ts';
import { optionFields, toSetup, type BattleOptions } from '../battle/options.ts';
import { prepareState } from '../battle/setup.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardId, Content } from '../content/definitions.ts';
import { actionField, type ScriptedAction } from './read.ts';

interface FighterResult {
  readonly hp: number;
  readonly block: number;
  readonly statuses: Readonly<Record<string, number>>;
}

/** The state at a scenario's end, or before the action that failed. */
export interface ScenarioResult extends ScenarioVerdict {
  readonly outcome: Outcome;
  readonly turn: number;
  readonly energy: number;
  readonly player: FighterResult;
  readonly enemies: readonly (FighterResult & {
    readonly intent?: Pick<Intent, 'kind' | 'total' | 'uncertain' | 'damage' | 'hits'>;
  })[];
  readonly hand: readonly CardId[];
  /** Top first. */
  readonly draw: readonly CardId[];
  readonly discard: readonly CardId[];
  readonly exhaust: readonly CardId[];
}

export type LoadedScenario = Scenario<BattleOptions, ScenarioResult>;

function toAction(
  step: ScriptedAction,
  { deck, enemies, machine, resources }: BattleState,
): BattleAction {
  if (typeof step === 'string') return step === 'done' ? DONE : END_TURN;
  const first = enemies.findIndex(({ hp }) => hp > 0);
  if ('drink' in step)
    return {
      type: 'drink',
      potion: resources.potions.indexOf(step.drink),
      target: step.target ?? first,
    };
  if ('play' in step) {
    const card = deck.hand.find((uid) => deck.card(uid).definition === step.play) ?? NONE;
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

function fighterResult({ hp, block, statuses }: Combatant): FighterResult {
  return {
    hp,
    block,
    statuses: Object.fromEntries(statuses.map(({ trait, stacks }) => [trait.id, stacks])),
  };
}

function resultOf(state: BattleState): Omit<ScenarioResult, keyof ScenarioVerdict> {
  const { outcome, turn, energy, deck } = state;
  const intentOf = intentsOf(state);
  const ids = (pile: readonly number[]): CardId[] =>
    pile.map((uid) => deck.card(uid).definition.id);
  return {
    outcome,
    turn,
    energy,
    player: fighterResult(state.player),
    enemies: state.enemies.map((enemy) => {
      if (enemy.hp === 0) return fighterResult(enemy);
      const { kind, total, uncertain, damage, hits } = intentOf(enemy);
      return { ...fighterResult(enemy), intent: { kind, total, uncertain, damage, hits } };
    }),
    hand: ids(deck.hand),
    draw: ids(deck.draw.toReversed()),
    discard: ids(deck.discard),
    exhaust: ids(deck.exhaust),
  };
}

/** Reads one scenario or a list, as data or a `Document`. Throws an `InputError` with every problem. */
export function loadScenarios(content: Content, input: unknown): readonly LoadedScenario[] {
  return readScenarios(
    {
      engine: battleEngine(content),
      read: content.read,
      position: optionFields,
      action: actionField,
      comparison: { unordered: ['hand', 'discard', 'exhaust'], complete: ['statuses'] },
      prepare(position, place) {
        const makeState = prepareState(content, toSetup(content, position, place));
        return (seed) => {
          let state = makeState(seed);
          // Each step is taken on a copy, so that a failed one leaves the state before it.
          return {
            begin() {
              const next = state.clone();
              startBattle(next);
              state = next;
            },
            apply(step) {
              const next = state.clone();
              const refused = perform(next, toAction(step, next));
              if (!refused) state = next;
              return refused;
            },
            result: () => resultOf(state),
          };
        };
      },
    },
    input,
  );
}
