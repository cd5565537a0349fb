import { Hasher } from '@game/kernel/engine';
import { Clusters } from '../statistics/clusters.ts';
import { Moments } from '../statistics/moments.ts';
import { Faults } from './record.ts';
import type { RunResult } from './result.ts';
import { Tables } from './tables.ts';

export interface Extreme {
  value: number;
  run: number;
}

interface Measured {
  readonly moments: Moments;
  readonly lowest: Extreme;
  readonly highest: Extreme;
  readonly clusters: Clusters | undefined;
}

/** The results of a batch, taken in order, so that no figure depends on where they were played. */
export class Totals {
  runs = 0;
  wins = 0;
  readonly faults = new Faults();
  readonly metrics = new Map<string, Measured>();
  readonly tables = new Tables();
  readonly digest = new Hasher();

  /** Of the wins, if runs share seeds. */
  readonly clusters: Clusters | undefined;

  /** `turns` runs in a row share a seed. */
  constructor(readonly turns = 1) {
    this.clusters = this.newClusters();
  }

  add(result: RunResult): void {
    const run = this.runs++;
    if (result.failure) {
      this.digest.text(result.failure.code);
      this.faults.add(run, result.failure);
      return;
    }
    const won = result.won ? 1 : 0;
    this.wins += won;
    this.clusters?.add(won, Math.floor(run / this.turns));
    this.digest.number(won);
    if (result.survey) this.tables.add(result.survey, result.won);
    for (const name in result.metrics) {
      const value = result.metrics[name] as number;
      // A result that has been JSON has lost NaN and the sign of 0, and must count the same.
      if (Number.isFinite(value)) this.measure(name, value + 0, run);
    }
  }

  private newClusters(): Clusters | undefined {
    return this.turns > 1 ? new Clusters() : undefined;
  }

  private measure(name: string, value: number, run: number): void {
    let measured = this.metrics.get(name);
    if (!measured) {
      measured = {
        moments: new Moments(),
        lowest: { value, run },
        highest: { value, run },
        clusters: this.newClusters(),
      };
      this.metrics.set(name, measured);
    }
    measured.moments.add(value);
    measured.clusters?.add(value, Math.floor(run / this.turns));
    if (value < measured.lowest.value) Object.assign(measured.lowest, { value, run });
    if (value > measured.highest.value) Object.assign(measured.highest, { value, run });
    this.digest.number(value);
  }
}
