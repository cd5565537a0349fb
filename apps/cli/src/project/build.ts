import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@game/kernel';
import { finishSite } from '@game/pack-tools';
import type { Cli } from '../cli.ts';
import { m } from '../messages/index.ts';
import { assemble, playerFor } from './assemble.ts';
import { lostSince } from './earlier.ts';
import { planFolder, planZip } from './output.ts';
import { projectFileAt, readProject } from './read.ts';

export async function build(
  cli: Cli,
  folder: string,
  flags: { out?: string; zip?: boolean },
): Promise<void> {
  const { host, input, t } = cli;
  const file = projectFileAt(host.cwd, folder);
  const project = await readProject(input, file);
  const player = playerFor(cli, project.module ? 'own' : project.settings.game);
  const { game, files, notices, warnings } = await assemble(cli, project, player, false);
  const read = (path: string): Buffer => readFileSync(join(host.playerRoot, path));
  for (const path of player.files) files.set(path, read(path));
  files.set('licenses.md', Buffer.from([read('licenses.md'), ...notices].join('\n\n')));
  finishSite(files, project.settings, String(read('NOTICE.txt')), String(read('sw.js')));

  const out = (flags.out ?? join(dirname(file), 'dist')).replace(/(?<=.)[\\/]+$/, '');
  const isArchive = /\.zip$/i.test(out);
  const archive = isArchive ? out : flags.zip ? `${out}.zip` : undefined;
  const writes = [
    !isArchive && planFolder(host.cwd, out, files),
    archive && planZip(host.cwd, archive, files),
  ];
  const lost = isArchive
    ? []
    : lostSince(resolve(host.cwd, out, 'game.json'), project.settings.id, game);
  for (const write of writes) if (write) write();
  if (warnings.length + lost.length > 0)
    cli.warn(new InputError('invalid', [...warnings, ...lost]).message);
  const megabytes = Number(
    ([...files.values()].reduce((sum, { length }) => sum + length, 0) / 1e6).toFixed(1),
  );
  if (!isArchive) cli.print(t(m.project.built, { folder: out, files: files.size, megabytes }));
  if (archive) cli.print(t(m.project.zipped, { file: archive }));
}
