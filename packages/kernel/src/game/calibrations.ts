import type { Json } from '../json.ts';

/** Enough for every character of both sides of a comparison. */
const MOST_KEPT = 32;

/**
 * What a bot has measured about content, under a key that names all that it depends on.
 * An entry is the same wherever it is measured, so a batch measures it once and hands it to every thread.
 */
export class Calibrations {
  private readonly known = new Map<string, Json>();

  get<T extends Json>(key: string, measure: () => T): T {
    const entry = (this.known.get(key) as T | undefined) ?? measure();
    this.adopt({ [key]: entry });
    return entry;
  }

  /** Takes entries that were measured elsewhere. Those that were used longest ago are let go. */
  adopt(entries: Readonly<Record<string, Json>>): void {
    for (const [key, entry] of Object.entries(entries)) {
      this.known.delete(key);
      this.known.set(key, entry);
    }
    for (const old of [...this.known.keys()].slice(0, -MOST_KEPT)) this.known.delete(old);
  }

  entries(): Record<string, Json> {
    return Object.fromEntries(this.known);
  }
}
