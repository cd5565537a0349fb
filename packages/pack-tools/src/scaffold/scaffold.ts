import { loadGame, localize, PACK_FORMAT, refuse } from '@game/kernel';
import type { GameModule, LoadedGame } from '@game/kernel';
import { toJavaScript, toJson, toYaml } from './notation.ts';
import { diffWorkflow } from './workflow.ts';

export interface ScaffoldRequest {
  readonly game: GameModule;
  /** The npm package's name. Without its scope, it is the pack's ID. */
  readonly name: string;
  readonly format: 'yaml' | 'json' | 'ts';
  /** What a `game` command needs to find a game that is not a stock one, such as `--game ../dice.js`. */
  readonly gameFlags?: string;
}

interface Scaffold {
  /** Their text, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** The file that its author edits. */
  readonly source: string;
}

interface Plan extends Omit<ScaffoldRequest, 'game'> {
  readonly game: LoadedGame;
  /** Absent if the game does not list its content. */
  readonly schema?: object;
  readonly source: string;
  /** The file that is published. */
  readonly packFile: string;
  /** Absent if the game has no sample pack. */
  readonly scenarioFile?: string;
}

/** What does for both an npm package and a pack's ID. */
const ID = /^[a-z][a-z0-9_-]{0,63}$/;
const SCHEMA_FILE = 'pack.schema.json';
const TYPES_FILE = 'src/schema.d.ts';
const VERSION = '1.0.0';

/** The schema as json2ts needs it, to name the root `Pack` and to tell a mistyped word from a code pack's. */
function forTypes(schema: object): string {
  const marked = (_key: string, node: { pattern?: unknown } | null): unknown =>
    node?.pattern === ':' ? { ...node, tsType: '`${string}:${string}`' } : node;
  return `${JSON.stringify({ ...schema, title: 'Pack' }, marked, 2)}\n`;
}

function typeScriptFiles(pack: object, schema: object | undefined): Record<string, string> {
  const compilerOptions = {
    strict: true,
    target: 'ES2022',
    module: 'NodeNext',
    rootDir: 'src',
    outDir: 'dist',
    skipLibCheck: true,
  };
  const declaration = schema
    ? "import type { Pack } from './schema.js';\n\nexport const pack: Pack"
    : 'export const pack';
  return {
    'src/pack.ts': `${declaration} = ${toJavaScript(pack)};\n`,
    'src/print.ts': [
      '// The pack is published as data, so that it runs no code on a player’s machine.',
      "import { pack } from './pack.js';",
      '',
      'console.log(JSON.stringify(pack, null, 2));\n',
    ].join('\n'),
    ...(schema && { [SCHEMA_FILE]: forTypes(schema) }),
    'tsconfig.json': toJson({ compilerOptions, include: ['src'] }),
    'pack.json': toJson(pack),
  };
}

function dataFiles(pack: object, { format, packFile, schema }: Plan): Record<string, string> {
  const $schema = schema && `./${SCHEMA_FILE}`;
  const pointer = $schema ? `# yaml-language-server: $schema=${$schema}\n` : '';
  return {
    ...(schema && { [SCHEMA_FILE]: toJson(schema) }),
    [packFile]: format === 'yaml' ? pointer + toYaml(pack) : toJson({ $schema, ...pack }),
  };
}

/** It depends on none of our packages: their names on npm are someone else's. */
function manifestOf(plan: Plan): object {
  const { name, game, format, schema, packFile, scenarioFile, gameFlags } = plan;
  const isBuilt = format === 'ts';
  const command = (words: string): string => `game ${words}${gameFlags ? ` ${gameFlags}` : ''}`;
  const dev = command('pack dev');
  return {
    name,
    version: VERSION,
    description: `A content pack for ${localize(game.title, 'en')}.`,
    keywords: ['triptych-pack', `triptych-${game.engine.game}`],
    type: 'module',
    triptych: { pack: packFile },
    // The pack's pictures, sounds and sheets go in these folders.
    files: [packFile, 'art', 'sounds', 'sheets'],
    scripts: {
      ...(isBuilt && {
        ...(schema && { prepare: `json2ts ${SCHEMA_FILE} ${TYPES_FILE} --no-format` }),
        build: `${schema ? 'npm run prepare && ' : ''}tsc && node dist/print.js > pack.json`,
        pretest: 'npm run build',
      }),
      // It runs the build script whenever the source is saved.
      dev: isBuilt && !dev.endsWith(' --allow-code') ? `${dev} --allow-code` : dev,
      test: command(scenarioFile ? `scenario ${scenarioFile} --pack .` : 'pack check --static'),
      check: command('pack check'),
      prepublishOnly: 'npm test',
    },
    ...(isBuilt && {
      devDependencies: {
        ...(schema && { 'json-schema-to-typescript': '^16.0.0' }),
        typescript: '^6.0.0',
      },
    }),
  };
}

