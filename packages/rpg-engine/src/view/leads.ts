import type { SagaAction } from '../saga/actions.ts';
import type { SagaState } from '../saga/state.ts';
import { toDungeon, trainingGround } from '../world/routes.ts';
import { wayTo, type GoalView, type Journal } from './journal.ts';
import { endsWithTrials } from '../hero/breakthrough.ts';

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
function stonesAreDue({ region, progress }: SagaState, { breakthrough }: Journal): boolean {
  const { have = 0, need = 0 } =
    breakthrough.requirements.find(({ kind }) => kind === 'stones') ?? {};
  const stretch =
    (progress.level - region.middleLevel + 1) / (region.lastLevel - region.middleLevel + 1);
  return have < need * stretch;
}

export function leadsOf(state: SagaState, journal: Journal): Lead[] {
  const { progress, hero, region } = state;
  const leads: Lead[] = [];
  const inTown = (action: SagaAction): SagaAction =>
    progress.place.at === 'town' ? action : { type: 'travel', to: 'town' };
  const pursue = (reason: Lead['reason'], goals: readonly GoalView[], quest?: string): void => {
    const goal = goals.find(({ way }) => way && way.level <= progress.level);
    if (goal?.way) leads.push({ reason, action: goal.way.action, to: goal.way.to, quest, goal });
  };

  if (journal.breakthrough.ready)
    leads.push({ reason: 'breakThrough', action: { type: 'breakThrough' } });
  if (hero.hp < HURT * hero.maxHp)
    leads.push({ reason: 'rest', action: inTown({ type: 'rest' }), to: 'town' });
  const [quest] = journal.questsOffered;
  if (quest)
    leads.push({
      reason: 'newQuest',
      action: inTown({ type: 'takeQuest', quest }),
      to: 'town',
      quest,
    });
  for (const { id, goals } of journal.quests) pursue('quest', goals, id);
  if (progress.level === region.lastLevel || endsWithTrials(state))
    pursue('trial', journal.breakthrough.trials);
  const dungeon = region.dungeons.find(({ level }) => level <= progress.level);
  if (dungeon && stonesAreDue(state, journal)) {
    const { action, to } = wayTo(state, toDungeon(state, dungeon.id));
    leads.push({ reason: 'stones', action, to });
  }
  if (journal.bounty) pursue('bounty', [journal.bounty.goal]);
  const { action, to } = wayTo(state, trainingGround(state));
  leads.push({ reason: 'train', action, to });

  // Leaving a dungeon forfeits its cleared rooms, so going on comes first.
  const { place } = progress;
  const underWay = place.at === 'dungeon' && place.room > 0 && hero.hp >= HURT * hero.maxHp;
  if (!underWay) return leads;
  const others = leads.filter(({ reason, to }) => reason !== 'stones' || to !== place.id);
  return [{ reason: 'stones', action: { type: 'explore' }, to: place.id }, ...others];
}
