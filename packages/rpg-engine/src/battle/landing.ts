// Whom a move lands on: each fighter that it is meant for can turn it aside, or be missed.
import { NONE, type Scope } from '@game/kernel/engine';
import { STATS } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { SagaState } from '../saga/state.ts';
import type { Fighter, Move } from './fighter.ts';
import { recipientAfter } from './health.ts';
import { contextOfMove, moveOfKey, skillOf } from './move-rules.ts';
import { modified, statOf, type StatContext } from './stats.ts';

function arrive(
  state: SagaState,
  fighter: Fighter,
  meant: Fighter,
  { subject, amount, details }: StatContext,
): Fighter | undefined {
  if (!state.hears(TRIGGERS.targeted)) return meant;
  const other = fighter.slot;
  const about = { ...details, amount: 0 };
  const left = state.runtime?.before(
    TRIGGERS.targeted,
    { self: meant.slot, other, subject, amount },
    about,
  );
  const target = recipientAfter(state, left, meant);
  if (target) state.machine.fire(TRIGGERS.targeted, target.slot, other, subject, amount, about);
  return target;
}

function misses(
  state: SagaState,
  fighter: Fighter,
  target: Fighter,
  base: number,
  context: StatContext,
): boolean {
  const { usage } = state;
  if (base >= 100 && !usage.has(STATS.accuracy) && !usage.has(STATS.evasion)) return false;
  const odds =
    modified(state, fighter, STATS.accuracy, base, { ...context, other: target.slot }) -
    statOf(state, target, STATS.evasion, { ...context, other: fighter.slot });
  if (odds >= 100 || state.happens('damage', odds / 100, fighter)) return false;
  state.emit?.({ type: 'missed', who: fighter.slot });
  state.fire(TRIGGERS.missed, fighter.slot, target.slot, 0, context.details);
  state.fire(TRIGGERS.dodged, target.slot, fighter.slot, 0, context.details);
  return true;
}

const ownerOf = ({ slot }: Fighter): string => `fighter ${slot}`;
const landingOn = ({ slot }: Fighter): string => `#landed ${slot}`;

export function forgetLandings({ runtime, fighters }: SagaState, mover: Fighter): void {
  if (runtime)
    for (const each of fighters)
      runtime.store.set(ownerOf(mover), landingOn(each), 'turn', undefined);
}

/** Decides whom a move that is meant for one fighter lands on, if anyone. */
export function reach(
  state: SagaState,
  mover: Fighter,
  move: Move,
  meant: Fighter,
  context: StatContext,
): Fighter | undefined {
  let target = arrive(state, mover, meant, context);
  const skill = skillOf(state, mover, move);
  const canMiss = (skill ? skill.hostile : move.kind === 'attack') && meant.opposes(mover);
  if (target && canMiss && misses(state, mover, target, skill?.accuracy ?? 100, context))
    target = undefined;
  state.runtime?.store.set(ownerOf(mover), landingOn(meant), 'turn', target?.slot ?? NONE);
  return target;
}

/** Those whom an effect of a move comes to. It is decided once for each fighter, when the move first reaches for it. */
export function recipientsOfMove(
  state: SagaState,
  mover: Fighter,
  meant: readonly Fighter[],
  { $move, $extra }: Scope,
): Fighter[] {
  const move = moveOfKey(state.content, String($move));
  return meant.flatMap((each) => {
    if (!move || each === mover) return each;
    const known = state.runtime?.store.get(ownerOf(mover), landingOn(each));
    if (known !== undefined) return state.fighters[known as number] ?? [];
    const context = contextOfMove(state, mover, move, each, $extra === 1);
    return reach(state, mover, move, each, context) ?? [];
  });
}
