import { existsSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { scaffoldPack, type ScaffoldRequest } from '@game/pack-tools';
import type { Cli } from '../cli.ts';
import { shellWords } from '../follow-up.ts';
import { findGame, GAME_IDS } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { m } from '../messages/index.ts';
import { writeNewFolder } from '../output.ts';

const SCOPED = /^@[a-z0-9][a-z0-9._-]*\/[^/\\]+$/;

/** The flags that find the same module from the pack's own folder. */
function flagsFrom(root: string, { cwd, allowCode }: InputOptions, module: string): string {
  const path = resolve(cwd, module);
  const way = `./${relative(root, path).replaceAll(sep, '/')}`.replace(/^\.\/\.\./, '..');
  const isPath = module.startsWith('.') || existsSync(path);
  return shellWords(['--game', isPath ? way : module, ...(allowCode ? ['--allow-code'] : [])]);
}

/** `given` is a name, a scoped one, or the path of the folder to make. */
export async function packNew(
  cli: Cli,
  given: string,
  { game, format }: Pick<ScaffoldRequest, 'format'> & { game: string },
): Promise<void> {
  const { input, t } = cli;
  const isScoped = SCOPED.test(given);
  const folder = isScoped ? basename(given) : given;
  const root = resolve(input.cwd, folder);
  const isStock = GAME_IDS.includes(game);
  const { files, source } = await scaffoldPack({
    game: await findGame(input, game),
    name: isScoped ? given : basename(root),
    format,
    gameFlags: isStock ? undefined : flagsFrom(root, input, game),
  });
  writeNewFolder(input.cwd, folder, files);
  const dev = isStock ? m.pack.new.devPlays : m.pack.new.devValidates;
  cli.print(
    t(m.pack.new.made, { folder, file: source }),
    '',
    t('  cd {folder}', { folder: shellWords([folder]) }),
    ...(format === 'ts' ? ['  npm install'] : []),
    `  npm run dev     ${cli.colors.dim(t(dev))}`,
    `  npm run check   ${cli.colors.dim(t(m.pack.new.check))}`,
  );
}
