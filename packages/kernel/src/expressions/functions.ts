import { itemOf } from '../effects/compiler.ts';
import { m } from '../messages/index.ts';
import { cap, roundDown } from '../numbers.ts';
import { spend } from '../scripting/budget.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Text } from '../text/text.ts';
import { keyOf, keysOf, numberOf, type Key, type Scope, type Value } from './expression.ts';
import {
  asNumber,
  asTest,
  BINDING,
  kindIn,
  mismatch,
  type Environment,
  type Node,
} from './node.ts';
import { conditional } from './operators.ts';
import type { Syntax } from './parse.ts';

export interface Builtin {
  /** Its arguments, as the reference shows them. One that ends in `?` may be left out, and `…` is any more. */
  readonly takes: readonly string[];
  readonly doc: string;
  compile(env: Environment, given: readonly Syntax[]): Node;
}

const { functions: TEXT } = m.expression;

function ofNumbers(
  takes: readonly string[],
  doc: string,
  text: Text,
  compute: (...numbers: number[]) => number,
): Builtin {
  return {
    takes,
    doc,
    compile(env, given) {
      const nodes = given.map((each) => asNumber(env.compile(each), each));
      return {
        type: 'number',
        // "The least of A and B" has no end of its own.
        binding: takes.includes('…') ? BINDING.comparison : undefined,
        evaluate: (context, scope) =>
          cap(compute(...nodes.map((node) => numberOf(node.evaluate(context, scope))))),
        describe(words) {
          const parts = nodes.map((node) => node.describe(words, {}));
          const [a = [], b = [], c = []] = parts;
          const first = words.join(parts.slice(0, -1), m.listSeparator);
          return words.say(text, { a, b, c, first, last: parts.at(-1) ?? [] });
        },
      };
    },
  };
}

/** A list's things, each with what the second argument gives for it. */
type Pairs = readonly (readonly [Key, Value])[];

interface OfList {
  readonly doc: string;
  /** What the second argument is, in which `it` is each thing. */
  readonly each?: 'test' | 'test?' | 'number' | 'value';
  readonly gives: 'number' | 'test' | 'thing' | 'list';
  /** It has the `list`, with a test's words after it, and any other argument as `each`. */
  readonly text: Text;
  readonly negated?: Text;
  compute(pairs: Pairs): Value;
}

function pairsOf(list: Node, each: Node | undefined, context: unknown, scope: Scope): Pairs {
  const keys = keysOf(list.evaluate(context, scope));
  spend(keys.length);
  if (!each) return keys.map((it) => [it, 1]);
  // Nothing keeps a scope, so one serves for all.
  const inner: Record<string, Value> = { it: undefined };
  for (const name in scope) inner[name] = scope[name];
  return keys.map((it) => [(inner.it = it), each.evaluate(context, inner)]);
}

function ofList({ doc, each, gives, text, negated = text, compute }: OfList): Builtin {
  const isTest = each?.startsWith('test');
  return {
    takes: each ? ['list', each] : ['list'],
    doc,
    compile(env, [first, second]) {
      const list = env.compile(first as Syntax);
      const kind = kindIn(list, first as Syntax);
      let inner = second && env.compile(second, itemOf(kind));
      if (inner && second && each !== 'value') inner = (isTest ? asTest : asNumber)(inner, second);
      return {
        type: gives === 'thing' ? kind : gives === 'list' ? `${kind}[]` : gives,
        evaluate: (context, scope) => compute(pairsOf(list, inner, context, scope)),
        describe(words, { not }) {
          const whole = list.describe(words, {});
          const said: Phrase = inner?.describe(words, { brief: true }) ?? [];
          const narrowed = inner && isTest && words.say(TEXT.where, { whole, each: said });
          return words.say(not ? negated : text, {
            whole,
            list: narrowed || whole,
            each: said,
            filtered: String(Boolean(inner)),
          });
        },
      };
    },
  };
}

function passing(pairs: Pairs): Key[] {
  const keys: Key[] = [];
  for (const pair of pairs) if (pair[1]) keys.push(pair[0]);
  return keys;
}

function distinct(pairs: Pairs): number {
  const seen = new Set<Key>();
  for (const pair of pairs) for (const key of keysOf(pair[1])) seen.add(key);
  return seen.size;
}

/** A tie keeps the list's order. */
const ranked = (pairs: Pairs, sign: number): Key[] =>
  pairs.toSorted(([, a], [, b]) => sign * (numberOf(a) - numberOf(b))).map(([key]) => key);

