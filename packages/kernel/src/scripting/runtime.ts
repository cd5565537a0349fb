import { NONE, type Frame, type Site } from '../effects/frame.ts';
import type { HookOptions, Trigger } from '../effects/hooks.ts';
import type { Dispatcher, Machine } from '../effects/machine.ts';
import type { ModifierStep } from '../effects/explained.ts';
import type { EffectContext, EffectReader } from '../effects/standard/contract.ts';
import type { Counted, Span } from '../effects/standard/counts.ts';
import type { Stat } from '../effects/traits.ts';
import { numberOf, type Key, type Scope } from '../expressions/expression.ts';
import { cap } from '../numbers.ts';
import { admits, eventAt, intercept, queueHooks, queueTimedHooks } from './events.ts';
import { recordHistory, type Interception } from './events.ts';
import { expireGrants, removeGrants } from './grants.ts';
import { findRules, mayHold } from './holders.ts';
import { PLAYER } from './model.ts';
import { maxOf, modified, readVariable } from './numbers.ts';
import type { Program } from './program.ts';
import { NO_RESULTS, ScriptState, type Grant, type Result } from './state.ts';
import { endsWith, ownerOf } from './store.ts';

/** What an engine's context must have for expressions to be read in it. */
export interface ScriptReader extends EffectReader {
  readonly site: Site;
  readonly runtime: Runtime | undefined;
}

export type ScriptContext = ScriptReader & EffectContext;

/** Whose event or number it is, in the engine's numbers. */
export type Parties = Pick<Site, 'self'> & Partial<Pick<Site, 'other' | 'subject' | 'amount'>>;

/** A variable or a grant on one thing, for a screen to show. */
export interface Badge {
  /** The variable, or the definition that made the grant. */
  readonly section: string;
  readonly id: string;
  /** A variable's value, or how many events or seconds a grant has left. */
  readonly value?: number;
  readonly max?: number;
  /** The key of a grant's rules. */
  readonly grant?: string;
}

const NO_RESULT: Result = { amount: 0, things: [] };

const isOverAt =
  (now: number) =>
  ({ endsAt = Infinity }: Grant): boolean =>
    endsAt <= now;

function siteAbout(
  { self, other = NONE, subject = NONE, amount = 0 }: Parties,
  scope?: Scope,
): Site {
  return { source: undefined, self, other, subject, amount, scope };
}

/**
 * Runs what packs define with variables, expressions and grants. A game whose packs have none of
 * those has no runtime, and so pays nothing for them.
 */
export class Runtime extends ScriptState implements Dispatcher {
  /** Makes one for a game's machine, if its packs need one. */
  static attach<C>(
    program: Program,
    machine: Machine<C>,
    contextAt: (site: Site) => C,
  ): Runtime | undefined {
    if (!program.isUsed) return undefined;
    return (machine.dispatcher = new Runtime(program, machine as Machine<unknown>, contextAt));
  }

  /** Takes over what another keeps: that of the game that this one is a clone of, or of a save. */
  copyFrom(other: Pick<ScriptState, 'store' | 'grants' | 'nextGrant' | 'clock' | 'results'>): void {
    this.store = other.store.clone();
    this.grants = other.grants;
    this.nextGrant = other.nextGrant;
    this.clock = other.clock;
    this.results = other.results;
  }

  /** False if the engine's own pipeline covers every modifier of a stat. */
  modifies(stat: Stat): boolean {
    return this.program.findAudience(stat) !== undefined;
  }

  /** For a stat that it `modifies`. The result may be below 0. */
  modify(
    base: number,
    stat: Stat,
    parties: Parties,
    { details, steps, exact = false }: { details?: Scope; steps?: ModifierStep[]; exact?: boolean },
  ): number {
    return modified(this, base, stat, siteAbout(parties, details), exact, steps);
  }

  /** Whether anything waits for a trigger that the owner's own traits do not show. */
  hears(trigger: Trigger<never>): boolean {
    return this.program.findAudience(trigger) !== undefined;
  }

  /** Whether any pack has a hook before a trigger. */
  intercepts(trigger: Trigger<never>): boolean {
    return this.program.findAudience(trigger)?.intercepts ?? false;
  }

  /** Lets hooks cancel or change an event that is about to happen. Nothing, if no such hook is held. */
  before(trigger: Trigger<never>, parties: Parties, details?: Scope): Interception | undefined {
    const audience = this.program.findAudience(trigger);
    if (!audience?.intercepts) return undefined;
    const about = siteAbout(parties, details);
    if (findRules(this, audience, 'before', about).length === 0) return undefined;
    return intercept(this, trigger as Trigger, eventAt(this, about, details));
  }

  /** Adds to what the running effect did, which the next one reads as `result` and `results`. */
  report(amount: number, thing?: Key): void {
    if (this.results === NO_RESULTS) return;
    const depth = this.machine.running?.depth ?? NONE;
    const { last, open } = this.results[depth] ?? {};
    if (!last || !open) return;
    const isNew = thing !== undefined && !open.things.includes(thing);
    const things = isNew ? [...open.things, thing] : open.things;
    const more = { amount: cap(open.amount + amount), things };
    this.results = { ...this.results, [depth]: { last, open: more } };
  }

  get result(): Result {
    return this.results[this.machine.running?.depth ?? NONE]?.last ?? NO_RESULT;
  }

