import { Hasher, type Game } from '@game/kernel';
import { Moments } from '../statistics/moments.ts';
import type { Failure } from './play.ts';

/** Later faults are only counted, so memory does not grow with the runs. */
const FAULTS_KEPT = 5;

/** The results of consecutive runs. */
export class Tally {
  runs = 0;
  wins = 0;
  faults = 0;
  readonly firstFaults: (readonly [run: number, failure: Failure])[] = [];
  readonly metrics = new Map<string, Moments>();

  constructor(readonly digest = new Hasher()) {}

  add(game: Game): void {
    const won = game.outcome() === 'victory' ? 1 : 0;
    this.runs++;
    this.wins += won;
    this.digest.number(won);
    const metrics = game.metrics();
    for (const name in metrics) {
      const value = metrics[name] as number;
      this.moments(name).add(value);
      this.digest.number(value);
    }
  }

  addFault(run: number, failure: Failure): void {
    this.runs++;
    this.faults++;
    this.digest.text(failure.code);
    if (this.firstFaults.length < FAULTS_KEPT) this.firstFaults.push([run, failure]);
  }

  /** Takes in the runs that come right after these. */
  merge(next: Tally): void {
    this.addCounts(next);
    this.digest.text(next.digest.hex());
  }

  copy(): Tally {
    const copy = new Tally(this.digest.copy());
    copy.addCounts(this);
    return copy;
  }

  private addCounts(next: Tally): void {
    this.runs += next.runs;
    this.wins += next.wins;
    this.faults += next.faults;
    this.firstFaults.push(...next.firstFaults.slice(0, FAULTS_KEPT - this.firstFaults.length));
    for (const [name, moments] of next.metrics) this.moments(name).merge(moments);
  }

  private moments(name: string): Moments {
    let moments = this.metrics.get(name);
    if (!moments) this.metrics.set(name, (moments = new Moments()));
    return moments;
  }
}
