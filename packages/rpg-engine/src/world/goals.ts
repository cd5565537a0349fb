import type { Goal } from '../content/definitions.ts';
import { rankOf } from '../hero/codex.ts';
import type { SagaState } from '../saga/state.ts';

/** A goal's count over the whole game. */
export function countOf(state: SagaState, { kind, subject }: Goal): number {
  if (kind === 'floor') return state.progress.floor;
  if (kind === 'awaken') return Number(state.progress.talents.includes(subject));
  if (kind !== 'grade') return state.countOf(kind, subject);
  const good = state.balance.rules.score.grades.slice(rankOf(state, subject));
  return good.reduce((sum, { id }) => sum + state.countOf('grade', id), 0);
}

/** These cannot be done twice, so they count whenever they were done. */
export function isDoneOnce({ kind }: Goal): boolean {
  return kind === 'floor' || kind === 'awaken';
}

function heldFor({ progress }: SagaState, { kind, subject }: Goal): number {
  return kind === 'collect'
    ? (progress.items[subject] ?? 0) + (progress.waiting?.[subject] ?? 0)
    : 0;
}

/** Whether an item cannot be had again at will: a keepsake, or one that nothing drops and no shop sells. */
function isOneOff({ content }: SagaState, { kind, subject }: Goal): boolean {
  if (kind !== 'collect') return false;
  const item = content.items.get(subject);
  const isDropped = content.enemies.all.some(({ loot }) => loot.some((each) => each.item === item));
  return item.kind === 'keepsake' || !(isDropped || (item.kind === 'potion' && item.level));
}

/** What a quest counts from. Items that are held already count as found, as do one-off ones that were. */
export function baselineOf(state: SagaState, goal: Goal): number {
  if (isDoneOnce(goal) || isOneOff(state, goal)) return 0;
  return Math.max(0, countOf(state, goal) - heldFor(state, goal));
}

/** How far a goal has come since a baseline. */
export function progressOf(state: SagaState, goal: Goal, baseline = 0): number {
  return Math.max(countOf(state, goal) - baseline, heldFor(state, goal));
}
