import { ContentFault } from '../errors.ts';

/** Asking costs about as much as an action, so it is done once in this many. */
const ACTIONS_PER_ASK = 200;

/** What a search may still do. It counts actions and not time, so every machine finds the same. */
export class Effort {
  /** Whether any work was left undone. */
  isCutShort = false;
  private sinceAsked = 0;

  constructor(
    private left: number,
    private readonly shouldStop?: () => boolean,
  ) {}

  /** False once nothing is left. */
  spend(actions = 1): boolean {
    this.left -= actions;
    this.sinceAsked += actions;
    if (this.sinceAsked >= ACTIONS_PER_ASK) {
      this.sinceAsked = 0;
      if (this.shouldStop?.()) this.left = -1;
    }
    this.isCutShort ||= this.left < 0;
    return !this.isCutShort;
  }

  /** Content that throws or loops is for the fuzzer to report. A runaway chain is slow, and costs accordingly. */
  unlessFault<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (ContentFault.from(error).code === 'runawayEffects') this.spend(ACTIONS_PER_ASK);
      return undefined;
    }
  }
}
