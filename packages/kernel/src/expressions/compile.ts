import type { Wanted } from '../effects/compiler.ts';
import type { Words } from '../effects/standard/contract.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { getOwn } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { m } from '../messages/index.ts';
import { budgeted } from '../scripting/budget.ts';
import type { ScriptReader } from '../scripting/runtime.ts';
import { isList, kindOf, numberOf, type Expression } from './expression.ts';
import { FUNCTIONS } from './functions.ts';
import { HISTORY, history, type HistoryName } from './history.ts';
import { quoted } from './literals.ts';
import { constant, findName, member, unknownName } from './names.ts';
import { asNumber, asTest, BINDING, kindIn, mismatch, mistake, nameOfType } from './node.ts';
import { textOf, type Environment, type Node } from './node.ts';
import { binary, conditional, negation } from './operators.ts';
import { ExpressionError, parse, type Syntax } from './parse.ts';

type Of<T extends Syntax['type']> = Extract<Syntax, { type: T }>;

const SELF: Syntax = { type: 'Identifier', name: 'self' };

function literal(syntax: Of<'Literal'>): Node {
  const { value } = syntax;
  if (typeof value === 'boolean') return constant(Number(value));
  if (typeof value === 'number' && value <= Number.MAX_SAFE_INTEGER) return constant(value);
  if (typeof value === 'number') return mistake(syntax, 'This number is too large.');
  const fix = "Compare something with it, as in it.type == 'attack'.";
  return mistake(syntax, `${quote(value)} cannot stand alone.`, fix);
}

function unary(env: Environment, syntax: Of<'UnaryExpression'>): Node {
  const { operator, argument } = syntax;
  if (operator === '!') return negation(asTest(env.compile(argument), argument));
  if (operator === '~') mistake(syntax, 'There is no operator "~".');
  const node = asNumber(env.compile(argument), argument);
  if (operator === '+') return node;
  if (node.constant !== undefined) return constant(0 - node.constant);
  return {
    type: 'number',
    opposite: node,
    evaluate: (context, scope) => 0 - numberOf(node.evaluate(context, scope)),
    describe: (words, mood) =>
      words.say(m.minus, { size: textOf(node, words, mood, BINDING.atom) }),
  };
}

function nameAfterDot({ property, computed }: Of<'MemberExpression'>): string {
  if (!computed && property.type === 'Identifier') return property.name;
  return (
    quoted(property) ?? mistake(property, 'Expected a name in quotes.', 'For a list, use nth().')
  );
}

export function checkCount(
  name: string,
  takes: readonly string[],
  syntax: Of<'CallExpression'>,
): void {
  const least = takes.filter((each) => each !== '…' && !each.endsWith('?')).length;
  const { length } = syntax.arguments;
  if (length < least || (length > takes.length && !takes.includes('…')))
    mistake(
      syntax,
      `${quote(name)} is given ${length} arguments.`,
      `Write ${name}(${takes.join(', ')}).`,
    );
}

function call(env: Environment, syntax: Of<'CallExpression'>): Node {
  const { callee, arguments: given } = syntax;
  const isMember = callee.type === 'MemberExpression';
  if (!isMember && callee.type !== 'Identifier') return mistake(callee, 'This is no function.');
  const name = isMember ? nameAfterDot(callee) : callee.name;
  const owner = env.compile(isMember ? callee.object : SELF);
  const past =
    owner.type === env.program.model.actor && getOwn<{ takes: readonly string[] }>(HISTORY, name);
  if (past) {
    checkCount(name, past.takes, syntax);
    return history(env, name as HistoryName, owner, given);
  }
  if (isMember) return member(env, owner, name, callee.property, given);
  const known = Object.keys({ ...FUNCTIONS, ...HISTORY });
  const builtin =
    getOwn(FUNCTIONS, name) ??
    mistake(
      callee,
      `There is no function ${quote(name)}.`,
      /^(rand|roll|chance)/.test(name)
        ? 'For chance, use the effects "roll", "chance" and "forEach".'
        : didYouMean(name, known),
    );
  checkCount(name, builtin.takes, syntax);
  return builtin.compile(env, given);
}

export function compileNode(env: Environment, syntax: Syntax): Node {
  switch (syntax.type) {
    case 'Literal':
      return literal(syntax);
    case 'Identifier':
    case 'ThisExpression': {
      const name = 'name' in syntax ? syntax.name : 'this';
      return findName(env, name, syntax) ?? unknownName(env, name, syntax);
    }
    case 'UnaryExpression':
      return unary(env, syntax);
    case 'BinaryExpression':
      return binary(env, syntax);
    case 'ConditionalExpression':
      return conditional(env, [syntax.test, syntax.consequent, syntax.alternate]);
    case 'MemberExpression':
      return member(
        env,
        env.compile(syntax.object),
        nameAfterDot(syntax),
        syntax.property,
        undefined,
      );
    case 'CallExpression':
      return call(env, syntax);
    case 'ArrayExpression':
      return mistake(
        syntax,
        'There are no lists in brackets.',
        'Join things with "+", or tests with "or".',
      );
    default: {
      const [, second] = syntax.type === 'Compound' ? syntax.body : syntax.expressions;
      return second
        ? mistake(second, 'Expected an operator before this.')
        : mistake(syntax, 'It is empty.');
    }
  }
}

function asWanted(node: Node, wanted: Wanted, syntax: Syntax): Node {
  if (wanted === 'number') return asNumber(node, syntax);
  if (wanted === 'test') return asTest(node, syntax);
  if (wanted === 'things') kindIn(node, syntax);
  else if (
    wanted !== 'any' &&
    (isList(wanted) ? kindOf(node.type) !== kindOf(wanted) : node.type !== wanted)
  )
    mismatch(syntax, nameOfType(wanted), node);
  return node;
}

/** Throws an `ExpressionError`. */
export function compileExpression(env: Environment, source: string, wanted: Wanted): Expression {
  if (source.length > LIMITS.expressionLength) {
    const message = `It is longer than ${LIMITS.expressionLength} characters.`;
    throw new ExpressionError(
      message,
      LIMITS.expressionLength,
      'Name its parts with "let" or variables.',
    );
  }
  const syntax = parse(source);
  return expressionOf(asWanted(env.compile(syntax), wanted, syntax), source);
}

function expressionOf(node: Node, source: string): Expression {
  return {
    source,
    type: node.type,
    opposite: node.opposite && expressionOf(node.opposite, source),
    evaluate: (context, scope = (context as ScriptReader).site.scope ?? {}) =>
      budgeted(() => node.evaluate(context, scope)),
    describe: (words) => node.describe(words as Words, {}),
    qualify: (words) => node.describe(words as Words, { brief: true }),
  };
}