/** A list and one more argument, which is evaluated once. */
function ofListAnd(
  other: 'n' | 'thing',
  { doc, gives, text }: Omit<OfList, 'compute'>,
  compute: (keys: readonly Key[], value: Value) => Value,
): Builtin {
  return {
    takes: ['list', other],
    doc,
    compile(env, given) {
      const [first, second] = given as [Syntax, Syntax];
      const [list, node] = [env.compile(first), env.compile(second)];
      const kind = kindIn(list, first);
      if (other === 'thing' && node.type !== kind) mismatch(second, `a ${kind}`, node);
      const each = other === 'n' ? asNumber(node, second) : node;
      return {
        type: gives === 'thing' ? kind : gives === 'list' ? `${kind}[]` : gives,
        evaluate: (context, scope) =>
          compute(keysOf(list.evaluate(context, scope)), each.evaluate(context, scope)),
        describe: (words) =>
          words.say(text, { list: list.describe(words, {}), each: each.describe(words, {}) }),
      };
    },
  };
}

export const FUNCTIONS: Readonly<Record<string, Builtin>> = {
  min: ofNumbers(['a', 'b', '…'], 'The least.', TEXT.min, Math.min),
  max: ofNumbers(['a', 'b', '…'], 'The greatest.', TEXT.max, Math.max),
  clamp: ofNumbers(['x', 'min', 'max'], '`x`, kept within bounds.', TEXT.clamp, (x, min, max) =>
    Math.max(min, Math.min(max, x)),
  ),
  floor: ofNumbers(['x'], 'Rounded down.', TEXT.floor, roundDown),
  ceil: ofNumbers(['x'], 'Rounded up.', TEXT.ceil, (x) => -roundDown(-x)),
  round: ofNumbers(['x'], 'Rounded, a half upward.', TEXT.round, (x) => roundDown(x + 0.5)),
  abs: ofNumbers(['x'], 'Without its sign.', TEXT.abs, Math.abs),
  if: {
    takes: ['test', 'a', 'b'],
    doc: '`a` if the test holds, or else `b`. Only that one is worked out.',
    compile: (env, given) => conditional(env, given as [Syntax, Syntax, Syntax]),
  },
  where: ofList({
    doc: 'Those that pass.',
    each: 'test',
    gives: 'list',
    text: '{list}',
    compute: passing,
  }),
  count: ofList({
    doc: 'How many there are, or pass.',
    each: 'test?',
    gives: 'number',
    text: TEXT.count,
    compute: (pairs) => passing(pairs).length,
  }),
  any: ofList({
    doc: 'Whether there is one, or one passes.',
    each: 'test?',
    gives: 'test',
    text: TEXT.any,
    negated: TEXT.none,
    compute: (pairs) => Number(passing(pairs).length > 0),
  }),
  all: ofList({
    doc: 'Whether none fails.',
    each: 'test',
    gives: 'test',
    text: TEXT.all,
    negated: TEXT.notAll,
    compute: (pairs) => Number(passing(pairs).length === pairs.length),
  }),
  first: ofList({
    doc: 'The first, or the first that passes.',
    each: 'test?',
    gives: 'thing',
    text: TEXT.first,
    compute: (pairs) => passing(pairs)[0],
  }),
  last: ofList({
    doc: 'The last, or the last that passes.',
    each: 'test?',
    gives: 'thing',
    text: TEXT.last,
    compute: (pairs) => passing(pairs).at(-1),
  }),
  sum: ofList({
    doc: 'The total.',
    each: 'number',
    gives: 'number',
    text: TEXT.sum,
    compute: (pairs) => pairs.reduce((sum, [, value]) => cap(sum + numberOf(value)), 0),
  }),
  distinct: ofList({
    doc: 'How many different values there are.',
    each: 'value',
    gives: 'number',
    text: TEXT.distinct,
    compute: distinct,
  }),
  lowest: ofList({
    doc: 'The one with the least; on a tie, the first.',
    each: 'number',
    gives: 'thing',
    text: TEXT.lowest,
    compute: (pairs) => ranked(pairs, 1)[0],
  }),
  highest: ofList({
    doc: 'The one with the most; on a tie, the first.',
    each: 'number',
    gives: 'thing',
    text: TEXT.highest,
    compute: (pairs) => ranked(pairs, -1)[0],
  }),
  sorted: ofList({
    doc: 'In order, from the least.',
    each: 'number',
    gives: 'list',
    text: TEXT.sorted,
    compute: (pairs) => ranked(pairs, 1),
  }),
  take: ofListAnd('n', { doc: 'The first `n`.', gives: 'list', text: TEXT.take }, (keys, n) =>
    keys.slice(0, Math.max(0, roundDown(numberOf(n)))),
  ),
  nth: ofListAnd(
    'n',
    { doc: 'The one at a place, from 1.', gives: 'thing', text: TEXT.nth },
    (keys, n) => keys[roundDown(numberOf(n)) - 1],
  ),
  place: ofListAnd(
    'thing',
    { doc: 'Where it stands, from 1, or 0 if nowhere.', gives: 'number', text: TEXT.place },
    (keys, thing) => keys.indexOf(keyOf(thing) as Key) + 1,
  ),
};
