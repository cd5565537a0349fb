// Finds the hooks and modifiers that bear on one event or number, wherever they are held.
import type { Site } from '../effects/frame.ts';
import type { Trait } from '../effects/traits.ts';
import { keysOf, kindOf, numberOf } from '../expressions/expression.ts';
import type { Expression, Key, Scope } from '../expressions/expression.ts';
import type { Definition } from '../registry.ts';
import { PLAYER } from './model.ts';
import type { Audience } from './program.ts';
import type { ScriptState } from './state.ts';
import { ownerOf } from './store.ts';

type Rules = Partial<Pick<Trait, 'hooks' | 'modifiers'>>;

interface HeldRule {
  readonly options?: { readonly for: Expression | undefined };
}

/** A rule, and the site that it is read and run at. */
export interface Found<R> {
  readonly rule: R;
  readonly site: Site & { readonly scope: Scope };
}

/** `$holder` is the owner of its counts, and `$copy` tells apart an actor's copies of one trait. */
type Visit = (rules: Rules, source: Definition, own: () => Scope, captured?: Scope) => void;

/** An actor's traits in the order gained, its variables, and then its things. */
function eachHolder(
  state: ScriptState,
  { kinds, variables }: Audience,
  actor: number,
  context: unknown,
  visit: Visit,
): void {
  const { model, machine } = state;
  const { held } = machine.stage.traitsOf(actor);
  held.forEach(({ trait }, index) =>
    visit(trait, trait, () => ({
      $holder: ownerOf(model.actor, actor),
      $copy: held.slice(0, index).filter((each) => each.trait === trait).length,
    })),
  );
  const ownOf = (kind: string, key: Key) => (): Scope => ({
    this: key,
    $holder: ownerOf(kind, key),
  });
  for (const variable of variables)
    if (variable.owner === model.actor || (variable.owner === 'player' && actor === PLAYER))
      visit(variable, variable, ownOf(model.actor, actor));
  for (const name of kinds) {
    const kind = state.kind(name);
    for (const key of kind.holding?.all(actor, context) ?? []) {
      const definition = kind.definition?.(kind.find(key, context));
      if (definition) visit(definition as Rules, definition, ownOf(name, key));
      for (const variable of variables)
        if (variable.owner === name) visit(variable, variable, ownOf(name, key));
    }
  }
}

/** Whether an event or a number is about one of the things that a rule is for. */
function isFor(state: ScriptState, things: Expression, about: Site, site: Site): boolean {
  const kind = kindOf(things.type) as string;
  const isActor = kind === state.model.actor;
  if (!isActor && site.self !== about.self) return false;
  const key = isActor
    ? about.self
    : state.kind(kind).isSubject
      ? about.subject
      : about.scope?.[kind];
  // `$about` lets an engine's lists keep an actor that has just left them, for its last events.
  const context = state.contextAt({ ...site, scope: { ...site.scope, $about: about.self } });
  return keysOf(things.evaluate(context)).includes(key as Key);
}

/**
 * The rules that `pick` gives and that are for `about`. Its own actor's come first, and grants'
 * last. What `isEveryones`, as the passing of time is, is for each holder's actor.
 */
export function findRules<R extends HeldRule>(
  state: ScriptState,
  audience: Audience,
  about: Site,
  pick: (rules: Rules, source: Definition) => readonly R[] | undefined,
  isEveryones = false,
): Found<R>[] {
  const context = state.contextAt(about);
  const found: Found<R>[] = [];
  const visitorOf =
    (self: number): Visit =>
    (rules, source, own, captured) => {
      for (const rule of pick(rules, source) ?? []) {
        const things = rule.options?.for;
        if (!things && self !== about.self && !isEveryones) continue;
        const other = self === about.self || isEveryones ? about.other : about.self;
        const scope = { ...captured, ...about.scope, ...own() };
        const site = { source, self, other, subject: about.subject, amount: about.amount, scope };
        if (!things || isFor(state, things, about, site)) found.push({ rule, site });
      }
    };
  const others = audience.wide.size > 0 ? state.model.actors(context, audience.wide) : [];
  for (const actor of new Set(isEveryones ? others : [about.self, ...others]))
    eachHolder(state, audience, actor, context, visitorOf(actor));
  // A grant does not hear the event that it was made in answer to.
  const heard = about.scope?.$grants === undefined ? Infinity : numberOf(about.scope.$grants);
  for (const { id, rules, kind, key, scope } of state.grants) {
    if (id >= heard || !pick(rules, rules.source)?.length) continue;
    const actor = state.actorOf(kind, key, context);
    const own = (): Scope => ({ this: key, $holder: ownerOf('grant', id), $grant: id });
    if (actor !== undefined) visitorOf(actor)(rules, rules.source, own, scope);
  }
  return found;
}
