// The life of a grant: how it is made, counted down and ended.
import { ContentFault } from '../errors.ts';
import { NONE } from '../effects/frame.ts';
import { LIMITS } from '../limits.ts';
import type { Grant, ScriptState } from './state.ts';
import { ownerOf } from './store.ts';

export function addGrant(
  state: ScriptState,
  grant: Omit<Grant, 'id' | 'since'>,
  context: unknown,
): void {
  if (state.grants.length >= LIMITS.grants)
    throw new ContentFault(
      'runawayEffects',
      `More than ${LIMITS.grants} grants and delayed effects were waiting at once.`,
    );
  state.grants = [...state.grants, { ...grant, id: state.nextGrant++, since: state.clock }];
  state.model.changed?.({ type: 'grantsChanged', kind: grant.kind, key: grant.key }, context);
}

/** Without running their effects. With a context, the engine is told. */
export function removeGrants(
  state: ScriptState,
  which: (grant: Grant) => boolean,
  context?: unknown,
): readonly Grant[] {
  const removed = state.grants.filter(which);
  if (removed.length > 0) state.grants = state.grants.filter((grant) => !removed.includes(grant));
  for (const { id, kind, key } of removed) {
    state.store.put(ownerOf('grant', id));
    if (context) state.model.changed?.({ type: 'grantsChanged', kind, key }, context);
  }
  return removed;
}

/** Ends grants whose clocks have run out, and queues their effects. */
export function expireGrants(
  state: ScriptState,
  which: (grant: Grant) => boolean,
  context: unknown,
): void {
  if (!state.grants.some(which)) return;
  const { model, machine } = state;
  const subjects = Object.values(model.kinds).find(({ isSubject }) => isSubject);
  for (const { rules, kind, key, other, subject, scope } of removeGrants(state, which, context)) {
    const self = state.actorOf(kind, key, context);
    if (self === undefined || rules.effects.steps.length === 0) continue;
    // Either may have gone meanwhile.
    const target = state.actorOf(model.actor, other, context) ?? NONE;
    const about = !subjects || subjects.find(subject, context) !== undefined ? subject : NONE;
    machine.queue(rules.effects, self, target, about, 0, 1, scope);
  }
}

export function countDown(state: ScriptState, id: unknown, context: unknown): void {
  state.grants = state.grants.map((grant) =>
    grant.id === id ? { ...grant, left: grant.left - 1 } : grant,
  );
  expireGrants(state, (grant) => grant.id === id && grant.left <= 0, context);
}
