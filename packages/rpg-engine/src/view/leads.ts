import type { Goal } from '../content/definitions.ts';
import { canBreakThrough, endsWithTrials, requirementsOf } from '../hero/breakthrough.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { SagaState } from '../saga/state.ts';
import { bountyGoal, questsOffered } from '../world/quests.ts';
import { toDungeon, trainingGround } from '../world/routes.ts';
import { goalOf, wayTo, type GoalView } from './journal.ts';

/** Something worth doing, with the legal action that is its next step. */
export interface Lead {
  readonly reason:
    'breakThrough' | 'rest' | 'newQuest' | 'quest' | 'trial' | 'stones' | 'bounty' | 'train';
  readonly action: SagaAction;
  /** Where it leads, as `travel` calls it. */
  readonly to?: string;
  readonly quest?: string;
  readonly goal?: GoalView;
}

/** Below this share of HP, the first advice is to rest. */
const HURT = 0.35;

/** Stones are gathered over the later part of a realm, in step with its levels. */
function stonesAreDue(state: SagaState): boolean {
  const { region, progress } = state;
  const { have = 0, need = 0 } = requirementsOf(state).find(({ kind }) => kind === 'stones') ?? {};
  const stretch =
    (progress.level - region.middleLevel + 1) / (region.lastLevel - region.middleLevel + 1);
  return have < need * stretch;
}

export function leadsOf(state: SagaState): Lead[] {
  const { progress, hero, region, content } = state;
  const leads: Lead[] = [];
  const inTown = (action: SagaAction): SagaAction =>
    progress.place.at === 'town' ? action : { type: 'travel', to: 'town' };
  const pursue = (
    reason: Lead['reason'],
    goals: readonly Goal[],
    from: readonly number[],
    quest?: string,
  ): void => {
    for (let index = 0; index < goals.length; index++) {
      const goal = goalOf(state, goals[index] as Goal, from[index]);
      if (!goal.way || goal.way.level > progress.level) continue;
      leads.push({ reason, action: goal.way.action, to: goal.way.to, quest, goal });
      return;
    }
  };

  if (canBreakThrough(state))
    leads.push({ reason: 'breakThrough', action: { type: 'breakThrough' } });
  if (hero.hp < HURT * hero.maxHp)
    leads.push({ reason: 'rest', action: inTown({ type: 'rest' }), to: 'town' });
  const quest = questsOffered(state)[0]?.id;
  if (quest)
    leads.push({
      reason: 'newQuest',
      action: inTown({ type: 'takeQuest', quest }),
      to: 'town',
      quest,
    });
  for (const { id, from } of progress.quests)
    pursue('quest', content.quests.get(id).goals, from, id);
  if (progress.level === region.lastLevel || endsWithTrials(state))
    pursue('trial', region.definition.trials, []);
  const dungeon = region.dungeons.find(({ level }) => level <= progress.level);
  if (dungeon && stonesAreDue(state)) {
    const { action, to } = wayTo(state, toDungeon(state, dungeon.id));
    leads.push({ reason: 'stones', action, to });
  }
  if (progress.bounty) pursue('bounty', [bountyGoal(progress.bounty)], [progress.bounty.from]);
  const { action, to } = wayTo(state, trainingGround(state));
  leads.push({ reason: 'train', action, to });

  // Leaving a dungeon forfeits its cleared rooms, so going on comes first.
  const { place } = progress;
  const underWay = place.at === 'dungeon' && place.room > 0 && hero.hp >= HURT * hero.maxHp;
  if (!underWay) return leads;
  const others = leads.filter(({ reason, to }) => reason !== 'stones' || to !== place.id);
  return [{ reason: 'stones', action: { type: 'explore' }, to: place.id }, ...others];
}
