// Each command: its request, its job, its report and its exit code.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { didYouMean, InputError, refuse } from '@game/kernel';
import {
  summarizeCheck,
  summarizeComparison,
  summarizeMatchups,
  summarizeRanking,
  summarizeSim,
  summarizeTune,
} from '@game/lab';
import type { CompareRequest, Lab, RankRequest } from '@game/lab';
import type { Watch } from '@game/sim';
import { onDisk } from '@game/terminal/storage';
import type { Cli } from '../cli.ts';
import { flagName } from '../input/flags.ts';
import { m } from '../messages/index.ts';
import { printResult, type FormatFlags } from './print.ts';
import { batchRequest, targetsRequest, type RequestFlags } from './requests.ts';
import { withLab, type PoolFlags } from './run.ts';

interface Flags
  extends
    RequestFlags,
    PoolFlags,
    FormatFlags,
    Pick<RankRequest, 'kind' | 'rarity' | 'metric' | 'perRun'> {
  readonly replay?: number;
  readonly table?: string;
  readonly of?: string;
  readonly allowInconclusive?: boolean;
  readonly out?: string;
}

/** A scenario's engine may not know a start option that whole runs take. The user typed a flag for it. */
function blameFlag(error: unknown, { scenario, options, change }: CompareRequest): never {
  const asked = Object.keys({ ...options, ...change?.options }).filter((name) =>
    ['character', 'difficulty', 'rules'].includes(name),
  );
  const unknown = (error instanceof InputError ? error.problems : []).find(
    ({ path = '', message }) => asked.includes(path) && message.startsWith('Unknown field'),
  );
  if (!scenario || !unknown?.path) throw error;
  const flag = flagName(unknown.path);
  refuse(`${flag} does not apply to this scenario.`, 'Leave it out.', scenario.file);
}

/** So many runs repay the time that more thorough compiling takes. */
const LONG_BATCH = 20_000;

function onBatch<R>(
  cli: Cli,
  what: string | undefined,
  flags: Flags,
  job: (lab: Lab, request: CompareRequest, watch: Watch) => Promise<R>,
): Promise<R> {
  return withLab(cli, flags, async (lab, watch) => {
    const request = await batchRequest(cli.input, lab, what, flags);
    cli.host.optimizeFor?.((request.runs ?? 0) >= LONG_BATCH ? 'long' : 'short');
    return job(lab, request, watch).catch((error: unknown) => blameFlag(error, request));
  });
}

export async function sim(cli: Cli, what: string | undefined, flags: Flags): Promise<void> {
  const { replay: run, table } = flags;
  if (run !== undefined) {
    const replay = await onBatch(cli, what, flags, (lab, request) =>
      lab.replay({ ...request, run }),
    );
    return cli.printJson(replay ?? refuse('That run cannot start.'));
  }
  const report = await onBatch(cli, what, flags, (lab, request, watch) =>
    lab.sim({ ...request, tables: true }, watch),
  );
  // A mistyped table does not cost a long batch its report.
  await printResult(cli, flags, report, summarizeSim(report, cli.language, table));
  const known = Object.keys(report.tables);
  if (table === undefined || known.includes(table)) return;
  const none = 'Only whole runs have any, of an engine with a "survey".';
  refuse(`There is no table "${table}".`, known.length > 0 ? didYouMean(table, known) : none);
}

export async function compare(cli: Cli, what: string | undefined, flags: Flags): Promise<void> {
  const found = await onBatch(cli, what, flags, (lab, ...job) => lab.compare(...job));
  await printResult(cli, flags, found, summarizeComparison(found, cli.language));
}

export async function rank(cli: Cli, what: string | undefined, flags: Flags): Promise<void> {
  const { kind, rarity, metric, perRun } = flags;
  const ranking = await onBatch(cli, what, flags, (lab, request, watch) =>
    lab.rank({ ...request, kind, rarity, metric, perRun }, watch),
  );
  await printResult(cli, flags, ranking, summarizeRanking(ranking, cli.language));
}

export async function matchups(cli: Cli, what: string | undefined, flags: Flags): Promise<void> {
  const found = await onBatch(cli, what, flags, (lab, request, watch) =>
    lab.matchups({ ...request, of: flags.of }, watch),
  );
  await printResult(cli, flags, found, summarizeMatchups(found, cli.language));
}

export async function check(cli: Cli, what: string | undefined, flags: Flags): Promise<void> {
  const report = await withLab(cli, flags, async (lab, watch) =>
    lab.check(await targetsRequest(cli.input, lab, what, flags), watch),
  );
  const about = { file: what ?? flags.game ?? '', allowInconclusive: flags.allowInconclusive };
  await printResult(cli, flags, report, summarizeCheck(report, cli.language, about));
}

const OUTPUTS = ['pack', 'rules', 'options'] as const;

/** Before the search, so that a long one is not spent on a folder that cannot be used. */
function makeFolder(cli: Cli, folder: string): void {
  const taken = OUTPUTS.map((name) => join(folder, `${name}.json`)).find((file) =>
    existsSync(resolve(cli.host.cwd, file)),
  );
  if (taken) refuse('This file exists already.', 'Choose another folder for --out.', taken);
  onDisk(folder, () => mkdirSync(resolve(cli.host.cwd, folder), { recursive: true }));
}

export async function tune(cli: Cli, what: string | undefined, flags: Flags): Promise<void> {
  const { out } = flags;
  const tuned = await withLab(cli, flags, async (lab, watch) => {
    const request = await targetsRequest(cli.input, lab, what, flags);
    if (out !== undefined) makeFolder(cli, out);
    return lab.tune(request, watch);
  });
  const summary = summarizeTune(tuned, cli.language, what ?? flags.game ?? '');
  await printResult(cli, flags, tuned, summary);
  // The values that were found still hold if the program broke only under others.
  if (tuned.programFault !== undefined) cli.conclude(false);
  if (!summary.ok || out === undefined) return;
  for (const name of OUTPUTS.filter((each) => tuned[each] !== undefined)) {
    const [file, text] = [join(out, `${name}.json`), `${JSON.stringify(tuned[name], null, 2)}\n`];
    onDisk(file, () => writeFileSync(resolve(cli.host.cwd, file), text, { flag: 'wx' }));
    cli.warn(cli.t(m.lab.wrote, { file }));
  }
}
