// Each command: its request, its job, its report and its exit code.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { didYouMean, InputError, refuse } from '@game/kernel';
import { summarizeCheck, summarizeComparison, summarizeSim, summarizeTune } from '@game/lab';
import type { CompareRequest, Lab, TuneRequest } from '@game/lab';
import type { Watch } from '@game/sim';
import { reasonOf } from '@game/terminal/storage';
import type { Cli } from '../cli.ts';
import { EXIT, type ExitCode } from '../host.ts';
import { flagName } from '../input/flags.ts';
import { m } from '../messages/index.ts';
import { printResult, type FormatFlags } from './print.ts';
import { batchRequest, targetsRequest, type BatchFlags, type TargetsFlags } from './requests.ts';
import { withLab, type PoolFlags } from './run.ts';

type Job<Request, Result> = (lab: Lab, request: Request, watch: Watch) => Promise<Result>;
type Action<Flags> = (
  cli: Cli,
  what: string | undefined,
  flags: Flags & PoolFlags & FormatFlags,
) => Promise<ExitCode>;

/** A scenario's engine may not know a start option that whole runs take. The user typed a flag for it. */
function blameFlag(error: unknown, { scenario, options, change }: CompareRequest): never {
  const asked = Object.keys({ ...options, ...change?.options });
  const unknown = (error instanceof InputError ? error.problems : []).find(
    ({ path = '', message }) => asked.includes(path) && message.startsWith('Unknown field'),
  );
  if (!scenario || !unknown?.path) throw error;
  const flag = flagName(unknown.path);
  refuse(`${flag} does not apply to this scenario.`, 'Leave it out.', scenario.file);
}

function onBatch<R>(
  [cli, what, flags]: Parameters<Action<BatchFlags>>,
  job: Job<CompareRequest, R>,
): Promise<R> {
  return withLab(cli, flags, async (lab, watch) => {
    const request = await batchRequest(cli.input, lab, what, flags);
    return job(lab, request, watch).catch((error: unknown) => blameFlag(error, request));
  });
}

/** Also gives what to call the targets. */
function onTargets<R>(
  [cli, what, flags]: Parameters<Action<TargetsFlags>>,
  job: Job<TuneRequest, R>,
): Promise<[result: R, file: string]> {
  return withLab(cli, flags, async (lab, watch) => {
    const request = await targetsRequest(cli.input, lab, what, flags);
    return [await job(lab, request, watch), request.file ?? request.game];
  });
}

export const sim: Action<BatchFlags & { replay?: number; table?: string }> = async (...args) => {
  const [cli, , flags] = args;
  const { replay: run, table } = flags;
  if (run !== undefined) {
    const replay = await onBatch(args, (lab, request) => lab.replay({ ...request, run }));
    cli.printJson(replay ?? refuse('That run cannot start.'));
    return EXIT.ok;
  }
  const report = await onBatch(args, (lab, request, watch) =>
    lab.sim({ ...request, tables: true }, watch),
  );
  // A mistyped table does not cost a long batch its report.
  const code = await printResult(cli, flags, report, summarizeSim(report, cli.language, table));
  const known = Object.keys(report.tables);
  if (table === undefined || known.includes(table)) return code;
  const none = 'Only whole runs have any, of an engine with a "survey".';
  return refuse(
    `There is no table "${table}".`,
    known.length > 0 ? didYouMean(table, known) : none,
  );
};

export const compare: Action<BatchFlags> = async (...args) => {
  const [cli, , flags] = args;
  const comparison = await onBatch(args, (lab, request, watch) => lab.compare(request, watch));
  return printResult(cli, flags, comparison, summarizeComparison(comparison, cli.language));
};

export const check: Action<TargetsFlags & { allowInconclusive?: boolean }> = async (...args) => {
  const [cli, , flags] = args;
  const [report, file] = await onTargets(args, (lab, request, watch) => lab.check(request, watch));
  const { allowInconclusive } = flags;
  const summary = summarizeCheck(report, cli.language, { file, allowInconclusive });
  return printResult(cli, flags, report, summary);
};

const OUTPUTS = ['pack', 'rules', 'options'] as const;

function onDisk(cli: Cli, file: string, write: (path: string) => unknown): void {
  try {
    write(resolve(cli.host.cwd, file));
  } catch (error) {
    refuse(reasonOf(error), undefined, file);
  }
}

/** Before the search, so that a long one is not spent on a folder that cannot be used. */
function makeFolder(cli: Cli, folder: string): void {
  const taken = OUTPUTS.map((name) => join(folder, `${name}.json`)).find((file) =>
    existsSync(resolve(cli.host.cwd, file)),
  );
  if (taken) refuse('This file exists already.', 'Choose another folder for --out.', taken);
  onDisk(cli, folder, (path) => mkdirSync(path, { recursive: true }));
}

export const tune: Action<TargetsFlags & { out?: string }> = async (...args) => {
  const [cli, , flags] = args;
  const { out } = flags;
  const [tuned, source] = await onTargets(args, (lab, request, watch) => {
    if (out !== undefined) makeFolder(cli, out);
    return lab.tune(request, watch);
  });
  const code = await printResult(cli, flags, tuned, summarizeTune(tuned, cli.language, source));
  if (code !== EXIT.ok || out === undefined) return code;
  for (const name of OUTPUTS.filter((each) => tuned[each] !== undefined)) {
    const [file, text] = [join(out, `${name}.json`), `${JSON.stringify(tuned[name], null, 2)}\n`];
    onDisk(cli, file, (path) => writeFileSync(path, text, { flag: 'wx' }));
    cli.warn(cli.t(m.actions.wroteFile, { file }));
  }
  return code;
};
