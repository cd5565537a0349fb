import { exec } from 'node:child_process';
import type { ServerResponse } from 'node:http';
import { stripVTControlCharacters } from 'node:util';
import { outingsFor } from '@game/lab';
import { ContentFault, InputError } from '@game/kernel';
import { EXIT, type ExitCode } from '../host.ts';
import { requireConsent } from '../input/code.ts';
import { locate, readPacks } from '../input/packs.ts';
import { Site } from '../site.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { loadSubject } from './subject.ts';
import { watchPack } from './watch.ts';

/** What the page is sent: the last version that loaded, and what is wrong with a later one. */
interface News {
  readonly good?: {
    readonly game: string;
    readonly name: string;
    readonly packs: object[];
    readonly options: object;
    readonly stamp: string;
  };
  readonly problem?: string;
}

const isSource = (path: string): boolean => /(?<!\.d)\.[cm]?ts$/.test(path);

/** What the package's build printed, if it failed. */
function build(folder: string): Promise<string | undefined> {
  return new Promise((resolve) =>
    exec('npm run build --silent', { cwd: folder }, (error, out, err) =>
      resolve(error ? stripVTControlCharacters(`${out}${err}`).trim() || error.message : undefined),
    ),
  );
}

export async function packDev(
  terminal: Terminal,
  path: string,
  flags: { pack?: string[]; port: number },
): Promise<ExitCode> {
  const { host, input, t } = terminal;
  const site = new Site(terminal);
  const place = locate(host.cwd, path);
  const pages = new Set<ServerResponse>();
  let news: News = {};
  let needsBuild = false;
  let buildFailure: string | undefined;
  const send = (page: ServerResponse): boolean => page.write(`data: ${JSON.stringify(news)}\n\n`);

  async function load(): Promise<News> {
    const { id, game, pack, file, others } = await loadSubject(input, path, flags.pack);
    const [options = {}] = outingsFor(game, pack.id);
    game.engines.run.start(0, options);
    const packs = site.putPacks([...others, file]);
    // A hash covers no code, so a code pack counts as changed whenever it is loaded.
    const stamp = file.module ? `${Date.now()}` : pack.hash;
    return { good: { game: id, name: `${pack.id} ${pack.version}`, packs, options, stamp } };
  }

  async function refresh(changed: readonly string[] = []): Promise<void> {
    const before = news;
    try {
      needsBuild ||= changed.some(isSource);
      if (needsBuild) {
        requireConsent(input, path, 'A changed TypeScript file needs the package’s build script');
        buildFailure = await build(place as string);
        needsBuild = false;
      }
      news = buildFailure === undefined ? await load() : { good: news.good, problem: buildFailure };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ContentFault)) throw error;
      news = { good: news.good, problem: error.message };
    }
    if (news.problem === before.problem && news.good?.stamp === before.good?.stamp) return;
    terminal.warn(
      news.problem ??
        t({ en: 'Loaded {name}.', zh: '已加载 {name}。' }, { name: news.good?.name ?? '' }),
    );
    pages.forEach(send);
  }

  // The author can mend the pack while this runs, but cannot add a flag, and a missing pack cannot be watched.
  await readPacks(input, [...(flags.pack ?? []), path]).catch((error: unknown) => {
    if (place === undefined || !(error instanceof InputError) || error.code === 'needsFlag')
      throw error;
  });
  const stopWatching = await watchPack(place as string, refresh);
  try {
    await refresh();
    site.routes.set('/dev/events', (_request, page) => {
      send(
        page.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' }),
      );
      pages.add(page.on('close', () => pages.delete(page)));
    });
    // An offline copy would outlive this server, and stand in for the next one on its port.
    site.routes.set('/sw.js', (_request, response) => response.writeHead(404).end());
    await site.serve(flags.port, '127.0.0.1', '#/dev');
    return EXIT.ok;
  } finally {
    await stopWatching();
  }
}
