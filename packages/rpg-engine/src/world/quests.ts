import { HERO } from '../battle/fighter.ts';
import type { Goal, QuestDefinition } from '../content/definitions.ts';
import { PLAIN_ENEMY } from '../content/fields.ts';
import { pay, worthOf } from '../hero/currency.ts';
import type { Bounty, Progress } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';

const BOUNTIES_POSTED = 2;

export function isOffered({ progress }: SagaState, { id, level, after }: QuestDefinition): boolean {
  return (
    level <= progress.level &&
    !progress.questsDone.includes(id) &&
    !progress.quests.some((taken) => taken.id === id) &&
    (after === undefined || progress.questsDone.includes(after.id))
  );
}

const offers = new WeakMap<
  Progress['quests'],
  Pick<Progress, 'level' | 'questsDone'> & { offered: readonly QuestDefinition[] }
>();

export function questsOffered(state: SagaState): readonly QuestDefinition[] {
  const { quests, questsDone, level } = state.progress;
  const known = offers.get(quests);
  if (known?.level === level && known.questsDone === questsDone) return known.offered;
  const offered = state.content.quests.all.filter((quest) => isOffered(state, quest));
  offers.set(quests, { level, questsDone, offered });
  return offered;
}

export function takeQuest(state: SagaState, { id, goals }: QuestDefinition): void {
  const { progress } = state;
  progress.quests = [
    ...progress.quests,
    { id, from: goals.map((goal) => state.versioned.baselineOf(state, goal)) },
  ];
  state.emit?.({ type: 'questTaken', quest: id });
}

export function bountyGoal({ enemy, count }: Bounty): Goal {
  return { kind: 'defeat', subject: enemy, count };
}

export function bountyReward(
  { content, balance }: SagaState,
  { enemy }: Bounty,
): Record<'exp' | 'gold', number> {
  const { level } = content.enemies.get(enemy);
  const { exp, gold } = balance.rules.campaign.bounty;
  return { exp: worthOf(balance, 'exp', exp, level), gold: worthOf(balance, 'gold', gold, level) };
}

/** On plain enemies that roam the strongest area that the hero is ready for. */
export function postBounties(state: SagaState): void {
  const { region, progress, layout } = state;
  const area = region.areas.findLast(({ level }) => level <= progress.level);
  const wanted = [...new Set(area ? layout.roamersOf(area) : [])].filter(
    ({ type, level }) => type === PLAIN_ENEMY && level <= progress.level + 1,
  );
  state.random('bounties').shuffle(wanted);
  const count = state.balance.rules.campaign.bounty.kills;
  progress.board = wanted.slice(0, BOUNTIES_POSTED).map(({ id }) => ({ enemy: id, count }));
}

export function takeBounty(state: SagaState, bounty: Bounty): void {
  const { progress } = state;
  progress.board = progress.board.filter((posted) => posted !== bounty);
  progress.bounty = { ...bounty, from: state.versioned.baselineOf(state, bountyGoal(bounty)) };
  state.emit?.({ type: 'bountyTaken', enemy: bounty.enemy });
}

/** Pays for one quest or bounty whose goals are met, and tells whether there was one. */
export function payOneQuest(state: SagaState): boolean {
  const { progress, content } = state;
  const met = (goal: Goal, from?: number): boolean =>
    state.versioned.progressOf(state, goal, from) >= goal.count;
  const done = progress.quests.find(({ id, from }) =>
    content.quests.get(id).goals.every((goal, index) => met(goal, from[index])),
  );
  if (done) {
    progress.quests = progress.quests.filter((quest) => quest !== done);
    progress.questsDone = [...progress.questsDone, done.id];
    state.ledger.quests++;
    state.emit?.({ type: 'questDone', quest: done.id });
    state.machine.queue(content.quests.get(done.id).rewards, HERO);
    return true;
  }
  const { bounty } = progress;
  if (!bounty || !met(bountyGoal(bounty), bounty.from)) return false;
  progress.bounty = undefined;
  state.ledger.quests++;
  state.count('deed', 'bounty');
  state.emit?.({ type: 'bountyDone', enemy: bounty.enemy });
  const { exp, gold } = bountyReward(state, bounty);
  pay(state, 'gold', gold, 'quests');
  pay(state, 'exp', exp, 'quests');
  postBounties(state);
  return true;
}
