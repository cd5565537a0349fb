import type { Turn } from '@game/kernel';
import type { Battle } from '../battle/battle.ts';
import type { Run, RunAction } from '../run/contract.ts';

type Play = Extract<RunAction, { type: 'play' }>;

/** How many targets the card at an index is listed with. They stand side by side. */
function targetsOf(plays: readonly Play[], index: number): number {
  const { card, target } = plays[index] as Play;
  if (target === undefined || card === undefined) return 1;
  let first = index;
  let last = index;
  while (first > 0 && (plays[first - 1] as Play).card === card) first--;
  while ((plays[last + 1] as Play).card === card) last++;
  return last - first + 1;
}

/** Plays a uniformly chosen affordable card until none is left, then ends the turn. It picks at random too. */
export function randomBot<G extends Battle | Run>({
  actions,
  random,
}: Turn<G>): Turn<G>['actions'][number] {
  const plays = actions.length - 1;
  if (plays === 0 || actions[plays]?.type !== 'endTurn') return random.pick(actions);
  for (;;) {
    const index = random.between(0, plays - 1);
    // A card with three targets is listed three times, so it is kept one time in three.
    const targets = targetsOf(actions as readonly Play[], index);
    if (targets === 1 || random.next() * targets < 1)
      return actions[index] as Turn<G>['actions'][number];
  }
}
