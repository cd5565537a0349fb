// Hooks that need more than the machine's quick way: those that come before an event, hear
// others' events, run by time or are held by something other than an actor.
import { amountOf } from '../effects/amount.ts';
import { holds } from '../effects/condition.ts';
import { Frame, NONE, type Site } from '../effects/frame.ts';
import { CLOCK, type Hook, type HookOptions, type Trigger } from '../effects/hooks.ts';
import type { EffectContext } from '../effects/standard/contract.ts';
import { keyOf, numberOf, type Scope } from '../expressions/expression.ts';
import { weakMemo } from '../memo.ts';
import { cap } from '../numbers.ts';
import { budgeted } from './budget.ts';
import { findRules, isFor, mayHold, siteOf } from './holders.ts';
import { causeKey, VARIABLE_CHANGED, type Audience } from './program.ts';
import type { ScriptState } from './state.ts';
import { ownerOf } from './store.ts';

/** What is left of an event when its `before` hooks have had their say. */
export interface Interception {
  readonly cancelled: boolean;
  readonly amount: number;
  /** The actor that it now happens to. */
  readonly actor: number;
}

/** A hook, and the site that it is read and run at. */
interface Found {
  readonly rule: Hook;
  readonly site: Site & { readonly scope: Scope };
}

const causeOf = weakMemo(causeKey);

/** An event's site. `details` may replace the source, the cause and the amount that expressions see. */
export function eventAt(
  state: ScriptState,
  { self, other, subject, amount }: Omit<Site, 'source'>,
  details?: Scope,
): Site {
  const { running } = state.machine;
  const usual = {
    subject: self,
    source: running?.self,
    cause: running?.source && causeOf(running.source),
    amount,
    $grants: state.nextGrant,
  };
  return { source: undefined, self, other, subject, amount, scope: Object.assign(usual, details) };
}

export function recordHistory(state: ScriptState, { histories }: Audience, event: Site): void {
  if (histories.size === 0) return;
  const { store } = state;
  const owner = ownerOf(state.model.actor, event.self);
  const context = state.contextAt(event);
  for (const { name, span, latest, evaluate } of histories.values()) {
    const [earlier, found] = [store.get(owner, name), budgeted(() => evaluate(context))];
    if (latest) store.set(owner, `${name} previous`, span, earlier);
    store.set(owner, name, span, latest ? keyOf(found) : cap(numberOf(earlier) + numberOf(found)));
  }
}

function hooksFor(state: ScriptState, trigger: Trigger, event: Site, before: boolean): Found[] {
  const audience = state.program.findAudience(trigger);
  if (!audience || !mayHold(state, audience, event.self)) return [];
  const isEveryones = trigger === CLOCK;
  const found: Found[] = [];
  for (const held of findRules(state, audience, before ? 'before' : 'after', event, isEveryones)) {
    const site = siteOf(held, event, isEveryones);
    if (isFor(state, held.rule, event, site)) found.push({ rule: held.rule, site });
  }
  // A variable's own hooks are about that variable alone.
  const isOwn = ({ rule, site: { source, scope } }: Found): boolean =>
    source?.section !== 'variables' ||
    scope.$grant !== undefined ||
    rule.options?.for !== undefined ||
    (scope.variable === source.id && scope.$owner === scope.this);
  const heard = trigger === VARIABLE_CHANGED ? found.filter(isOwn) : found;
  return heard.length < 2 ? heard : heard.sort((a, b) => b.rule.priority - a.rule.priority);
}

function queue({ machine }: ScriptState, { rule, site }: Found): void {
  machine.queue(rule.script, site.self, site.other, site.subject, site.amount, 1, site.scope);
}

export function queueHooks(state: ScriptState, trigger: Trigger, event: Site): void {
  for (const found of hooksFor(state, trigger, event, false)) queue(state, found);
}

/** Queues only the hooks that one thing holds. */
export function queueHooksOf(
  state: ScriptState,
  trigger: Trigger,
  event: Site,
  owner: string,
): void {
  const holderOf = ({ $grant, $holder }: Scope): unknown => {
    const grant = state.grants.find(({ id }) => id === $grant);
    return grant ? ownerOf(grant.kind, grant.key) : $holder;
  };
  for (const found of hooksFor(state, trigger, event, false))
    if (holderOf(found.site.scope) === owner) queue(state, found);
}

function isDue({ program, clock }: ScriptState, since: number): boolean {
  for (const period of program.periods) if ((clock - since) % period === 0) return true;
  return false;
}

/** Queues the hooks whose time has come. A grant's time runs from when it was made. */
export function queueTimedHooks(state: ScriptState): void {
  if (isDue(state, 0) || state.grants.some(({ since }) => isDue(state, since))) queueDue(state);
}

function queueDue(state: ScriptState): void {
  const { program, grants, clock } = state;
  const now = { source: undefined, self: 0, other: NONE, subject: NONE, amount: 0 };
  for (const found of hooksFor(state, CLOCK, now, false)) {
    const since = grants.find(({ id }) => id === found.site.scope.$grant)?.since ?? 0;
    if ((clock - since) % program.ticksOf(found.rule.options?.seconds ?? 1) === 0)
      queue(state, found);
  }
}

/** Whether a hook whose condition holds is within its limit and has its chance. If so, that is counted. */
export function admits(
  state: ScriptState,
  { limit, chance }: Partial<HookOptions>,
  key: string,
  { $holder, $copy = 0 }: Scope,
  context: unknown,
): boolean {
  const { store, clock, program } = state;
  const [owner, name] = [String($holder), `#limit ${key} ${String($copy)}`];
  const isOver = limit?.seconds && clock >= numberOf(store.get(owner, `${name} until`));
  const times = isOver ? 0 : numberOf(store.get(owner, name));
  if (limit && times >= amountOf(limit.times, context)) return false;
  if (chance) {
    const percent = amountOf(chance, context);
    if (percent <= 0) return false;
    if (percent < 100 && (context as EffectContext).random.next() >= percent / 100) return false;
  }
  if (limit) store.set(owner, name, limit.per, times + 1);
  if (isOver)
    store.set(owner, `${name} until`, limit.per, clock + program.ticksOf(limit.seconds as number));
  return true;
}

/** Asks each `before` hook in turn, and queues the effects of those that act. A redirected event is not redirected again. */
export function intercept(
  state: ScriptState,
  trigger: Trigger,
  event: Site,
  isRedirected = false,
): Interception {
  let amount = numberOf(event.scope?.amount);
  for (const { rule, site: held } of hooksFor(state, trigger, event, true)) {
    const { script, when } = rule;
    const options = rule.options as HookOptions;
    const site = { ...held, scope: { ...held.scope, amount } };
    const context = state.contextAt(site);
    const to = options.redirect && keyOf(options.redirect.evaluate(context));
    const actor = to === undefined ? to : state.actorOf(state.model.actor, to, context);
    if (options.redirect && (isRedirected || actor === undefined || actor === event.self)) continue;
    if (!holds(when, context) || !admits(state, options, script.key, site.scope, context)) continue;
    state.machine.stage.hookRuns?.(new Frame(script, site.self, site.other, site.subject, 0, 0));
    queue(state, { rule, site });
    if (options.cancel) return { cancelled: true, amount: 0, actor: event.self };
    if (options.amount) amount = amountOf(options.amount, context);
    if (actor === undefined) continue;
    const scope = { ...event.scope, subject: actor, amount };
    return intercept(state, trigger, { ...event, self: actor, scope }, true);
  }
  return { cancelled: false, amount, actor: event.self };
}
