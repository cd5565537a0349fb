import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { loadGame, refuse } from '@game/kernel';
import { diffWorkflow, projectSchema } from '@game/pack-tools';
import type { Cli } from '../cli.ts';
import { shellWords } from '../follow-up.ts';
import { m } from '../messages/index.ts';
import { writeNewFolder } from '../output.ts';
import { readProject } from './read.ts';

/** `deep-sea` as `Deep Sea`. A name with capitals or spaces is a title already. */
function titleOf(name: string): string {
  return /[\p{Lu} ]/u.test(name)
    ? name
    : name.replace(/[-_]+/g, ' ').replace(/(?<=^| )./gu, (first) => first.toUpperCase());
}

/** A name without Latin letters is spelt by its code points. */
function idOf(name: string): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const id = words
    ?.join('-')
    .replace(/[^a-z0-9-]/gu, (letter) => String(letter.codePointAt(0)?.toString(36)));
  return (
    id?.slice(0, 64) ??
    refuse('A game needs a name with a letter in it.', 'Try "game new tidefall".')
  );
}

export async function gameNew(cli: Cli, folder: string, { game }: { game: string }): Promise<void> {
  const { host, t, colors } = cli;
  const name = basename(resolve(host.cwd, folder));
  const starter = join(host.startersRoot, game);
  const paths = readdirSync(starter, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(starter, path)).isFile(),
  );
  const files: Record<string, string | Uint8Array> = Object.fromEntries(
    paths.map((path) => [path, readFileSync(join(starter, path))]),
  );
  const { content } = await loadGame((await readProject({ cwd: starter }, 'game.yaml')).entry);
  const title = titleOf(name);
  writeNewFolder(host.cwd, folder, {
    ...files,
    'game.yaml': String(files['game.yaml'])
      .replace(/^id:.*/m, `id: '${idOf(name)}'`)
      .replace(/^title:.*/m, () => `title: ${JSON.stringify(title)}`),
    'README.md': String(files['README.md']).replace(/^# .*/, () => `# ${title}`),
    ...diffWorkflow('game.yaml'),
    '.gitignore': 'dist/\ndist.zip\n',
    'schemas/game.schema.json': JSON.stringify(projectSchema()),
    'schemas/pack.schema.json': JSON.stringify(content.schema?.()),
  });
  cli.print(
    t(m.project.made, { folder }),
    '',
    t('  cd {folder}', { folder: shellWords([folder]) }),
    `  game dev           ${colors.dim(t(m.project.next.dev))}`,
    `  game check         ${colors.dim(t(m.project.next.check))}`,
    `  game build --zip   ${colors.dim(t(m.project.next.build))}`,
  );
}
