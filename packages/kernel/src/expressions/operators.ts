import { ContentFault } from '../errors.ts';
import { quote } from '../fields/spelling.ts';
import { m } from '../messages/index.ts';
import { cap } from '../numbers.ts';
import { isList, keyOf, keysOf, kindOf, numberOf, type Key } from './expression.ts';
import { literalOf, quoted } from './literals.ts';
import { asNumber, asTest, BINDING, kindIn, mismatch, mistake, nameOfType } from './node.ts';
import { predicate, textOf, type Environment, type Node } from './node.ts';
import { IN, startOf, type Syntax } from './parse.ts';

type Binary = Extract<Syntax, { type: 'BinaryExpression' }>;
type Operate = (a: number, b: number) => number;

const ARITHMETIC: Readonly<Record<string, readonly [Operate, string, number]>> = {
  '+': [(a, b) => a + b, '+', BINDING.sum],
  '-': [(a, b) => a - b, '−', BINDING.sum],
  '*': [(a, b) => a * b, '×', BINDING.product],
  '/': [(a, b) => a / b, '÷', BINDING.product],
  '%': [(a, b) => a % b, 'mod', BINDING.product],
};

type Relation = keyof typeof m.expression.relations;

/** Each with its message, and that of its opposite. */
const COMPARISONS: Readonly<
  Record<string, readonly [(a: number, b: number) => boolean, Relation, Relation]>
> = {
  '==': [(a, b) => a === b, 'equal', 'unequal'],
  '!=': [(a, b) => a !== b, 'unequal', 'equal'],
  '<': [(a, b) => a < b, 'less', 'atLeast'],
  '<=': [(a, b) => a <= b, 'atMost', 'more'],
  '>': [(a, b) => a > b, 'more', 'atMost'],
  '>=': [(a, b) => a >= b, 'atLeast', 'less'],
};

export function negation(test: Node): Node {
  return {
    type: 'test',
    // Negated, "and" reads as "or" and the other way round.
    binding: test.binding && test.binding <= BINDING.and ? 0 : test.binding,
    evaluate: (context, scope) => Number(!test.evaluate(context, scope)),
    describe: (words, mood) => test.describe(words, { ...mood, not: !mood.not }),
  };
}

function logic(env: Environment, { operator, left, right }: Binary): Node {
  const [a, b] = [left, right].map((side) => asTest(env.compile(side), side)) as [Node, Node];
  const isAnd = operator === '&&';
  const binding = isAnd ? BINDING.and : BINDING.or;
  return {
    type: 'test',
    binding,
    evaluate: (context, scope) =>
      Boolean(a.evaluate(context, scope)) === isAnd ? b.evaluate(context, scope) : Number(!isAnd),
    describe(words, mood) {
      // Readers do not know that "and" binds tighter than "or".
      const parts = [a, b].map((side) =>
        textOf(side, words, mood, side.binding === binding ? 0 : BINDING.comparison),
      );
      const both = mood.brief ? m.listSeparator : m.separator.tests;
      return words.join(parts, isAnd === Boolean(mood.not) ? m.expression.or : both);
    },
  };
}

function arithmetic(env: Environment, syntax: Binary, left: Node, right: Node): Node {
  const [operate, sign, binding] = ARITHMETIC[syntax.operator] as [Operate, string, number];
  const [a, b] = [asNumber(left, syntax.left), asNumber(right, syntax.right)];
  const divides = sign === '÷' || sign === 'mod';
  if (divides && b.constant === 0) mistake(syntax.right, 'This divides by zero.');
  const { id = '', pack = '' } = env.place.owner ?? {};
  const where = `${quote(env.place.key)}, at column ${startOf(syntax.right) + 1}`;
  return {
    type: 'number',
    binding,
    evaluate(context, scope) {
      const [x, y] = [numberOf(a.evaluate(context, scope)), numberOf(b.evaluate(context, scope))];
      if (divides && y === 0)
        throw new ContentFault('divisionByZero', `Division by zero in ${where}.`, [id], [pack]);
      return cap(operate(x, y));
    },
    describe(words, mood) {
      const loosest = sign === '+' || sign === '×' ? binding : binding + 1;
      const parts = [textOf(a, words, mood, binding), textOf(b, words, mood, loosest)];
      return words.join(parts, ` ${sign} `);
    },
  };
}

/** `+` joins things, and `-` leaves some out. */
function setOperation(syntax: Binary, a: Node, b: Node): Node {
  const kind = kindIn(a, syntax.left);
  if (kindOf(b.type) !== kind) mismatch(syntax.right, nameOfType(`${kind}[]`), b);
  const joins = syntax.operator === '+';
  return {
    type: `${kind}[]`,
    binding: BINDING.sum,
    evaluate(context, scope) {
      const [x, y] = [keysOf(a.evaluate(context, scope)), keysOf(b.evaluate(context, scope))];
      const others = new Set(y);
      return joins ? [...new Set([...x, ...y])] : x.filter((key) => !others.has(key));
    },
    describe: (words) =>
      words.say(joins ? m.expression.union : m.expression.except, {
        a: a.describe(words, {}),
        b: b.describe(words, {}),
      }),
  };
}

