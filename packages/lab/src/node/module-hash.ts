import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parse, type AnyNode, type Program } from 'acorn';
import { simple } from 'acorn-walk';
import { resolve } from 'import-meta-resolve';

const DIGITS = 12;

interface Import {
  readonly specifier: string;
  readonly required: boolean;
}

/** Nothing for what is no JavaScript, such as JSON. */
function syntaxOf(source: string): Program | undefined {
  for (const sourceType of ['module', 'commonjs'] as const) {
    try {
      return parse(source, { ecmaVersion: 'latest', sourceType });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

/** Those whose specifier is written out. */
function importsOf(source: string): Import[] {
  const found: Import[] = [];
  const note = (node: AnyNode | null | undefined, required = false): void => {
    const isPlain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
    const specifier =
      node?.type === 'Literal' ? node.value : isPlain && node.quasis[0]?.value.cooked;
    if (typeof specifier === 'string') found.push({ specifier, required });
  };
  const syntax = syntaxOf(source);
  if (!syntax) return found;
  simple(syntax, {
    ImportDeclaration: ({ source }) => note(source),
    ImportExpression: ({ source }) => note(source),
    ExportAllDeclaration: ({ source }) => note(source),
    ExportNamedDeclaration: ({ source }) => note(source),
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type === 'Identifier' && callee.name === 'require') note(first, true);
    },
  });
  return found;
}

/** Nothing for a part of Node, or for an optional import that is absent. */
function fileOf({ specifier, required }: Import, parent: string): string | undefined {
  try {
    const file = required
      ? createRequire(parent).resolve(specifier)
      : fileURLToPath(resolve(specifier, pathToFileURL(parent).href));
    return isAbsolute(file) && statSync(file).isFile() ? realpathSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A hash of a module and what it imports, which is the same for a copy in any folder and with any
 * line ends. An installed package's own dependencies are left out, as they may vary by platform.
 */
export function moduleHash(module: string): string {
  const hash = createHash('sha256');
  const files = new Set([realpathSync(module)]);
  for (const file of files) {
    const source = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
    hash.update(`${source.length}:`).update(source);
    const isInstalled = file.split(sep).includes('node_modules');
    for (const each of importsOf(source)) {
      const imported = (!isInstalled || /^[.#]/.test(each.specifier)) && fileOf(each, file);
      if (imported) files.add(imported);
    }
  }
  return hash.digest('hex').slice(0, DIGITS);
}
