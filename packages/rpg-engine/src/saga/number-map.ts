/** An immutable map from IDs to numbers. A changed copy is far cheaper to make than that of an object or a `Map`. */
export class NumberMap {
  static readonly EMPTY = new NumberMap([], []);

  private constructor(
    private readonly keys: readonly string[],
    private readonly values: readonly number[],
  ) {}

  static from(record: Readonly<Record<string, number>>): NumberMap {
    return new NumberMap(Object.keys(record), Object.values(record));
  }

  /** 0 for a key that it lacks. */
  get(key: string): number {
    const index = this.indexOf(key);
    return index < 0 ? 0 : (this.values[index] as number);
  }

  with(key: string, value: number): NumberMap {
    const index = this.indexOf(key);
    if (index < 0) return new NumberMap([...this.keys, key], [...this.values, value]);
    const values = this.values.slice();
    values[index] = value;
    return new NumberMap(this.keys, values);
  }

  without(key: string): NumberMap {
    const index = this.indexOf(key);
    if (index < 0) return this;
    return new NumberMap(this.keys.toSpliced(index, 1), this.values.toSpliced(index, 1));
  }

  toRecord(): Record<string, number> {
    return Object.fromEntries(this.keys.map((key, index) => [key, this.values[index] as number]));
  }

  /** From the end, as the latest keys are asked for most. */
  private indexOf(key: string): number {
    const { keys } = this;
    let index = keys.length - 1;
    while (index >= 0 && keys[index] !== key) index--;
    return index;
  }
}
