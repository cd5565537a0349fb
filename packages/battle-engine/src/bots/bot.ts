// What the bots that think have in common.
import type { ActionOf, Bot, Random, Turn } from '@game/kernel';
import { weakMemo } from '@game/kernel/engine';
import type { Battle, LiveBattle } from '../battle/battle.ts';
import type { BattleState } from '../battle/state.ts';
import type { Run, RunAction } from '../run/contract.ts';
import type { LiveRun } from '../run/run.ts';
import type { Plan } from './plan.ts';
import type { Route } from './route.ts';
import { calibrations } from './sandbox.ts';

/** What a bot keeps between its turns at one game. Anyone else may act in between. */
export interface Memory {
  plan: Plan | undefined;
  route: Route | undefined;
}

/** A bot's way of deciding, given a sample of the game. */
export interface Policy {
  inBattle(state: BattleState, random: Random): Plan;
  betweenBattles(run: LiveRun, random: Random, memory: Memory): RunAction;
}

/** By seat, so that no game's play depends on another's. */
const memories = weakMemo((_seat: object): Memory => ({ plan: undefined, route: undefined }));

function chosen(turn: Turn<Battle | Run>, policy: Policy): RunAction {
  const actions: readonly RunAction[] = turn.actions;
  const memory = memories(turn);
  const planned = memory.plan?.next(actions);
  if (planned) return planned;
  memory.plan = undefined;
  // Moving on comes last.
  if (actions.findIndex(({ type }) => type !== 'toss') === actions.length - 1)
    return actions.at(-1) as RunAction;
  const game = turn.sample();
  const { state } = ('battle' in game ? game.battle : game) as LiveBattle;
  if (state.isBetweenBattles) return policy.betweenBattles(game as LiveRun, turn.random, memory);
  memory.plan = policy.inBattle(state, turn.random);
  return memory.plan.next(actions) as RunAction;
}

export type CardBot = (<G extends Battle | Run>(turn: Turn<G>) => ActionOf<G>) &
  Pick<Bot<Run>, 'calibrations'>;

export function botOf(name: string, policy: Policy): CardBot {
  const bot = (turn: Turn<Battle | Run>): RunAction => chosen(turn, policy);
  Object.defineProperty(bot, 'name', { value: name });
  return Object.assign(bot, { calibrations }) as CardBot;
}
