import jsep from 'jsep';

/** jsep's tree, cut down to the language's forms. `start` is an index in the source. */
export type Syntax = { readonly start?: number } & (
  | { readonly type: 'Literal'; readonly value: unknown }
  | { readonly type: 'Identifier'; readonly name: string }
  | { readonly type: 'ThisExpression' | 'ArrayExpression' }
  | { readonly type: 'Compound'; readonly body: readonly Syntax[] }
  | { readonly type: 'SequenceExpression'; readonly expressions: readonly Syntax[] }
  | { readonly type: 'UnaryExpression'; readonly operator: string; readonly argument: Syntax }
  | {
      readonly type: 'BinaryExpression';
      readonly operator: string;
      readonly left: Syntax;
      readonly right: Syntax;
    }
  | {
      readonly type: 'ConditionalExpression';
      readonly test: Syntax;
      readonly consequent: Syntax;
      readonly alternate: Syntax;
    }
  | {
      readonly type: 'MemberExpression';
      readonly object: Syntax;
      readonly property: Syntax;
      readonly computed: boolean;
    }
  | {
      readonly type: 'CallExpression';
      readonly callee: Syntax;
      readonly arguments: readonly Syntax[];
    }
);

/** A mistake at one place in an expression. */
export class ExpressionError extends Error {
  constructor(
    message: string,
    readonly index: number,
    readonly fix?: string,
  ) {
    super(message);
  }
}

export function startOf(syntax: Syntax): number {
  if (syntax.type === 'BinaryExpression') return startOf(syntax.left);
  return syntax.type === 'ConditionalExpression' ? startOf(syntax.test) : (syntax.start ?? 0);
}

/** jsep's class, which its typings leave out. Its settings are global, so the words are added by overriding. */
interface Jsep {
  readonly expr: string;
  index: number;
  parse(): Syntax;
  gobbleSpaces(): void;
  gobbleExpression(): Syntax | false;
  gobbleBinaryExpression(): Syntax | false;
  gobbleBinaryOp(): string | false;
  gobbleToken(): Syntax | false;
  gobbleIdentifier(): Syntax;
}

/** `in` borrows an operator that binds a little tighter than a comparison. */
export const IN = '<<';

const WORDS: Readonly<Record<string, string>> = { and: '&&', or: '||', in: IN };
const OPERATORS = new Set('&& || == != < <= > >= + - * / %'.split(' '));

class Parser extends (jsep as unknown as { Jsep: new (source: string) => Jsep }).Jsep {
  /** `not` takes in a comparison, and stops at `and` and `or`. */
  private isInNot = false;

  override gobbleExpression(): Syntax | false {
    return this.within(false, () => super.gobbleExpression());
  }

  override gobbleBinaryOp(): string | false {
    this.gobbleSpaces();
    const start = this.index;
    const word = this.takeWord(Object.keys(WORDS));
    const operator = word ? (WORDS[word] as string) : super.gobbleBinaryOp();
    if (operator ? !word && !OPERATORS.has(operator) : this.expr[start] === '=') {
      const fix = 'Use + - * / %, == != < <= > >=, "and", "or", "not" or "in".';
      throw new ExpressionError(`There is no operator "${operator || '='}".`, start, fix);
    }
    if (!this.isInNot || (operator !== '&&' && operator !== '||')) return operator;
    this.index = start;
    return false;
  }

  override gobbleToken(): Syntax | false {
    this.gobbleSpaces();
    const start = this.index;
    if (!this.takeWord(['not'])) {
      const token = super.gobbleToken();
      return token && { start, ...token };
    }
    const argument = this.within(true, () => this.gobbleBinaryExpression());
    if (!argument) throw new ExpressionError('Expected a test after "not".', this.index);
    return { start, type: 'UnaryExpression', operator: '!', argument };
  }

  override gobbleIdentifier(): Syntax {
    return { start: this.index, ...super.gobbleIdentifier() };
  }

  private takeWord(words: readonly string[]): string | undefined {
    const word = /^[\p{L}\p{N}_]+/u.exec(this.expr.slice(this.index))?.[0];
    if (word === undefined || !words.includes(word)) return undefined;
    this.index += word.length;
    return word;
  }

  private within<T>(isInNot: boolean, parse: () => T): T {
    const outer = this.isInNot;
    this.isInNot = isInNot;
    const parsed = parse();
    this.isInNot = outer;
    return parsed;
  }
}

/** What word processors and Chinese keyboards put in place of ASCII. Each keeps its column. */
const TYPED = { '×': '*', '÷': '/', '−': '-', '–': '-', '‘': "'", '’': "'", '“': '"', '”': '"' };

function inAscii(source: string): string {
  return source.replace(/[×÷−–‘’“”\u00a0\u3000\uff01-\uff5e]/g, (typed) =>
    typed in TYPED ? TYPED[typed as keyof typeof TYPED] : typed.normalize('NFKC'),
  );
}

/** Throws an `ExpressionError`. */
export function parse(source: string): Syntax {
  try {
    return new Parser(inAscii(source)).parse();
  } catch (error) {
    const { description, index = 0 } = error as { description?: string; index?: number };
    throw description === undefined ? error : new ExpressionError(`${description.trim()}.`, index);
  }
}
