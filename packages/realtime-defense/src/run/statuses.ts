import { cap, roundDown } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import { toTicks } from '../content/fields.ts';
import { PLAYER } from '../content/terms.ts';
import { EVENTS } from '../effects/triggers.ts';
import type { HeldStatus } from '../field/frame.ts';
import type { RunState } from './state.ts';
import { holdItems } from './stats.ts';

const NEVER = 0x3fff_ffff;

export function statusesOf(state: RunState, who: number): readonly HeldStatus[] {
  return who === PLAYER ? state.statuses : (state.roster.get(who)?.statuses ?? []);
}

export function stacksOf(state: RunState, who: number, id: unknown): number {
  return statusesOf(state, who).find(({ status }) => status.id === id)?.stacks ?? 0;
}

export function setStatuses(state: RunState, who: number, statuses: readonly HeldStatus[]): void {
  (state.roster.get(who) ?? state).statuses = statuses;
  for (const { endsAt } of statuses)
    if (endsAt > 0) state.nextExpiry = Math.min(state.nextExpiry, endsAt);
  if (who === PLAYER) holdItems(state, state.items);
}

export function applyStatus(
  state: RunState,
  who: number,
  status: StatusDefinition,
  wanted: number,
  seconds = status.seconds,
): void {
  const all = statusesOf(state, who);
  const held = all.find((each) => each.status === status);
  const before = held?.stacks ?? 0;
  const details = { status: status.id, isNew: Number(!held) };
  const giver = state.machine.running?.self;
  const given = roundDown(state.allowed(EVENTS.statusGained, who, giver, wanted, details));
  if (given <= 0) return;
  const stacks = Math.max(before, Math.min(status.max ?? Infinity, cap(before + given)));
  const until = seconds === undefined ? 0 : state.tick + Math.max(1, toTicks(seconds));
  const now = { status, stacks, endsAt: until && Math.max(until, held?.endsAt ?? 0) };
  setStatuses(state, who, held ? all.with(all.indexOf(held), now) : [...all, now]);
  state.runtime?.report(stacks - before, who);
  if (stacks <= before) return;
  state.emit?.({ type: 'statusGained', status: status.id });
  state.raise(EVENTS.statusGained, who, giver, stacks - before, details);
}

export function removeStatus(
  state: RunState,
  who: number,
  status: StatusDefinition,
  most = Infinity,
): void {
  const all = statusesOf(state, who);
  const held = all.find((each) => each.status === status);
  if (!held || most <= 0) return;
  const stacks = Math.max(0, held.stacks - most);
  const index = all.indexOf(held);
  setStatuses(state, who, stacks ? all.with(index, { ...held, stacks }) : all.toSpliced(index, 1));
  const [lost, taker] = [held.stacks - stacks, state.machine.running?.self];
  state.runtime?.report(lost, who);
  state.raise(EVENTS.statusLost, who, taker, lost, { status: status.id });
}

function expireOn(state: RunState, who: number): void {
  for (const { status, endsAt } of statusesOf(state, who))
    if (endsAt > 0 && endsAt <= state.tick) removeStatus(state, who, status);
}

export function expireStatuses(state: RunState): void {
  if (state.tick < state.nextExpiry) return;
  const holders = state.field.enemies.live().filter(({ statuses }) => statuses.length > 0);
  expireOn(state, PLAYER);
  for (const { id } of holders) expireOn(state, id);
  let next = NEVER;
  for (const { statuses } of [state, ...holders])
    for (const { endsAt } of statuses) if (endsAt > 0) next = Math.min(next, endsAt);
  state.nextExpiry = next;
}
