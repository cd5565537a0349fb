// What a name means, alone or after a dot.
import type { ValueKind } from '../effects/standard/contract.ts';
import type { Shape } from '../fields/field.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { getOwn } from '../json.ts';
import { m } from '../messages/index.ts';
import type { Definition } from '../registry.ts';
import { PLAYER, type Model, type Name, type Property } from '../scripting/model.ts';
import { readVariable } from '../scripting/numbers.ts';
import type { Variable } from '../scripting/program.ts';
import { runtimeOf, type ScriptReader } from '../scripting/runtime.ts';
import { nameOfTag } from '../scripting/tags.ts';
import { noteVarying } from '../scripting/varying.ts';
import { isList, keyOf, type Type, type Value } from './expression.ts';
import { literalOf, quoted, thingKindOf } from './literals.ts';
import { asNumber, BINDING, mismatch, mistake, nameOfType, possessive } from './node.ts';
import { predicate, type Environment, type Node } from './node.ts';
import type { Syntax } from './parse.ts';

/** The names of every game. */
export function standardNames(model: Model): Readonly<Record<string, Name<ScriptReader>>> {
  const { actor } = model;
  const { names } = m.expression;
  return {
    self: {
      doc: 'Whoever holds or uses what this is written in.',
      type: actor,
      text: model.self ?? names.self,
      steady: true,
      read: ({ site }) => site.self,
    },
    target: {
      doc: 'What an action is aimed at, or the other party to an event.',
      type: actor,
      text: names.target,
      read: (context) => (model as Model<unknown>).target(context),
    },
    player: {
      doc: 'The player.',
      type: actor,
      text: names.player,
      steady: true,
      read: () => PLAYER,
    },
    result: {
      doc: 'What the effect before this one really did, summed: the HP taken or restored, say.',
      type: 'number',
      text: names.result,
      read: (context) => runtimeOf(context).result.amount,
    },
    results: {
      doc: 'What the effect before this one reached.',
      type: `${model.results}[]`,
      text: names.results,
      read: (context) => runtimeOf(context).result.things,
    },
  };
}

function valueOf(read: Value | boolean, type: Type): Value {
  return type === 'test'
    ? Number(Boolean(read))
    : type === 'number'
      ? Number(read ?? 0)
      : (read as Value);
}

function named(
  name: string,
  { type, text, negated }: Partial<Name<never>>,
  read: Node['evaluate'],
): Node {
  return {
    type: type as Type,
    name,
    evaluate: read,
    describe(words, { not }) {
      const person = words.personOf(name);
      if (person !== 'other') return words.say(m.expression.pronoun, { person });
      const phrase = text === undefined ? [{ text: name }] : words.say(text);
      return not && type === 'test'
        ? words.say(negated ?? m.expression.untrue, { clause: phrase })
        : phrase;
    },
  };
}

/** A value kind whose fields can all be left out, with their defaults. */
function valueKindNode(env: Environment, name: string): Node | undefined {
  const kind = getOwn(env.valueKinds, name) as ValueKind<Shape, unknown> | undefined;
  if (!kind || Object.values(kind.fields).some(({ optional }) => !optional)) return undefined;
  const fields = Object.entries(kind.fields);
  const params = Object.fromEntries(
    fields.map(([key, each]) => [key, each.read(undefined, env.place)]),
  );
  return {
    type: 'number',
    evaluate(context) {
      if (!(kind as { steady?: boolean }).steady) noteVarying();
      return kind.read(params, context);
    },
    describe: (words) => kind.describe(params, words),
  };
}

function variableNode(variable: Variable, owner: Node, isBare: boolean): Node {
  return {
    type: 'number',
    evaluate(context, scope) {
      const key = keyOf(owner.evaluate(context, scope));
      noteVarying();
      return key === undefined ? 0 : readVariable(runtimeOf(context), variable, key, context);
    },
    describe(words, mood) {
      const noun = words.name(variable);
      return isBare && owner.name === 'this' ? noun : possessive(owner, noun, words, mood);
    },
  };
}

/** The name of whoever has a variable, where it is written without one. */
export function usualOwner({ locals, program }: Environment, owner: string): string | undefined {
  if (owner === 'player') return 'player';
  if (owner === program.model.actor) return 'self';
  if (locals.this?.type === owner) return 'this';
  return locals[owner] || owner in program.model.names ? owner : undefined;
}

export function findName(env: Environment, name: string, syntax: Syntax): Node | undefined {
  const { model } = env.program;
  const local = getOwn(env.locals, name);
  if (local) return named(name, local, (_context, scope) => valueOf(scope[name], local.type));
  // A pack's own words come before those that an engine may gain later.
  const found = ['self', 'target', 'player'].includes(name) ? undefined : env.variable(name);
  if (found) {
    const owner =
      usualOwner(env, found.owner) ??
      mistake(
        syntax,
        `Each ${found.owner} has its own ${quote(name)}.`,
        `Say whose, as in "it.${name}".`,
      );
    return variableNode(found.variable, findName(env, owner, syntax) as Node, true);
  }
  const own = getOwn({ ...model.names, ...standardNames(model) }, name) as
    Name<unknown> | undefined;
  if (!own) return valueKindNode(env, name);
  if (name === 'result' || name === 'results') env.program.readResults.add(env.place.owner);
  return named(name, own, (context) => {
    if (!own.steady) noteVarying();
    return valueOf(own.read(context), own.type);
  });
}

