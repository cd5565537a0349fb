import { dirname, resolve } from 'node:path';
import { ContentFault, InputError } from '@game/kernel';
import { digestOf, pageOf } from '@game/pack-tools';
import type { Cli } from '../cli.ts';
import { liesOutside } from '../input/folder.ts';
import { m } from '../messages/index.ts';
import { watchPack } from '../packs/watch.ts';
import { Site } from '../site.ts';
import { assemble, playerFor } from './assemble.ts';
import { projectFileAt, readProject } from './read.ts';

/** Serves a project with the Lab. The page reloads when its `stamp` changes, and shows any `problem`. */
export async function dev(cli: Cli, folder: string, flags: { port: number }): Promise<void> {
  const { host, input, t } = cli;
  const file = projectFileAt(host.cwd, folder);
  const root = resolve(host.cwd, dirname(file));
  const player = playerFor(cli, 'dev');
  const site = new Site(cli, host.playerRoot);
  const head = { title: file, languages: [], theme: {}, icon: '' };
  site.putFiles(new Map([['index.html', Buffer.from(pageOf(head, player.script, player.styles))]]));
  const announce = site.liveUpdates();
  const watching = new Map<string, ReturnType<typeof watchPack>>();
  let news: { stamp?: string; problem?: string } = {};
  let refreshing = Promise.resolve();
  const queue = (): Promise<void> => (refreshing = refreshing.then(refresh));

  async function refresh(): Promise<void> {
    const before = news;
    try {
      const project = await readProject(input, file);
      for (const { document } of project.ownPacks) {
        const place = resolve(host.cwd, dirname(document.file as string));
        if (liesOutside(root, place) && !watching.has(place))
          watching.set(place, watchPack(place, queue));
      }
      const { files, warnings } = await assemble(cli, project, player, true);
      news = { stamp: digestOf(...files.values()) };
      if (news.stamp === before.stamp && !before.problem) return;
      site.putFiles(files);
      if (warnings.length > 0) cli.warn(new InputError('invalid', warnings).message);
      cli.warn(t(m.pack.dev.loaded, { name: t(project.settings.title) }));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ContentFault)) throw error;
      // The designer can mend a file while this runs, but cannot add a flag.
      if (error.code === 'needsFlag' && !before.stamp && !before.problem) throw error;
      news = { stamp: before.stamp, problem: error.message };
      if (news.problem !== before.problem) cli.warn(error.message);
    }
    announce(news);
  }

  await watching.set(root, watchPack(root, queue)).get(root);
  try {
    await queue();
    await site.serve(flags.port, '127.0.0.1');
  } finally {
    for (const watcher of watching.values()) await (await watcher)();
  }
}