function readmeOf({ name, game, format, schema, source, scenarioFile, gameFlags }: Plan): string {
  const adds = game.samplePack ? ` It adds ${game.samplePack.adds}.` : '';
  const when = format === 'ts' ? ' after `npm install`' : '';
  const help = schema ? `, where your editor completes and explains each field${when}` : '';
  return `# ${name}

A content pack for ${localize(game.title, 'en')}.${adds}

You need Triptych's \`game\` command on your \`PATH\`; Triptych's \`docs/releasing.md\` says how to install it.

\`\`\`sh
npm install ${name}
game ${gameFlags ? `sim ${gameFlags}` : 'web'} --pack ${name}
\`\`\`

## Working on it

The content is in \`${source}\`${help}.

- \`npm run dev\` ${gameFlags ? 'validates it whenever' : 'plays it in the browser, and reloads it when'} you save.
- \`npm test\` ${scenarioFile ? `runs \`${scenarioFile}\`` : 'validates it'}.
- \`npm run check\` has bots try to break it, and measures what it does to the win rate.
- \`game diff${gameFlags ? ` ${gameFlags}` : ''}\` lists the numbers that differ from the last commit, and measures what they do.
  \`.github/workflows/balance.yml\` posts that on each pull request, once it knows where to get the command.
- \`npm publish\` shares it. Raise the version in both \`package.json\` and the pack first.
`;
}

/** A new pack as an npm package. It holds the game's `samplePack`, or is empty if there is none. */
export async function scaffoldPack(request: ScaffoldRequest): Promise<Scaffold> {
  const { name, format } = request;
  const id = name.replace(/^@[^/]+\//, '');
  if (!ID.test(id))
    refuse(
      `"${id}" cannot name a pack.`,
      'Use lower-case letters, digits, "-" and "_", starting with a letter.',
    );
  const game = await loadGame(request.game);
  if (game.packs.some((pack) => pack.id === id))
    refuse(`A stock pack is named "${id}".`, 'Choose another name.');
  const { samplePack, engine } = game;
  const pack = {
    format: PACK_FORMAT,
    id,
    version: VERSION,
    game: engine.game,
    ...samplePack?.body,
  };
  // This refuses a game that takes no packs, or not its own sample.
  await loadGame(request.game, [pack]);

  const packFile = format === 'yaml' ? 'pack.yaml' : 'pack.json';
  const source = format === 'ts' ? 'src/pack.ts' : packFile;
  const scenarioFile = samplePack && `scenarios.${format === 'json' ? 'json' : 'yaml'}`;
  const scenarios = [{ game: engine.game, ...samplePack?.scenario }];
  const title = `A pack for ${localize(game.title, 'en')}`;
  const schema = game.content.schema && { ...game.content.schema(), title };
  const plan = { ...request, game, schema, source, packFile, scenarioFile };
  const files = {
    ...(format === 'ts' ? typeScriptFiles(pack, schema) : dataFiles(pack, plan)),
    ...(scenarioFile && { [scenarioFile]: (format === 'json' ? toJson : toYaml)(scenarios) }),
    'package.json': toJson(manifestOf(plan)),
    'README.md': readmeOf(plan),
    ...diffWorkflow(packFile, request.gameFlags),
    '.gitignore': `node_modules/\n${format === 'ts' ? `dist/\n${TYPES_FILE}\n` : ''}`,
  };
  return { files, source };
}
