import { parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser';
import { InputError, type Problem } from '../errors.ts';
import { Document, type Key } from '../fields/document.ts';
import { quote } from '../fields/spelling.ts';
import { setOwn, tooDeep } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { weakMemo } from '../memo.ts';
import { nameOf, ODD_SPACES } from '../text/characters.ts';
import { lineFinder } from './lines.ts';

const LENIENT = { allowTrailingComma: true };

const ADVICE: Readonly<Record<string, string>> = {
  InvalidSymbol: 'Put names and text in straight double quotes.',
  PropertyNameExpected: 'Write a field name in double quotes.',
  ValueExpected: 'A value is missing.',
  ColonExpected: 'Add a ":" after the field name.',
  CommaExpected: 'Add a "," before it.',
  CloseBraceExpected: 'Add the missing "}".',
  CloseBracketExpected: 'Add the missing "]".',
  EndOfFileExpected: 'Remove what follows the last closing bracket.',
  UnexpectedEndOfString: 'Close the quotes on the same line.',
  UnexpectedEndOfComment: 'Close the comment with "*/".',
  InvalidEscapeCharacter: 'Write a backslash twice.',
  InvalidCharacter: 'Write a tab inside text as \\t.',
};

const MISPLACED = new RegExp(`^[^"]*?([${ODD_SPACES}：，\\0-\\x1f])`);

/** What other languages write, and JSON does not. */
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/^[+-]?(NaN|Inf(inity)?)\b/i, 'JSON has no NaN or Infinity. Write a finite number.'],
  [/^(True|False|None|undefined)\b/, 'Write true, false or null, in lower case.'],
  [/^[+.-]?\d/, 'Write a number as in 5, -0.5 or 1e3.'],
  [/^#/, 'Begin a comment with //.'],
];

function syntaxProblem(code: string, text: string, offset: number, length: number): Problem {
  const token = text.slice(offset, offset + length);
  const isUnknown = code === 'InvalidSymbol' || code === 'UnexpectedEndOfNumber';
  const misplaced = isUnknown ? MISPLACED.exec(token)?.[1] : undefined;
  if (misplaced)
    return {
      message: `The JSON has ${nameOf(misplaced)} outside its text.`,
      fix: 'Remove it, or write the ordinary character.',
    };
  // The scanner ends a token at its sign, so look beyond it.
  const rest = text.slice(offset, offset + 10);
  const foreign = isUnknown ? FOREIGN.find(([pattern]) => pattern.test(rest))?.[1] : undefined;
  return {
    message: `The JSON is broken at ${length > 0 ? quote(token) : 'the end'}.`,
    fix: foreign ?? ADVICE[code] ?? 'Fix its spelling.',
  };
}

/** JSON, with comments and trailing commas allowed. */
export function parseJson(text: string, file: string): Document {
  const root: unknown[] = [];
  const open: object[] = [root];
  const duplicates: Problem[] = [];
  let key = '';
  const put = (value: unknown): void => {
    const holder = open.at(-1) as object;
    if (Array.isArray(holder)) holder.push(value);
    else setOwn(holder, key, value);
  };
  const begin = (container: object, line: number): void => {
    if (open.length > LIMITS.nesting) throw tooDeep(file, line + 1);
    put(container);
    open.push(container);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: put,
      onObjectProperty(name, _offset, _length, line) {
        key = name;
        if (!Object.hasOwn(open.at(-1) as object, name)) return;
        const message = `The field ${quote(name)} is written twice.`;
        duplicates.push({ file, line: line + 1, message, fix: 'Keep one.' });
      },
      // Whatever follows the first syntax error is mostly its echo.
      onError(code, offset, length, line) {
        const problem = syntaxProblem(printParseErrorCode(code), text, offset, length);
        throw new InputError('unreadable', [{ file, line: line + 1, ...problem }]);
      },
    },
    LENIENT,
  );
  if (duplicates.length > 0) throw new InputError('invalid', duplicates);

  // Positions cost memory, so they are worked out only once a problem asks for one.
  let tree: Node | undefined;
  const lineAt = lineFinder(text);
  return new Document(root[0], file, (path) => {
    tree ??= parseTree(text, [], LENIENT);
    return tree && lineAt(descend(tree, path).offset);
  });
}

/** Searching an object for each of its problems would take time by the square of its size. */
const fieldsOf = weakMemo(
  (node: Node) =>
    new Map(node.children?.map(({ children }) => [children?.[0]?.value, children?.[1]])),
);

function descend(node: Node, [key, ...rest]: readonly Key[]): Node {
  if (key === undefined) return node;
  const child = typeof key === 'number' ? node.children?.[key] : fieldsOf(node).get(key);
  return child ? descend(child, rest) : node;
}
