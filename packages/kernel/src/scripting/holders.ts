// Finds the hooks and modifiers that bear on one event or number, wherever they are held.
import type { Topic } from '../effects/compiler.ts';
import type { Site } from '../effects/frame.ts';
import type { Hook, Trigger } from '../effects/hooks.ts';
import type { Modifier } from '../effects/traits.ts';
import { keysOf, kindOf, numberOf, type Key, type Scope } from '../expressions/expression.ts';
import type { Definition } from '../registry.ts';
import { PLAYER } from './model.ts';
import type { Audience, RuleHolder, RuleLists } from './program.ts';
import type { Grant, ScriptState } from './state.ts';
import { ownerOf } from './store.ts';

/** A rule, and where it is held. */
export interface Held<R> {
  readonly rule: R;
  readonly source: Definition;
  /** The actor that its holder is or belongs to. */
  readonly self: number;
  readonly kind: string;
  /** Of `this`. An actor's trait has none, and `copy` tells its copies apart. */
  readonly key: Key | undefined;
  readonly copy: number;
  readonly grant: Grant | undefined;
}

/** What an event or a number is about. */
export type About = Pick<Site, 'self' | 'subject' | 'scope'>;

function keyAbout(state: ScriptState, kind: string, about: About): unknown {
  if (kind === state.model.actor) return about.self;
  return state.kind(kind).isSubject ? about.subject : about.scope?.[kind];
}

const NONE_HELD: readonly never[] = [];

function hasRule({ hooks, modifiers }: Required<RuleHolder>, topic: Topic): boolean {
  for (let i = 0; i < hooks.length; i++) if ((hooks[i] as Hook).on === topic) return true;
  for (let i = 0; i < modifiers.length; i++)
    if ((modifiers[i] as Modifier).of === topic) return true;
  return false;
}

/** One search. Most find nothing, so it makes no site and evaluates no expression. */
class Search<R extends Hook | Modifier> {
  readonly found: Held<R>[] = [];

  constructor(
    private readonly state: ScriptState,
    private readonly audience: Audience,
    private readonly list: keyof RuleLists,
    private readonly about: About,
    private readonly isEveryones: boolean,
  ) {}

  /** An actor's traits in the order gained, its variables, and then its things. */
  actor(actor: number): void {
    const { model, machine } = this.state;
    const { topic, variables, kinds } = this.audience;
    const { hooks, modifiers } = machine.stage.traitsOf(actor);
    if (this.list === 'modifiers') {
      for (let index = 0; index < modifiers.length; index++) {
        const rule = modifiers[index] as Modifier;
        if (rule.of === topic) this.ofTrait(modifiers, index, rule.source, actor);
      }
    } else
      for (let index = 0; index < hooks.length; index++) {
        const { on, options, script } = hooks[index] as Hook;
        if (on === topic && (options?.before ?? false) === (this.list === 'before'))
          this.ofTrait(hooks, index, script.source as Definition, actor);
      }
    if (variables.size + kinds.size === 0) return;
    for (const variable of variables)
      if (variable.owner === model.actor || (variable.owner === 'player' && actor === PLAYER))
        this.add(variable, variable, actor, model.actor, actor);
    for (const name of kinds) this.things(name, actor);
  }

  grants(): void {
    const { state, about } = this;
    // A grant does not hear the event that it was made in answer to.
    const heard = about.scope?.$grants === undefined ? Infinity : numberOf(about.scope.$grants);
    for (const grant of state.grants) {
      const { id, rules, kind, key } = grant;
      if (id >= heard || this.rulesOf(rules).length === 0) continue;
      const actor = state.actorOf(kind, key, state.context);
      if (actor !== undefined) this.add(rules, rules.source, actor, kind, key, grant);
    }
  }

  private rulesOf(holder: RuleHolder): readonly R[] {
    return this.audience.rulesOf[this.list](holder) as R[];
  }

  /** A rule is listed once for each copy of its trait. */
  private ofTrait(
    rules: readonly unknown[],
    index: number,
    source: Definition,
    actor: number,
  ): void {
    let copy = 0;
    for (let earlier = 0; earlier < index; earlier++) if (rules[earlier] === rules[index]) copy++;
    this.addRule(
      rules[index] as R,
      source,
      actor,
      this.state.model.actor,
      undefined,
      copy,
      undefined,
    );
  }

