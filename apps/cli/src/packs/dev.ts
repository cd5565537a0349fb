import { exec } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { ContentFault, InputError } from '@game/kernel';
import { startsFor, setupOf } from '@game/lab';
import { digestOf } from '@game/pack-tools';
import { requireConsent } from '../input/code.ts';
import { GAME_IDS, selectGame, type GameSelection } from '../input/games.ts';
import { locate, readPacks } from '../input/packs.ts';
import { m } from '../messages/index.ts';
import { Site } from '../site.ts';
import type { Cli } from '../cli.ts';
import { blamesGame, loadPackAt } from './load.ts';
import { watchPack } from './watch.ts';

/** What the page is sent: the last version that loaded, and what is wrong with a later one. */
interface DevUpdate {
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
  cli: Cli,
  path: string,
  flags: GameSelection & { port: number },
): Promise<void> {
  const { host, input, t } = cli;
  // The web app holds only the stock games.
  const isPlayable = flags.game === undefined || GAME_IDS.includes(flags.game);
  const site = isPlayable ? new Site(cli) : undefined;
  const place = locate(host.cwd, path);
  const announce = site?.liveUpdates();
  let update: DevUpdate = {};
  let needsBuild = false;
  let buildFailure: string | undefined;

  async function load(): Promise<DevUpdate> {
    const { name, game, pack, file, files } = await loadPackAt(input, path, flags);
    const [options = {}] = startsFor(game, pack.id);
    game.engine.start(0, setupOf(game, { bot: 'random', options }).options);
    const packs = site?.putPacks(files) ?? [];
    // A hash covers no code, so a code pack counts as changed whenever it is loaded.
    const stamp =
      file.module || !pack.hash ? `${Date.now()}` : digestOf(pack.hash, JSON.stringify(packs));
    return { good: { game: name, name: `${pack.id} ${pack.version}`, packs, options, stamp } };
  }

  async function refresh(changed: readonly string[] = []): Promise<void> {
    const before = update;
    try {
      needsBuild ||= changed.some(isSource);
      if (needsBuild) {
        requireConsent(input, path, 'A changed TypeScript file needs the package’s build script');
        buildFailure = await build(place as string);
        needsBuild = false;
      }
      update =
        buildFailure === undefined ? await load() : { good: update.good, problem: buildFailure };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ContentFault)) throw error;
      if (!update.good && !update.problem && blamesGame(error, flags)) throw error;
      update = { good: update.good, problem: error.message };
    }
    if (update.problem === before.problem && update.good?.stamp === before.good?.stamp) return;
    cli.warn(update.problem ?? t(m.pack.dev.loaded, { name: update.good?.name ?? '' }));
    announce?.(update);
  }

  // The author can fix the pack while this runs, but cannot add a flag, and a missing pack cannot be watched.
  await readPacks(input, [...(flags.pack ?? []), path]).catch((error: unknown) => {
    if (place === undefined || !(error instanceof InputError) || error.code === 'needsFlag')
      throw error;
  });
  if (!site) await selectGame(input, { game: flags.game });
  const stopWatching = await watchPack(place as string, refresh);
  try {
    await refresh();
    if (!site) {
      cli.warn(t(m.pack.dev.notPlayable));
      return await cli.interrupted();
    }
    await site.serve(flags.port, '127.0.0.1', '#/dev');
  } finally {
    await stopWatching();
  }
}
