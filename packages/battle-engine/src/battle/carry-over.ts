// What packs keep on things, taken from one of a run's battle states to the next.
import { PLAYER } from './combatant.ts';
import type { BattleState } from './state.ts';

/** `next` has the deck of `before`, in its order, and no enemies yet. */
export function carryOver(before: BattleState, next: BattleState): void {
  const [from, runtime] = [before.runtime, next.runtime];
  if (!from || !runtime) return;
  runtime.copyFrom(from);
  for (const { slot } of before.fighters) if (slot !== PLAYER) runtime.forget('fighter', slot);
  for (const { key } of before.extras.tokens) runtime.forget('token', key);
  for (const { uid } of before.deck.cards) runtime.forget('card', uid);
  before.deck.visible('deck').forEach(({ uid }, to) => runtime.copyThing('card', uid, to, from));
  if (!before.isBetweenBattles) return runtime.end('battle');
  // What is given outside battle waits for the next one, but what is counted there does not.
  const { store } = runtime;
  for (const [owner, entries] of store.owners)
    for (const [name, [lasts]] of Object.entries(entries))
      if (name.startsWith('#') && lasts !== 'run') store.set(owner, name, lasts, undefined);
}
