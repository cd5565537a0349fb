import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

/** A program over the declarations that the compiler writes for these entry points. */
function declarationsOf(entries: string[]): ts.Program {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...compilerOptions, types: ['node'] },
    '.',
  );
  const written = new Map<string, string>();
  ts.createProgram(entries, {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    removeComments: true,
  }).emit(undefined, (file, text) => written.set(resolve(file).replace(/\.d\.ts$/, '.ts'), text));
  const host = ts.createCompilerHost(options, true);
  const { readFile } = host;
  host.readFile = (file) => written.get(resolve(file)) ?? readFile(file);
  return ts.createProgram(entries, options, host);
}

const tidy = (node: ts.Node) =>
  node
    .getText()
    .replace(/^(export )?(declare )?/, '')
    .replace(/^ *private (?!constructor).*\n|^ *#private;\n/gm, '')
    .replace(/import\("[^"]+"\)\./g, '');

/** By package: the names that each entry point exports, then every declaration of its own that those lead to. */
export function publicApis(
  packages: Map<string, [specifier: string, file: string][]>,
): Map<string, string> {
  const program = declarationsOf([...packages.values()].flat().map(([, file]) => file));
  const checker = program.getTypeChecker();

  function describe(folder: string, entries: [string, string][]): string {
    const reached = new Map<ts.Node, string>();
    function follow(alias: ts.Symbol | undefined) {
      const symbol =
        alias && alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      for (const node of symbol?.declarations ?? []) {
        const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
        const isOwn = node.getSourceFile().fileName.startsWith(`${resolve(folder)}/`);
        if (
          !isOwn ||
          !statement.parent ||
          !ts.isSourceFile(statement.parent) ||
          reached.has(statement)
        )
          continue;
        reached.set(statement, symbol!.name);
        visit(statement);
      }
    }
    function visit(node: ts.Node) {
      if (ts.isIdentifier(node)) follow(checker.getSymbolAtLocation(node));
      ts.forEachChild(node, visit);
    }
    const lists = entries.map(([specifier, file]) => {
      const exported = checker.getExportsOfModule(
        checker.getSymbolAtLocation(program.getSourceFile(file)!)!,
      );
      exported.forEach(follow);
      return [`// ${specifier}`, ...exported.map(({ name }) => `export { ${name} };`).sort()].join(
        '\n',
      );
    });
    const declarations = [...reached].map(([node, name]) => `${name}\0${tidy(node)}`).sort();
    return `${[...lists, declarations.map((each) => each.split('\0')[1]).join('\n')].join('\n\n')}\n`;
  }
  return new Map([...packages].map(([folder, entries]) => [folder, describe(folder, entries)]));
}
