/** Long enough to hide the start of a process, and short enough to show progress. */
const SHARE_MS = { least: 2000, most: 30_000, starts: 10 };
export const SHARE_RUNS = { least: 16, most: 20_000 };

/** How fast a program has been, which says how many runs a process should get. */
export class Pace {
  private msPerRun: number | undefined = undefined;
  /** No less than the time that a process takes to start. */
  private quickestMs = Infinity;

  constructor(private readonly timeout: number) {}

  get isKnown(): boolean {
    return this.msPerRun !== undefined;
  }

  note(runs: number, ms: number): void {
    // A few runs measure little but the start, which must not undo what more runs have shown.
    const isMostlyStart = ms < 2 * this.quickestMs;
    this.msPerRun = Math.min(ms / runs, (isMostlyStart ? this.msPerRun : undefined) ?? Infinity);
    this.quickestMs = Math.min(this.quickestMs, ms);
  }

  get runs(): number {
    const { least, most, starts } = SHARE_MS;
    // A program may write nothing until its share ends.
    const safe = Math.max((this.timeout * 1000) / 2, 2 * this.quickestMs);
    const ms = Math.min(most, safe, Math.max(least, starts * this.quickestMs));
    const fitting = Math.floor(ms / (this.msPerRun ?? Infinity));
    return Math.max(SHARE_RUNS.least, Math.min(SHARE_RUNS.most, fitting));
  }
}