export function unknownName(env: Environment, name: string, syntax: Syntax): never {
  const { model } = env.program;
  const where =
    name === 'it' || name === 'this' || name in model.details || name in m.expression.event;
  const bound = Object.keys(env.locals).filter((each) => env.locals[each]);
  const all = { ...env.valueKinds, ...model.names, ...standardNames(model) };
  const fix = didYouMean(name, [...bound, ...env.variableNames(), ...Object.keys(all)]);
  if (!where) return mistake(syntax, `There is no name ${quote(name)}.`, fix);
  const passing = Object.entries({ ...model.stats, ...model.events })
    .filter(([, { details }]) => details?.includes(name))
    .map(([id]) => id);
  const here = bound.filter((each) => !each.startsWith('$'));
  const hints = [
    passing.length > 0 && `It comes with: ${passing.join(', ')}.`,
    here.length > 0 && `Here there is: ${here.join(', ')}.`,
  ];
  const advice = hints.filter(Boolean).join(' ') || 'The effect reference says where there is.';
  return mistake(syntax, `There is no ${quote(name)} here.`, advice);
}

function argumentOf(env: Environment, type: Type, syntax: Syntax): Node {
  if (quoted(syntax) !== undefined) {
    const { value, describe } = literalOf(env, type, syntax);
    return { type, evaluate: () => value, describe };
  }
  const node = env.compile(syntax);
  if (type === 'number') return asNumber(node, syntax);
  return node.type === type ? node : mismatch(syntax, nameOfType(type), node);
}

function propertyNode(
  env: Environment,
  owner: Node,
  property: Property<unknown, unknown>,
  argument: Node | undefined,
): Node {
  const { type, text } = property;
  const kind = thingKindOf(env, owner.type);
  return {
    type,
    of: typeof type === 'string' ? undefined : owner,
    binding: type === 'test' ? BINDING.comparison : undefined,
    evaluate(context, scope) {
      const key = keyOf(owner.evaluate(context, scope));
      const thing = key === undefined ? key : kind?.find(key, context);
      const given = argument?.evaluate(context, scope);
      if (!property.steady) noteVarying();
      return valueOf(thing === undefined ? undefined : property.read(thing, context, given), type);
    },
    describe(words, mood) {
      const phrase = words.say(text, { argument: argument?.describe(words, {}) ?? '' });
      return (type === 'test' ? predicate : possessive)(owner, phrase, words, mood);
    },
  };
}

/** Whether a thing's definition has a tag, or a grant gives it one. */
function hasTag(env: Environment, owner: Node, syntax: Syntax, [text]: readonly Syntax[]): Node {
  const tag =
    quoted(text) ?? mistake(syntax, '"has" takes one tag, in quotes.', "Write has('fire').");
  const kind = thingKindOf(env, owner.type);
  const tagName = nameOfTag(tag, env.place.reading);
  const tagsOf = (tagged?: Definition): readonly string[] =>
    (tagged as { tags?: readonly string[] } | undefined)?.tags ?? [];
  env.later((all) => {
    const known = [
      ...(kind?.tags ?? []),
      ...all.flatMap(tagsOf),
      ...[...env.program.grants.values()].flatMap(({ tags }) => tags),
    ];
    if (!known.includes(tag))
      env.place.ineffective(`Nothing has the tag ${quote(tag)}.`, didYouMean(tag, known));
  });
  return {
    type: 'test',
    binding: BINDING.comparison,
    evaluate(context, scope) {
      const key = keyOf(owner.evaluate(context, scope));
      const thing = key === undefined ? key : kind?.find(key, context);
      if (thing === undefined) return 0;
      const isGranted = runtimeOf(context).grants.some(
        (grant) => grant.kind === owner.type && grant.key === key && grant.rules.tags.includes(tag),
      );
      return Number(isGranted || tagsOf(kind?.definition?.(thing)).includes(tag));
    },
    describe: (words, mood) =>
      predicate(owner, words.say(m.expression.tagged, { tag: words.plain(tagName) }), words, mood),
  };
}

/** `owner.name`, or with `given` `owner.name(…)`. */
export function member(
  env: Environment,
  owner: Node,
  name: string,
  syntax: Syntax,
  given: readonly Syntax[] | undefined,
): Node {
  const kind = isList(owner.type) ? undefined : thingKindOf(env, owner.type);
  if (!kind) {
    const fix = isList(owner.type) ? `Use a function, as in "sum(…, it.${name})".` : undefined;
    return mistake(syntax, `There is no ${quote(name)} of ${nameOfType(owner.type)}.`, fix);
  }
  if (name === 'has') return hasTag(env, owner, syntax, given?.length === 1 ? given : []);
  const found = given ? undefined : env.variable(name);
  if (
    found?.owner === owner.type ||
    (found?.owner === 'player' && ['self', 'player'].includes(owner.name ?? ''))
  )
    return variableNode(
      found.variable,
      found.owner === 'player' ? (findName(env, 'player', syntax) as Node) : owner,
      false,
    );
  const property = getOwn(kind.properties, name);
  if (!property) {
    const fix = found
      ? `Its owner is "${found.owner}".`
      : didYouMean(name, [...Object.keys(kind.properties), ...env.variableNames()]);
    return mistake(syntax, `There is no ${quote(name)} of ${nameOfType(owner.type)}.`, fix);
  }
  const { takes } = property;
  if ((given?.length ?? 0) !== (takes ? 1 : 0))
    mistake(
      syntax,
      `${quote(name)} takes ${takes ? `${nameOfType(takes)}, in brackets` : 'no argument'}.`,
    );
  return propertyNode(
    env,
    owner,
    property,
    takes ? argumentOf(env, takes, given?.[0] as Syntax) : undefined,
  );
}

export function constant(value: number): Node {
  return {
    type: 'number',
    constant: value,
    evaluate: () => value,
    describe: (words) => words.say('{value}', { value }),
  };
}
