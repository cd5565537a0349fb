import { Z95 } from './intervals.ts';
import { Moments } from './moments.ts';

/** Finds how much less some values say for coming in clusters, such as the runs that share a seed. */
export class Clusters {
  private readonly values = new Moments();
  private readonly means = new Moments();
  private cluster: number | undefined = undefined;
  private sum = 0;
  private count = 0;

  /** A cluster's values come in a row. */
  add(value: number, cluster: number): void {
    if (cluster !== this.cluster && this.count > 0) {
      this.means.add(this.sum / this.count);
      [this.sum, this.count] = [0, 0];
    }
    this.cluster = cluster;
    this.sum += value;
    this.count++;
    this.values.add(value);
  }

  /** By how much to widen an interval that took them for independent: the root of Kish's design effect. It is never below 1. */
  get widening(): number {
    if (this.count === 0) return 1;
    const means = this.means.with(this.sum / this.count);
    const size = this.values.count / means.count;
    // Values without any spread cannot show that they are independent.
    const ratio = this.values.sd > 0 && means.count > 1 ? means.sd / this.values.sd : 1;
    return Math.sqrt(size * Math.min(1, Math.max(1 / size, ratio * ratio)));
  }
}

/** The `z` of a 95% interval for values in these clusters, or in none. */
export function zOf(clusters: Clusters | undefined): number {
  return Z95 * (clusters?.widening ?? 1);
}
