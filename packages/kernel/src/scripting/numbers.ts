// Stats and variables, with every modifier that bears on them.
import { amountOf } from '../effects/amount.ts';
import { holds } from '../effects/condition.ts';
import { OPERATIONS, type ModifierStep, type Operation } from '../effects/explained.ts';
import { NONE, type Site } from '../effects/frame.ts';
import { stepOf } from '../effects/modifiers.ts';
import type { Modifier, Stat } from '../effects/traits.ts';
import { numberOf, type Key } from '../expressions/expression.ts';
import { cap, roundDown } from '../numbers.ts';
import { unlessCircular } from './budget.ts';
import { eventAt, intercept } from './events.ts';
import { findRules, isFor, isSettled, mayHold, siteOf, type Held } from './holders.ts';
import { VARIABLE_CHANGED, type Variable } from './program.ts';
import type { ScriptState } from './state.ts';
import { ownerOf } from './store.ts';
import { noteVarying } from './varying.ts';

const APPLY: Readonly<Record<Operation, (value: number, by: number) => number>> = {
  add: (value, by) => value + by,
  multiply: (value, by) => value * by,
  set: (_value, by) => by,
  atLeast: Math.max,
  atMost: Math.min,
};

function isConstant({ rule }: Held<Modifier>): boolean {
  return rule.amount.value === undefined && rule.when.length === 0 && isSettled(rule);
}

/** A grant may have bound a name to something that can go. */
function isSteady({ rule: { amount, when }, grant }: Held<Modifier>): boolean {
  const isSteadyAmount = !amount.value || amount.value.kind.steady === true;
  return !grant && isSteadyAmount && when.every(({ value }) => value.kind.steady);
}

function applied(
  state: ScriptState,
  base: number,
  found: readonly Held<Modifier>[],
  about: Site,
  exact: boolean,
  steps: ModifierStep[] | undefined,
): number {
  let value = base;
  for (const operation of OPERATIONS)
    for (const held of found) {
      const { rule } = held;
      if (rule.operation !== operation) continue;
      let by = rule.amount.plus;
      if (!isConstant(held)) {
        if (!isSteady(held)) noteVarying();
        const site = siteOf(held, about);
        Object.assign(site.scope, { subject: about.scope?.subject ?? about.self, amount: value });
        const context = state.contextAt(site);
        if (!isFor(state, rule, about, site) || !holds(rule.when, context)) continue;
        by = amountOf(rule.amount, context);
      }
      const result = (exact ? cap : roundDown)(APPLY[operation](value, by));
      if (result !== value || operation === 'add' || operation === 'multiply')
        steps?.push(stepOf(rule.of, rule.source, operation, by, result));
      value = result;
    }
  return value;
}

/** Takes a number through each operation in turn. Unless `exact`, it is rounded down after every step. */
export function modified(
  state: ScriptState,
  base: number,
  stat: Stat,
  about: Site,
  exact: boolean,
  steps?: ModifierStep[],
): number {
  const audience = state.program.findAudience(stat);
  if (!audience) return base;
  // Other actors come and go.
  if (audience.wide.size > 0) noteVarying();
  const found = findRules(state, audience, 'modifiers', about);
  if (found.length === 0) return base;
  if (found.every(isConstant)) return applied(state, base, found, about, exact, steps);
  let name = `${stat.id} ${about.self} ${about.subject}`;
  for (const kind of audience.kinds) name += ` ${String(about.scope?.[kind])}`;
  return unlessCircular(name, base, () => applied(state, base, found, about, exact, steps));
}

/** Where a variable's own amounts are read, if its owner is still there. */
function ownSite(
  state: ScriptState,
  variable: Variable,
  key: Key,
  from: unknown,
): Site | undefined {
  const kind = state.program.kindOf(variable.owner);
  const self = state.actorOf(kind, key, from);
  if (self === undefined) return undefined;
  const subject = state.kind(kind).isSubject ? (key as number) : NONE;
  const scope: Record<string, Key> = { this: key, subject: self };
  scope[kind] = key;
  return { source: variable, self, other: NONE, subject, amount: 0, scope };
}

function bounded({ min, max, whole }: Variable, value: number, context: unknown): number {
  const [least, most] = [min ? amountOf(min, context) : -Infinity, max && amountOf(max, context)];
  return (whole ? roundDown : cap)(Math.max(least, Math.min(most ?? Infinity, value)));
}

function hasFixedBounds({ start, min, max }: Variable): boolean {
  return !start.value && !min?.value && !max?.value;
}

/** Reads a variable as it is kept, and within its bounds after `change`. */
function kept(
  state: ScriptState,
  variable: Variable,
  site: Site,
  change: (value: number) => number,
): number {
  const owner = ownerOf(state.program.kindOf(variable.owner), site.scope?.this as Key);
  const stored = state.store.get(owner, variable.id);
  return unlessCircular(`${owner} ${variable.id}`, numberOf(stored), () => {
    const context = state.contextAt(site);
    const value = stored === undefined ? amountOf(variable.start, context) : numberOf(stored);
    return bounded(variable, change(bounded(variable, value, context)), context);
  });
}

export function readVariable(
  state: ScriptState,
  variable: Variable,
  key: Key,
  from: unknown,
): number {
  const { program, store } = state;
  const kind = program.kindOf(variable.owner);
  const self = state.actorOf(kind, key, from);
  if (self === undefined) return 0;
  const audience = program.findAudience(variable);
  if (hasFixedBounds(variable) && !(audience && mayHold(state, audience, self))) {
    const stored = store.owners.size > 0 ? store.get(ownerOf(kind, key), variable.id) : undefined;
    return bounded(variable, stored === undefined ? variable.start.plus : numberOf(stored), from);
  }
  const site = ownSite(state, variable, key, from) as Site;
  return kept(state, variable, site, (value) => modified(state, value, variable, site, true));
}

export function maxOf(
  state: ScriptState,
  variable: Variable,
  key: Key,
  from: unknown,
): number | undefined {
  const site = ownSite(state, variable, key, from);
  return site && variable.max && amountOf(variable.max, state.contextAt(site));
}

/** Changes what is kept, below any modifiers. Returns how far it really moved. */
export function changeVariable(
  state: ScriptState,
  variable: Variable,
  key: Key,
  change: (value: number) => number,
  from: unknown,
): number {
  const site = ownSite(state, variable, key, from);
  if (!site) return 0;
  const kind = state.program.kindOf(variable.owner);
  const before = kept(state, variable, site, (value) => value);
  const details = { variable: variable.id, $owner: key, [kind]: key };
  const wanted = eventAt(state, { ...site, amount: cap(change(before) - before) }, details);
  const { amount } = intercept(state, VARIABLE_CHANGED, wanted);
  const value = kept(state, variable, site, () => before + amount);
  state.store.set(ownerOf(kind, key), variable.id, variable.lasts, value);
  const by = cap(value - before);
  if (by === 0) return 0;
  const changed = { type: 'variableChanged', kind, key, variable: variable.id, by, value } as const;
  state.model.changed?.(changed, from);
  state.machine.fire(VARIABLE_CHANGED, site.self, NONE, site.subject, by, details);
  return by;
}
