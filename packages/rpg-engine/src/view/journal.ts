import type { Goal } from '../content/definitions.ts';
import {
  canBreakThrough,
  nextRegion,
  requirementsOf,
  type Requirement,
} from '../hero/breakthrough.ts';
import { expKept } from '../hero/growth.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Bounty } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { addressOf } from '../world/actions.ts';
import { lairIsOpen } from '../world/places.ts';
import { bountyGoal, bountyReward, questsOffered } from '../world/quests.ts';
import { routeOf, type Route } from '../world/routes.ts';

/** The next step towards something. */
export interface Way extends Pick<Route, 'lair' | 'byChoice' | 'goldShort'> {
  readonly action: SagaAction;
  /** Where it leads, as `travel` calls it, and the level that it calls for. */
  readonly to: string;
  readonly level: number;
}

export interface GoalView extends Goal {
  readonly have: number;
  /** None once it is met, or while nothing within reach would meet it. */
  readonly way: Way | undefined;
}

export interface BountyView extends Bounty {
  readonly exp: number;
  readonly gold: number;
}

export interface Journal {
  readonly quests: readonly { readonly id: string; readonly goals: readonly GoalView[] }[];
  readonly questsOffered: readonly string[];
  readonly questsDone: readonly string[];
  readonly bounty: (BountyView & { readonly goal: GoalView }) | undefined;
  readonly bountiesOffered: readonly BountyView[];
  readonly breakthrough: {
    /** None in the last realm, whose end is the end of the game. */
    readonly into: string | undefined;
    readonly requirements: readonly Requirement[];
    readonly trials: readonly GoalView[];
    readonly ready: boolean;
  };
}

export function wayTo(state: SagaState, route: Route): Way {
  const { place, level, lair, byChoice, goldShort } = route;
  const to = addressOf(place);
  const action: SagaAction =
    to === addressOf(state.progress.place)
      ? (route.action ?? {
          type: lair && lairIsOpen(state, state.content.areas.get(to)) ? 'challenge' : 'explore',
        })
      : { type: 'travel', to };
  return { action, to, level, lair, byChoice, goldShort };
}

export function goalOf(state: SagaState, goal: Goal, from = 0): GoalView {
  const { kind, subject, count } = goal;
  const have = Math.max(0, Math.min(count, state.versioned.progressOf(state, goal, from)));
  const route = have < count ? routeOf(state, goal) : undefined;
  const open = route && (route.place.at === 'tower' || route.level <= state.region.lastLevel);
  return { kind, subject, count, have, way: open ? wayTo(state, route) : undefined };
}

export function journalOf(state: SagaState): Journal {
  const { progress, content } = state;
  const bountyOf = ({ enemy, count }: Bounty): BountyView => {
    const { exp, gold } = bountyReward(state, { enemy, count });
    return { enemy, count, exp: expKept(state, exp), gold };
  };
  const { bounty } = progress;
  return {
    quests: progress.quests.map(({ id, from }) => ({
      id,
      goals: content.quests.get(id).goals.map((goal, index) => goalOf(state, goal, from[index])),
    })),
    questsOffered: questsOffered(state).map(({ id }) => id),
    questsDone: progress.questsDone,
    bounty: bounty && { ...bountyOf(bounty), goal: goalOf(state, bountyGoal(bounty), bounty.from) },
    bountiesOffered: progress.board.map(bountyOf),
    breakthrough: {
      into: nextRegion(state)?.definition.id,
      requirements: requirementsOf(state),
      trials: state.region.definition.trials.map((goal) => goalOf(state, goal)),
      ready: canBreakThrough(state),
    },
  };
}
