// Expressions over the record of one run. The operators and functions are the effect language's.
import { ContentFault } from '../errors.ts';
import { checkCount, compileNode } from '../expressions/compile.ts';
import { keysOf, type Locals, type Type, type Value } from '../expressions/expression.ts';
import { FUNCTIONS } from '../expressions/functions.ts';
import { quoted } from '../expressions/literals.ts';
import { asNumber, asTest, mismatch, mistake } from '../expressions/node.ts';
import type { Environment, Node } from '../expressions/node.ts';
import { negation } from '../expressions/operators.ts';
import { ExpressionError, parse, type Syntax } from '../expressions/parse.ts';
import type { Place } from '../fields/place.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { getOwn, isRecord } from '../json.ts';
import type { RunRecord } from '../module/history.ts';
import { bareName } from '../registry.ts';
import { budgeted } from '../scripting/budget.ts';
import { TEXT, type Members, type RecordTypes } from './record-types.ts';

/** The run, and then each object in it that has been read. An object's key is its index. */
type Rows = object[];

function valueOf(data: unknown, rows: Rows): Value {
  if (Array.isArray(data)) return data.flatMap((each) => keysOf(valueOf(each, rows)));
  if (isRecord(data)) return rows.includes(data) ? rows.indexOf(data) : rows.push(data) - 1;
  if (typeof data === 'boolean') return Number(data);
  return typeof data === 'number' || typeof data === 'string' ? data : undefined;
}

/** A goal has a description of its own, so nothing here is put in words. */
const nodeOf = (type: Type, evaluate: Node['evaluate']): Node => ({
  type,
  evaluate,
  describe: () => [],
});

class RecordCompiler {
  constructor(
    private readonly types: RecordTypes,
    private readonly place: Place,
    private readonly locals: Locals = {},
  ) {}

  readonly compile = (syntax: Syntax, locals?: Locals): Node => {
    if (locals) return new RecordCompiler(this.types, this.place, locals).compile(syntax);
    // Only names, members, calls and quoted text need the rest of an environment.
    const env = { compile: this.compile, place: this.place } as Environment;
    switch (syntax.type) {
      case 'ThisExpression':
      case 'Identifier': {
        const name = 'name' in syntax ? syntax.name : 'this';
        const local = getOwn(this.locals, name);
        if (local) return nodeOf(local.type, (_rows, scope) => scope[name]);
        return this.read(this.types.run, name, syntax, (rows) => (rows as Rows)[0]);
      }
      case 'MemberExpression':
        return this.member(syntax.object, syntax.property);
      case 'CallExpression': {
        const name = syntax.callee.type === 'Identifier' ? syntax.callee.name : '';
        const fix = didYouMean(name, Object.keys(FUNCTIONS));
        const builtin =
          getOwn(FUNCTIONS, name) ?? mistake(syntax.callee, 'A goal has no such function.', fix);
        checkCount(name, builtin.takes, syntax);
        return builtin.compile(env, syntax.arguments);
      }
      case 'BinaryExpression': {
        const { operator, left, right } = syntax;
        const [side, text] = quoted(left) === undefined ? [left, right] : [right, left];
        if (!['==', '!='].includes(operator) || quoted(text) === undefined) break;
        const test = this.isNamed(side, text);
        return operator === '==' ? test : negation(test);
      }
    }
    return compileNode(env, syntax);
  };

  private read(
    members: Members,
    name: string,
    syntax: Syntax,
    holderOf: (...given: Parameters<Node['evaluate']>) => object | undefined,
  ): Node {
    const type =
      getOwn(members, name) ??
      mistake(
        syntax,
        `The record of a run has no ${quote(name)} here.`,
        didYouMean(name, Object.keys(members)),
      );
    return nodeOf(type, (rows, scope) => {
      const holder = holderOf(rows, scope);
      return valueOf(isRecord(holder) ? holder[name] : undefined, rows as Rows);
    });
  }

  private member(object: Syntax, property: Syntax): Node {
    const owner = this.compile(object);
    const { members, definitions } =
      (typeof owner.type === 'string' ? this.types.kinds.get(owner.type) : undefined) ??
      mismatch(object, 'one thing', owner);
    const name = property.type === 'Identifier' ? property.name : (quoted(property) ?? '');
    return this.read(members, name, property, (rows, scope) => {
      const key = owner.evaluate(rows, scope);
      return definitions ? definitions.get(key as string) : (rows as Rows)[key as number];
    });
  }

  private isNamed(side: Syntax, text: Syntax): Node {
    const node = this.compile(side);
    const { type, evaluate } = node;
    const name = quoted(text) as string;
    const known =
      typeof type === 'string'
        ? this.types.kinds.get(type)?.definitions?.keys()
        : Object.keys(type);
    if (!known && type !== TEXT) mismatch(side, 'one name', node);
    const names = [...(known ?? [name])];
    const meant = names.filter((each) => each === name || bareName(each) === name);
    if (meant.length === 0)
      mistake(text, `${quote(name)} is none of its values.`, didYouMean(name, names.map(bareName)));
    // As elsewhere, a bare name means the pack's own first.
    const own = `${this.place.owner?.pack}:${name}`;
    const wanted: readonly Value[] = meant.includes(own) ? [own] : meant;
    return nodeOf('test', (rows, scope) => Number(wanted.includes(evaluate(rows, scope))));
  }
}

/** Compiles one field of a goal, or refuses it at its place. A run on which it fails gives nothing. */
export function compileMeasure(
  source: string,
  wanted: 'number' | 'test' | 'any',
  types: RecordTypes,
  place: Place,
): (record: RunRecord) => Value {
  let node: Node;
  try {
    const syntax = parse(source);
    node = new RecordCompiler(types, place).compile(syntax);
    if (wanted !== 'any') node = (wanted === 'test' ? asTest : asNumber)(node, syntax);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    place.refuse(`In ${quote(source)}, at column ${error.index + 1}: ${error.message}`, error.fix);
  }
  return (record) => {
    const { metrics } = record as { metrics?: object };
    const rows: Rows = [{ ...metrics, ...record, won: record.outcome === 'victory' }];
    try {
      return budgeted(() => node.evaluate(rows, {}));
    } catch (error) {
      if (error instanceof ContentFault) return undefined;
      throw error;
    }
  };
}
