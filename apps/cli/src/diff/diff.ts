import { refuse } from '@game/kernel';
import { diffAsMarkdown, diffAsTable, parseSeed, summarizeDiff } from '@game/lab';
import type { Diff, DiffRequest, Version } from '@game/lab';
import { readTargets } from '@game/sim';
import { table } from '@game/terminal';
import type { Cli } from '../cli.ts';
import { readDocument } from '../input/files.ts';
import { optionsFromFlags } from '../input/flags.ts';
import { GAME_IDS } from '../input/games.ts';
import { printResult, type FormatFlags } from '../lab/print.ts';
import { gameOfPacks, sourcesOf, type RequestFlags } from '../lab/requests.ts';
import { withLab, type PoolFlags } from '../lab/run.ts';
import { findProject, projectFor } from '../project/find.ts';
import { useGame } from '../project/select.ts';
import { Versions, type OnDisk } from './versions.ts';

interface Flags extends RequestFlags, PoolFlags, FormatFlags, Pick<DiffRequest, 'seconds'> {
  readonly targets?: string;
  readonly markdown?: boolean;
  readonly strict?: boolean;
}

/** A project is a game by itself. A pack is loaded with the game that both versions are for. */
async function versionsOf(cli: Cli, found: [OnDisk, OnDisk], flags: Flags): Promise<Version[]> {
  const { cwd } = cli.input;
  const projects = found.map(({ path }) => findProject(cwd, path)?.file);
  if (flags.game !== undefined && projects.every(Boolean) && !GAME_IDS.includes(flags.game))
    refuse('--game does not apply to projects, which name their own.', 'Leave it out.');
  const around = projectFor(cwd, found[1].home, [])?.file;
  const named = projects[1] ?? projects[0] ?? flags.game ?? around;
  useGame(cli, named);
  const game = named ?? ((await gameOfPacks(cli.input, [found[1].path])) as string);
  return found.map(({ label, path, home }, at) => {
    const project = projects[at];
    if (project && path !== home && flags.redis !== undefined)
      refuse('Redis workers cannot read a revision of a project.', 'Leave out --redis.', label);
    const packs = sourcesOf([...(flags.pack ?? []), ...(project ? [] : [path])]);
    return { label, game: project ?? game, packs };
  });
}

async function measure(cli: Cli, found: [OnDisk, OnDisk], flags: Flags): Promise<Diff> {
  const [before, after] = (await versionsOf(cli, found, flags)) as [Version, Version];
  const { targets: file, bot, only, runs, seconds } = flags;
  const targets = file === undefined ? undefined : readTargets(readDocument(cli.input, file));
  return withLab(cli, flags, async (lab, watch) => {
    const options = optionsFromFlags(cli.input, await lab.game(after), flags);
    const settings = { seed: parseSeed(flags.seed), bot, options, only, runs, seconds };
    return lab.diff({ before, after, targets, file, ...settings }, watch);
  });
}

async function print(cli: Cli, found: Diff, flags: Flags): Promise<void> {
  const { language, colors } = cli;
  const summary = summarizeDiff(found, language, { strict: flags.strict });
  if (flags.markdown) {
    cli.print(diffAsMarkdown(found, language));
    return cli.conclude(summary.ok);
  }
  if (flags.csv)
    return printResult(cli, flags, found, { ...summary, ...diffAsTable(found, language) });
  const [changes] = flags.json || flags.html ? [] : (summary.listings ?? []);
  if (changes) {
    const rows = [changes.heads.map(colors.bold), ...changes.rows.map((row) => [...row])];
    cli.print(...table(rows, cli.width), '');
  }
  return printResult(cli, flags, found, summary);
}

export async function diff(
  cli: Cli,
  old: string,
  now: string | undefined,
  flags: Flags,
): Promise<void> {
  const versions = new Versions(cli);
  try {
    await print(cli, await measure(cli, versions.open(old, now), flags), flags);
  } catch (error) {
    throw versions.renamed(error);
  } finally {
    versions.close();
  }
}