function comparison(syntax: Binary, left: Node, right: Node): Node {
  const [compare, relation, opposite] = COMPARISONS[syntax.operator] as [
    (a: number, b: number) => boolean,
    Relation,
    Relation,
  ];
  const chained = [syntax.left, syntax.right].find(
    (side) =>
      side.type === 'BinaryExpression' && side.operator in COMPARISONS && !('start' in side),
  );
  if (chained) mistake(syntax, 'Comparisons cannot be chained.', 'Join them with "and".');
  const [a, b] = [asNumber(left, syntax.left), asNumber(right, syntax.right)];
  return {
    type: 'test',
    binding: BINDING.comparison,
    evaluate: (context, scope) =>
      Number(compare(numberOf(a.evaluate(context, scope)), numberOf(b.evaluate(context, scope)))),
    describe: (words, { not, brief }) =>
      words.say(m.expression.relations[not ? opposite : relation], {
        a: a.describe(words, { brief }),
        b: b.describe(words, { brief }),
        form: brief ? 'brief' : 'full',
      }),
  };
}

/** Whether a thing or a word is the one in quotes. */
function isNamed(env: Environment, side: Syntax, text: Syntax): Node {
  const node = env.compile(side);
  if (isList(node.type)) mismatch(side, 'one thing', node);
  const literal = literalOf(env, node.type, text);
  return {
    type: 'test',
    binding: BINDING.comparison,
    evaluate: (context, scope) => Number(literal.matches(node.evaluate(context, scope), context)),
    describe: (words, mood) =>
      // A word speaks for itself: "it is an Attack", not "its type is Attack".
      predicate(node.of ?? node, literal.describe(words, {}), words, mood),
  };
}

function isSame(syntax: Binary, a: Node, b: Node): Node {
  const isIn = syntax.operator === IN;
  const fits = isIn ? kindOf(b.type) === a.type : a.type === b.type;
  if (isList(a.type)) mismatch(syntax.left, 'one thing', a);
  if (!fits) mismatch(syntax.right, nameOfType(isIn ? `${String(kindOf(a.type))}[]` : a.type), b);
  return {
    type: 'test',
    binding: BINDING.comparison,
    evaluate: (context, scope) =>
      Number(keysOf(b.evaluate(context, scope)).includes(keyOf(a.evaluate(context, scope)) as Key)),
    describe(words, mood) {
      const what = b.describe(words, {});
      return predicate(a, isIn ? words.say(m.expression.among, { what }) : what, words, mood);
    },
  };
}

export function binary(env: Environment, syntax: Binary): Node {
  const { operator, left, right } = syntax;
  if (operator === '&&' || operator === '||') return logic(env, syntax);
  const isEquality = operator === '==' || operator === '!=';
  const signed = (test: Node): Node => (operator === '!=' ? negation(test) : test);
  if (isEquality && quoted(right) !== undefined) return signed(isNamed(env, left, right));
  if (isEquality && quoted(left) !== undefined) return signed(isNamed(env, right, left));
  const [a, b] = [env.compile(left), env.compile(right)];
  const isNumber = a.type === 'number' || a.type === 'test';
  if (operator === IN && kindOf(a.type) === undefined) mismatch(left, 'a thing', a);
  if (operator === IN || (isEquality && !isNumber)) return signed(isSame(syntax, a, b));
  if (operator in COMPARISONS) return comparison(syntax, a, b);
  return kindOf(a.type) && (operator === '+' || operator === '-')
    ? setOperation(syntax, a, b)
    : arithmetic(env, syntax, a, b);
}

export function conditional(env: Environment, [test, yes, no]: [Syntax, Syntax, Syntax]): Node {
  const when = asTest(env.compile(test), test);
  let [a, b] = [env.compile(yes), env.compile(no)];
  if (kindOf(a.type) === undefined) [a, b] = [asNumber(a, yes), asNumber(b, no)];
  else if (kindOf(a.type) !== kindOf(b.type)) mismatch(no, nameOfType(a.type), b);
  return {
    type: isList(b.type) ? b.type : a.type,
    evaluate: (context, scope) => (when.evaluate(context, scope) ? a : b).evaluate(context, scope),
    describe: (words) =>
      words.say(m.expression.conditional, {
        when: when.describe(words, {}),
        a: a.describe(words, {}),
        b: b.describe(words, {}),
      }),
  };
}
