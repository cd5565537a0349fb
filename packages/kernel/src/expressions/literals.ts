// Text in quotes, which stands for a word or names a definition.
import { didYouMean, quote } from '../fields/spelling.ts';
import { getOwn } from '../json.ts';
import { bareName, type Definition } from '../registry.ts';
import type { ThingKind } from '../scripting/model.ts';
import type { Text } from '../text/text.ts';
import { kindOf, type Type, type Value } from './expression.ts';
import { mistake, nameOfType, type Environment, type Node } from './node.ts';
import type { Syntax } from './parse.ts';

export type Named = Definition & { readonly name: Text };

export function quoted(syntax: Syntax | undefined): string | undefined {
  return syntax?.type === 'Literal' && typeof syntax.value === 'string' ? syntax.value : undefined;
}

export function thingKindOf(env: Environment, type: Type): ThingKind<unknown, unknown> | undefined {
  return getOwn(env.program.model.kinds, kindOf(type) ?? '') as ThingKind<unknown, unknown>;
}

/** What something is compared with. */
export interface Literal extends Pick<Node, 'describe'> {
  /** The word, or the definition's ID. */
  readonly value: string;
  matches(value: Value, context: unknown): boolean;
}

/** A cause can be of any section, so its name is checked against them all. */
function causeNamed(env: Environment, name: string, syntax: Syntax): Literal {
  const fits = (id: string): boolean => id === name || bareName(id) === name;
  let named: Named | undefined;
  env.later((all) => {
    const causes = all.filter(({ section }) => section in env.program.model.causes);
    named = causes.find(({ id }) => fits(id)) as Named | undefined;
    const names = causes.map(({ id }) => bareName(id));
    if (!named) mistake(syntax, `Nothing is named ${quote(name)}.`, didYouMean(name, names));
  });
  return {
    value: name,
    matches: (key) => typeof key === 'string' && fits(key.slice(key.indexOf('/') + 1)),
    describe: (words) => words.name(named as Named),
  };
}

export function literalOf(env: Environment, type: Type, syntax: Syntax): Literal {
  const text = quoted(syntax) as string;
  if (typeof type !== 'string') {
    const word =
      getOwn(type, text) ??
      mistake(
        syntax,
        `${quote(text)} is not one of the choices.`,
        didYouMean(text, Object.keys(type)),
      );
    return {
      value: text,
      matches: (value) => value === text,
      describe: (words) => words.say(word),
    };
  }
  if (type === 'cause') return causeNamed(env, text, syntax);
  const kind = thingKindOf(env, type);
  if (!kind?.section) return mistake(syntax, `Text cannot be ${nameOfType(type)}.`);
  const named = env.place.resolve(kind.section, text) as Named;
  return {
    value: named.id,
    matches(key, context) {
      const thing =
        key === undefined || typeof key === 'object' ? undefined : kind.find(key, context);
      const own = thing === undefined ? undefined : kind.definition?.(thing);
      return own !== undefined && (own === named || (kind.isA?.(own, named) ?? false));
    },
    describe: (words) => words.name(named),
  };
}
