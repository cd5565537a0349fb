import { GAMES, type GameId } from '@game/catalog';
import { localize } from '@game/kernel';
import { Document, isMap, isScalar, isSeq, visit } from 'yaml';

export type Format = 'yaml' | 'json' | 'ts';

export interface Plan {
  /** The npm package's name, and the pack's ID. */
  readonly name: string;
  readonly id: string;
  readonly game: GameId;
  readonly format: Format;
}

const SCHEMA_FILE = 'pack.schema.json';
const TYPES_FILE = 'src/schema.d.ts';
const VERSION = '1.0.0';

const SCHEMAS: Readonly<Record<GameId, () => Promise<{ default: object }>>> = {
  cards: () => import('@game/battle-engine/schema.json'),
  defense: () => import('@game/realtime-defense/schema.json'),
  rpg: () => import('@game/rpg-engine/schema.json'),
};

const json = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

/** A short run of plain values, such as an effect, goes on one line. */
function yaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, (_key, node) => {
    if (isMap(node))
      node.flow = node.items.length <= 4 && node.items.every(({ value }) => isScalar(value));
    else if (isSeq(node)) node.flow = node.items.every(isScalar);
  });
  return document.toString({ singleQuote: true }).replace(/\[ (.*) \]/g, '[$1]');
}

/** The schema as json2ts needs it, to name the root `Pack` and to tell a mistyped word from a code pack's. */
function forTypes(schema: object): string {
  const marked = (_key: string, node: { pattern?: unknown } | null): unknown =>
    node?.pattern === ':' ? { ...node, tsType: '`${string}:${string}`' } : node;
  return `${JSON.stringify({ ...schema, title: 'Pack' }, marked, 2)}\n`;
}

function typeScript(pack: object, schema: object): Record<string, string> {
  const literal = JSON.stringify(pack, null, 2)
    .replace(/"(\w+)":/g, '$1:')
    .replaceAll('"', "'")
    .replace(/\{[^{}[\]]*\}/g, (flat) => flat.replace(/\s+/g, ' '));
  const compilerOptions = {
    strict: true,
    target: 'ES2022',
    module: 'NodeNext',
    rootDir: 'src',
    outDir: 'dist',
    skipLibCheck: true,
  };
  return {
    'src/pack.ts': `import type { Pack } from './schema.js';\n\nexport const pack: Pack = ${literal};\n`,
    'src/print.ts': [
      '// The pack is published as data, so that it runs no code on a player’s machine.',
      "import { pack } from './pack.js';",
      '',
      'console.log(JSON.stringify(pack, null, 2));\n',
    ].join('\n'),
    [SCHEMA_FILE]: forTypes(schema),
    'tsconfig.json': json({ compilerOptions, include: ['src'] }),
    'pack.json': json(pack),
  };
}

/** It depends on none of our packages: their names on npm are someone else's. */
function packageOf({ name, game, format }: Plan, file: string): object {
  const isBuilt = format === 'ts';
  return {
    name,
    version: VERSION,
    description: `A content pack for ${localize(GAMES[game].title, 'en')}.`,
    keywords: ['triptych-pack', `triptych-${game}`],
    type: 'module',
    triptych: { pack: file },
    files: [file],
    scripts: {
      ...(isBuilt && {
        prepare: `json2ts ${SCHEMA_FILE} ${TYPES_FILE} --no-format`,
        build: 'npm run prepare && tsc && node dist/print.js > pack.json',
        pretest: 'npm run build',
      }),
      // It runs the build script whenever the source is saved.
      dev: `game pack dev${isBuilt ? ' --allow-code' : ''}`,
      test: `game scenario ${scenarioFile(format)} --pack .`,
      check: 'game pack check',
      prepublishOnly: 'npm test',
    },
    ...(isBuilt && {
      devDependencies: { 'json-schema-to-typescript': '^16.0.0', typescript: '^6.0.0' },
    }),
  };
}

function scenarioFile(format: Format): string {
  return `scenarios.${format === 'json' ? 'json' : 'yaml'}`;
}

export function sourceFile(format: Format): string {
  return format === 'ts' ? 'src/pack.ts' : `pack.${format}`;
}

function readmeOf({ name, game, format }: Plan, adds: string): string {
  return `# ${name}

A content pack for ${localize(GAMES[game].title, 'en')}. It adds ${adds}.

You need Triptych's \`game\` command on your \`PATH\`; Triptych's \`docs/releasing.md\` says how to install it.

\`\`\`sh
npm install ${name}
game web --pack ${name}
\`\`\`

## Working on it

The content is in \`${sourceFile(format)}\`, where your editor completes and explains each field${format === 'ts' ? ' after `npm install`' : ''}.

- \`npm run dev\` plays it in the browser, and reloads it when you save.
- \`npm test\` runs \`${scenarioFile(format)}\`.
- \`npm run check\` has bots try to break it, and measures what it does to the win rate.
- \`npm publish\` shares it. Raise the version in both \`package.json\` and the pack first.
`;
}

/** A new pack's files, by path. */
export async function scaffold(plan: Plan): Promise<Record<string, string>> {
  const { id, game, format } = plan;
  const { body, scenario, adds = '' } = (await GAMES[game].load([])).samplePack ?? {};
  const pack = { format: 1, id, version: VERSION, game, ...body };
  const file = format === 'yaml' ? 'pack.yaml' : 'pack.json';
  const { default: schema } = await SCHEMAS[game]();
  const content =
    format === 'ts'
      ? typeScript(pack, schema)
      : {
          [SCHEMA_FILE]: json(schema),
          [file]:
            format === 'yaml'
              ? `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${yaml(pack)}`
              : json({ $schema: `./${SCHEMA_FILE}`, ...pack }),
        };
  return {
    ...content,
    [scenarioFile(format)]: (format === 'json' ? json : yaml)([{ game, ...scenario }]),
    'package.json': json(packageOf(plan, file)),
    'README.md': readmeOf(plan, adds),
    '.gitignore': `node_modules/\n${format === 'ts' ? `dist/\n${TYPES_FILE}\n` : ''}`,
  };
}