  /** Drops the variables, counts and grants that last no longer than a span. */
  end(span: Span): void {
    this.store.end(span);
    if (this.grants.length > 0) removeGrants(this, ({ rules }) => endsWith(rules.lasts, span));
    if (span === 'turn' || this.clock === 0) return;
    // Hooks that run by time count from the start of each battle.
    const { clock } = this;
    this.grants = this.grants.map((grant) => ({
      ...grant,
      since: grant.since - clock,
      endsAt: grant.endsAt && grant.endsAt - clock,
    }));
    this.clock = 0;
  }

  /** One tick of real time. It queues what is due, for the engine to run. */
  tick(): void {
    const now = ++this.clock;
    if (this.program.periods.size > 0) queueTimedHooks(this);
    if (this.grants.length > 0) expireGrants(this, isOverAt(now), this.context);
  }

  /** Drops all that is kept on a thing that is gone, so that another can take its key. */
  forget(kind: string, key: Key): void {
    if (this.store.owners.size > 0) this.store.put(ownerOf(kind, key));
    if (this.grants.length > 0)
      removeGrants(this, (grant) => grant.kind === kind && grant.key === key);
  }

  /** Gives a thing copies of another's variables and grants. `from` may be another game's runtime. */
  copyThing(kind: string, key: Key, to: Key, from: ScriptState = this): void {
    if (this.store.owners.size + from.store.owners.size + from.grants.length === 0) return;
    this.store.put(ownerOf(kind, to), from.store.owners.get(ownerOf(kind, key)));
    const copies = from.grants
      .filter((grant) => grant.kind === kind && grant.key === key)
      .map((grant) => {
        const id = this.nextGrant++;
        this.store.put(ownerOf('grant', id), from.store.owners.get(ownerOf('grant', grant.id)));
        const own = grant.scope.this === key && { this: to };
        return { ...grant, id, key: to, scope: { ...grant.scope, ...own } };
      });
    this.grants = [...this.grants, ...copies];
  }

  /** The variables that a pack wants shown on a thing and that are not 0, or with `hidden` all of them, and the grants that it has. */
  badges(kind: string, key: Key, hidden = false): Badge[] {
    const { context } = this;
    const isPlayer = kind === this.model.actor && key === PLAYER;
    const variables = this.program.variables
      .filter(
        ({ owner, show }) =>
          (show || hidden) && (owner === kind || (owner === 'player' && isPlayer)),
      )
      .map((variable): Badge => {
        const max = maxOf(this, variable, key, context);
        const value = readVariable(this, variable, key, context);
        return { section: variable.section, id: variable.id, value, ...(max && { max }) };
      })
      // The player's gauges show when they are empty too.
      .filter(({ value, max }) => hidden || value !== 0 || (isPlayer && max !== undefined));
    const grants = this.grants
      .filter((grant) => grant.kind === kind && grant.key === key)
      .map(({ rules, left, endsAt }): Badge => {
        const { section, id } = rules.source;
        const seconds = endsAt && Math.ceil((endsAt - this.clock) / this.program.ticksOf(1));
        const value = seconds ?? (rules.until.length > 0 ? left : undefined);
        return { section, id, grant: rules.key, ...(value && { value }) };
      });
    return [...variables, ...grants];
  }

  // The machine's calls.

  fire(trigger: Trigger, parties: Omit<Site, 'source'>, details: Scope | undefined): void {
    const audience = this.program.findAudience(trigger) ?? this.program.audienceOf(trigger);
    const mayMatter =
      audience.histories.size > 0 ||
      this.machine.hasQueued ||
      mayHold(this, audience, parties.self);
    if (!mayMatter) return;
    const event = eventAt(this, parties, details);
    recordHistory(this, audience, event);
    const { self, other, subject, amount, scope } = event;
    // What is queued already may add or remove hooks, so they are looked up when their turn comes.
    if (this.machine.hasQueued)
      this.machine.queue(trigger.firing, self, other, subject, amount, 0, scope);
    else queueHooks(this, trigger, event);
  }

  dispatch(trigger: Trigger, event: Site): void {
    queueHooks(this, trigger, event);
  }

  admits({ script, at, scope = {} }: Frame<unknown>, context: unknown): boolean {
    const options = script.steps[at]?.params as Partial<HookOptions>;
    return admits(this, options, script.key, scope, context);
  }

  /** What `once` and `every` count with, in a hook that is not one of an actor's own traits. */
  counterOf(scope: Scope = {}): Pick<EffectContext, 'timesCounted' | 'countTime'> | undefined {
    const { $holder, $copy, $grant } = scope;
    if ($holder === undefined || ($copy !== undefined && $grant === undefined)) return undefined;
    const owner = String($holder);
    const timesCounted = ({ effects }: Counted): number =>
      numberOf(this.store.get(owner, `#count ${effects.key}`));
    return {
      timesCounted,
      countTime: (effect) =>
        this.store.set(owner, `#count ${effect.effects.key}`, effect.per, timesCounted(effect) + 1),
    };
  }

  effectBegins({ script: { steps }, source, at, depth }: Frame<unknown>): void {
    const { readResults } = this.program;
    if (readResults.size === 0 || !readResults.has(source)) return;
    const isFirstOfHook = steps[at - 1]?.when !== undefined;
    const { last = NO_RESULT, open = last } = (!isFirstOfHook && this.results[depth]) || {};
    // An effect that only runs others leaves the result for them to read.
    const nests = steps[at]?.params.effects !== undefined;
    this.results = {
      ...this.results,
      [depth]: { last: open, open: nests ? undefined : NO_RESULT },
    };
  }

  finished(): void {
    this.results = NO_RESULTS;
  }
}

/** The runtime of a game whose packs use one. */
export function runtimeOf(context: unknown): Runtime {
  return (context as ScriptReader).runtime as Runtime;
}
