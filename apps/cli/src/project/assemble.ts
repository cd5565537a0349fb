// A project, loaded and laid over the built player.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGame, refuse, type LoadedGame, type Problem } from '@game/kernel';
import { setupOf } from '@game/lab';
import { lintProject, siteFiles, type SiteFiles } from '@game/pack-tools';
import type { Cli } from '../cli.ts';
import { drawingsFor } from '../drawings.ts';
import { bundle } from './bundle.ts';
import type { OpenProject } from './read.ts';

/** One entry point of the player, as its `players.json` lists them. */
export interface Player {
  readonly script: string;
  readonly styles: readonly string[];
  /** All that it can come to load. */
  readonly files: readonly string[];
  /** The English catalogs of its screens and its engine. */
  readonly catalogs: readonly object[];
}

/** `name` is a stock engine's, `own` or `dev`. */
export function playerFor({ host }: Cli, name: string): Player {
  const file = join(host.playerRoot, 'players.json');
  if (!existsSync(file)) refuse('The player has not been built.', 'Run "npm run build".');
  return (JSON.parse(readFileSync(file, 'utf8')) as Record<string, Player>)[name] as Player;
}

export interface Assembled {
  readonly game: LoadedGame;
  /** Without the player's. */
  readonly files: SiteFiles;
  readonly notices: readonly string[];
  readonly warnings: readonly Problem[];
}

/** Throws an `InputError` if the game does not load and start. */
export async function assemble(
  cli: Cli,
  project: OpenProject,
  player: Player,
  withTargets: boolean,
): Promise<Assembled> {
  const { host } = cli;
  const game = await loadGame(project.entry);
  game.engine.start(0, setupOf(game, { bot: 'random', options: {} }).options);
  const { module, screens, packs } = project;
  const modules = [module, screens, ...packs.map((pack) => pack.module)].flatMap(
    (each) => each ?? [],
  );
  const { addresses, ...bundled } = await bundle(host.bundler, host.cwd, [...new Set(modules)]);
  const drawings = drawingsFor(host.webRoot, packs);
  const files = siteFiles({
    ...{ project, game, withTargets },
    player: { script: player.script, styles: [...player.styles, ...bundled.styles] },
    drawings: drawings.addresses,
    code: {
      module: module && addresses.get(module),
      screens: screens && addresses.get(screens),
      packs: new Map(
        packs.flatMap((pack) =>
          pack.module ? [[pack, addresses.get(pack.module) as string]] : [],
        ),
      ),
    },
  });
  return {
    game,
    files: new Map([...files, ...bundled.files]),
    notices: bundled.notices,
    warnings: [...drawings.unknown, ...lintProject(project, game, player.catalogs)],
  };
}