  private things(name: string, actor: number): void {
    const { state, audience, about } = this;
    const kind = state.kind(name);
    if (audience.hearOthers.has(name)) {
      for (const key of kind.holding?.all(actor, state.context) ?? []) this.thing(name, key, actor);
      return;
    }
    // Only the thing in question can have a rule that is about it.
    const key = keyAbout(state, name, about) as Key | undefined;
    if (key === undefined || actor !== about.self) return;
    const before = this.found.length;
    this.thing(name, key, actor);
    if (this.found.length > before && !kind.holding?.all(actor, state.context).includes(key))
      this.found.length = before;
  }

  private thing(name: string, key: Key, actor: number): void {
    const kind = this.state.kind(name);
    const thing = kind.find(key, this.state.context);
    const definition = thing === undefined ? thing : kind.definition?.(thing);
    if (definition) this.add(definition as RuleHolder, definition, actor, name, key);
    for (const variable of this.audience.variables)
      if (variable.owner === name) this.add(variable, variable, actor, name, key);
  }

  private add(
    holder: RuleHolder,
    source: Definition,
    self: number,
    kind: string,
    key: Key | undefined,
    grant?: Grant,
  ): void {
    for (const rule of this.rulesOf(holder)) this.addRule(rule, source, self, kind, key, 0, grant);
  }

  private addRule(
    rule: R,
    source: Definition,
    self: number,
    kind: string,
    key: Key | undefined,
    copy: number,
    grant: Grant | undefined,
  ): void {
    const { about } = this;
    const things = rule.options?.for;
    const isOwnActors = self === about.self || this.isEveryones;
    if (things?.source === 'this') {
      if (!isOwnActors || keyAbout(this.state, kind, about) !== key) return;
    } else if (!things && !isOwnActors) return;
    this.found.push({ rule, source, self, kind, key, copy, grant });
  }
}

/** False only if no rule on the topic can be for an actor. */
export function mayHold(state: ScriptState, audience: Audience, actor: number): boolean {
  const { wide, kinds, variables, topic } = audience;
  if (wide.size + kinds.size + variables.size + state.grants.length > 0) return true;
  const traits = state.machine.stage.traitsOf(actor);
  return topic.bit === 0
    ? hasRule(traits, topic)
    : traits.answers(topic as Trigger) || traits.modifies(topic);
}

/**
 * The rules of a list that may be for `about`; `isFor` decides. Its own actor's come first, and
 * grants' last. What `isEveryones`, as the passing of time is, is for each holder's actor.
 */
export function findRules<List extends keyof RuleLists>(
  state: ScriptState,
  audience: Audience,
  list: List,
  about: About,
  isEveryones = false,
): readonly Held<RuleLists[List]>[] {
  if (!mayHold(state, audience, about.self)) return NONE_HELD;
  const search = new Search<RuleLists[List]>(state, audience, list, about, isEveryones);
  if (!isEveryones) search.actor(about.self);
  if (audience.wide.size > 0)
    for (const actor of state.model.actors(state.context, audience.wide))
      if (isEveryones || actor !== about.self) search.actor(actor);
  if (state.grants.length > 0) search.grants();
  return search.found;
}

/** Where a rule is read and run. `$holder` is the owner of its counts. */
export function siteOf(
  { source, self, kind, key, copy, grant }: Held<unknown>,
  about: Site,
  isEveryones = false,
): Site & { readonly scope: Scope } {
  const scope = Object.assign({}, grant?.scope, about.scope) as Record<string, Scope[string]>;
  scope.$holder = grant ? ownerOf('grant', grant.id) : ownerOf(kind, key ?? self);
  if (key === undefined) scope.$copy = copy;
  else scope.this = key;
  if (grant) scope.$grant = grant.id;
  const other = self === about.self || isEveryones ? about.other : about.self;
  return { source, self, other, subject: about.subject, amount: about.amount, scope };
}

/** Whether finding it has settled whom a rule is for. */
export function isSettled({ options }: Hook | Modifier): boolean {
  return options?.for === undefined || options.for.source === 'this';
}

/** Whether an event or a number is about one of the things that a rule is for. */
export function isFor(state: ScriptState, rule: Hook | Modifier, about: Site, site: Site): boolean {
  const things = rule.options?.for;
  if (!things || isSettled(rule)) return true;
  const kind = kindOf(things.type) as string;
  if (kind !== state.model.actor && site.self !== about.self) return false;
  // `$about` lets an engine's lists keep an actor that has just left them, for its last events.
  const context = state.contextAt({ ...site, scope: { ...site.scope, $about: about.self } });
  return keysOf(things.evaluate(context)).includes(keyAbout(state, kind, about) as Key);
}
