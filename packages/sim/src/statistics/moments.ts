/** The count, mean and spread of a stream of numbers, in constant memory (Welford's method). */
export class Moments {
  count = 0;
  mean = 0;
  /** The sum of squared distances from the mean. */
  private squares = 0;

  add(value: number): void {
    const before = value - this.mean;
    this.mean += before / ++this.count;
    this.squares += before * (value - this.mean);
  }

  /** The sample standard deviation. */
  get sd(): number {
    return this.count > 1 ? Math.sqrt(this.squares / (this.count - 1)) : 0;
  }
}
