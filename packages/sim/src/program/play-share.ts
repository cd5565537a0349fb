// Plays a share, and finds the runs that are to blame if a process goes wrong.
import { seatedEnding } from '../batch/seating.ts';
import type { Failure, RunResult } from '../batch/result.ts';
import type { Job } from '../remote/job.ts';
import type { Exit } from './launch.ts';
import { readResults, type Seating, type Trouble, type Written } from './results-file.ts';
import { seedNumberOf } from './seed-number.ts';
import { faultOf, lineupOf, notPlayed, seatsListed, startsOf } from './share.ts';
import type { Share, Starts } from './share.ts';

/** A program that breaks this often before it ends any run is given up. A time-out is slow, and counts as more. */
const GIVE_UP = { faults: 10, timeoutCountsAs: 5 };
/** Only the part that hangs costs another time-out, so many parts are quicker than two. */
const PARTS_AFTER_TIMEOUT = 16;

/** So many faults of a kind are looked into. A program with more would need a process for most of its runs. */
const MOST_TRACED = 5;

const MISSING: Trouble = { code: 'missingResult', what: 'wrote no result to TRIPTYCH_RESULTS.' };

/** Escaped, so that a program reads it rightly whatever encoding it assumes. */
function asciiJson(data: unknown): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(data).replace(/[\u007f-\uffff]/g, escaped);
}

function endedBadly(
  { stop, code, signal }: Exit,
  timeout: number,
  isDone: boolean,
): Trouble | undefined {
  if (stop === 'overflowed')
    return { code: 'malformedResult', what: 'wrote a results file that is far too large.' };
  if (stop && isDone)
    return {
      code: stop,
      what: `wrote its result, but timed out: it had not exited after ${timeout} s.`,
    };
  if (stop) return { code: stop, what: `timed out after ${timeout} s. --timeout allows more.` };
  if (code === 0) return undefined;
  return { code: 'crashed', what: `crashed with ${signal ?? `exit code ${code}`}.` };
}

/** Those that a program passed over, if it answered in order. */
function skippedOf(runs: readonly number[], { answers }: Written): number[] {
  const written = [...answers.keys()];
  const isInOrder = runs.filter((run) => answers.has(run)).every((run, at) => run === written[at]);
  if (!isInOrder || written.length < MOST_TRACED) return [];
  return runs.slice(0, runs.indexOf(written.at(-1) as number)).filter((run) => !answers.has(run));
}

/** The runs that may have caused a process's trouble, the likeliest first. */
function suspectsOf(runs: readonly number[], { answers, strays }: Written): readonly number[] {
  const missing = runs.filter((run) => !answers.has(run));
  if (missing.length === 0 || strays > missing.length) return runs;
  // A run can also break after it has written its result.
  return [...missing, ...[...answers.keys()].slice(-1)];
}

/** A run is a fault if it goes wrong in a process of its own, so no result depends on how the runs were shared. */
export class SharePlayer {
  private readonly results = new Map<number, RunResult>();
  private readonly share: Share;
  private readonly starts: Starts;
  private firstFailure: Failure | undefined = undefined;
  private anyEnded = false;
  private faults = 0;
  /** How often trouble did not come again in smaller groups. */
  private unexplained = 0;
  /** The time taken by processes that went well. */
  private soundMs = 0;

  constructor(
    job: Job<Share>,
    private readonly launch: (jobs: readonly string[], timeout: number) => Promise<Exit>,
  ) {
    this.share = job.recipe;
    this.starts = startsOf(job.recipe, { seed: job.seed, turns: job.turns });
  }

  /** In the order of the share's runs. */
  async play(): Promise<RunResult[]> {
    const { runs } = this.share;
    await this.settle(runs);
    return runs.map((run) => this.results.get(run) ?? notPlayed(this.firstFailure as Failure));
  }

  private readonly seating: Seating = (run, payoffs, metrics) => {
    const lineup = lineupOf(this.share, seatsListed(this.share) ?? payoffs.length);
    return seatedEnding(lineup, this.starts(run).turn, payoffs, metrics);
  };

  private jobsOf(runs: readonly number[]): string[] {
    return runs.map((run) => {
      const { seed, options } = this.starts(run);
      return asciiJson({ run, seed, seedNumber: seedNumberOf(seed), options });
    });
  }

  private get isGivenUp(): boolean {
    return this.share.mayGiveUp && !this.anyEnded && this.faults >= GIVE_UP.faults;
  }

  private blame(run: number, trouble: Trouble, { errors }: Exit): void {
    const fault = faultOf(run, this.starts, trouble, errors);
    this.results.set(run, fault);
    this.firstFailure ??= fault.failure;
    this.faults += trouble.code === 'timedOut' ? GIVE_UP.timeoutCountsAs : 1;
  }

  private async settle(runs: readonly number[]): Promise<void> {
    if (runs.length === 0 || this.isGivenUp) return;
    const exit = await this.launch(this.jobsOf(runs), this.share.timeout);
    const written = readResults(exit.results, runs, this.seating);
    const { answers, stray } = written;
    const isDone = answers.size === runs.length;
    const trouble =
      endedBadly(exit, this.share.timeout, isDone) ?? stray ?? (isDone ? undefined : MISSING);
    const skipped = new Set(trouble === MISSING ? skippedOf(runs, written).slice(MOST_TRACED) : []);
    for (const run of skipped) this.blame(run, MISSING, exit);
    const suspects = trouble ? suspectsOf(runs, written).filter((run) => !skipped.has(run)) : [];
    const doubted = new Set(suspects);
    for (const [run, answer] of answers) {
      if (doubted.has(run)) continue;
      if ('what' in answer) this.blame(run, answer, exit);
      else this.results.set(run, answer);
      this.anyEnded ||= !('what' in answer);
    }
    if (!trouble) return void (this.soundMs += exit.ms);
    const first = suspects[0] as number;
    if (runs.length === 1) return this.blame(first, trouble, exit);

    if (this.unexplained >= MOST_TRACED) {
      for (const run of suspects) this.blame(run, trouble, exit);
      return;
    }
    const { faults, soundMs } = this;
    await this.narrow(suspects, suspects.length < runs.length, exit);
    if (this.faults > faults || this.isGivenUp || exit.stop === 'overflowed') return;
    if (exit.stop && (await this.areOnlyLong(suspects, this.soundMs - soundMs))) return;
    this.unexplained++;
    const what = `${trouble.what} It did so among ${runs.length} runs and not again, so another of them may be the cause.`;
    this.blame(first, { ...trouble, what }, exit);
  }

  /** A program that writes its results at the end can be silent for long, and yet be sound. */
  private async areOnlyLong(runs: readonly number[], partsMs: number): Promise<boolean> {
    const { timeout } = this.share;
    const { stop, ms } = await this.launch(this.jobsOf(runs), timeout + (2 * partsMs) / 1000);
    return !stop && ms > (timeout * 1000) / 2;
  }

  /** Plays the suspects again in smaller groups. */
  private async narrow(suspects: readonly number[], gotFar: boolean, exit: Exit): Promise<void> {
    const { faults } = this;
    let at = 0;
    if (gotFar) await this.settle(suspects.slice(at, ++at));
    while (!this.anyEnded && this.share.mayGiveUp && at < suspects.length)
      await this.settle(suspects.slice(at, ++at));
    const isFound = this.faults > faults;
    const parts = isFound ? 1 : exit.stop === 'timedOut' ? PARTS_AFTER_TIMEOUT : 2;
    const size = Math.ceil((suspects.length - at) / parts);
    for (; at < suspects.length; at += size) await this.settle(suspects.slice(at, at + size));
  }
}
