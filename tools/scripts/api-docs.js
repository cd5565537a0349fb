// Writes the API reference to dist/api, with a page for each path that a library exports.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Application, Converter } from 'typedoc';

/** Import paths by their source file. */
const entries = new Map(
  readdirSync('packages').flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(`packages/${folder}/package.json`, 'utf8'));
    return Object.entries(exports)
      .filter(([, target]) => target['@game/source'])
      .map(([path, target]) => [
        resolve('packages', folder, target['@game/source']),
        name + path.slice(1),
      ]);
  }),
);

const app = await Application.bootstrap({
  name: 'Triptych API',
  entryPoints: [...entries.keys()].map((file) => file.replaceAll('\\', '/')),
  tsconfig: 'tools/scripts/tsconfig.api.json',
  readme: 'none',
  disableSources: true,
  // `npm run typecheck` does that.
  skipErrorChecking: true,
  validation: { notExported: false },
});

// Typedoc would name a module after its file, as in `kernel/src`.
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.parent?.isProject()) return;
  const file = context.getSymbolFromReflection(reflection)?.declarations?.[0]?.fileName;
  if (file) reflection.name = entries.get(resolve(file)) ?? reflection.name;
});

const project = await app.convert();
if (project) await app.generateDocs(project, 'dist/api');
process.exitCode = app.logger.hasErrors() ? 1 : 0;
