import { Refused } from './refused.ts';
import type { Verified } from './verify.ts';

export type Entry = Omit<Verified, 'fingerprint'> & { readonly name: string };

const PLACES = 100;

/** The best runs, in memory. This is the file to replace with a database. */
export class Board {
  private places: { readonly fingerprint: string; readonly entry: Entry }[] = [];

  /** Returns the run's rank. Among equals the earlier one stays ahead. */
  add(name: string, { fingerprint, ...run }: Verified): number | null {
    if (this.places.some((place) => place.fingerprint === fingerprint))
      throw new Refused(409, 'duplicate', 'This run is on the board already.');
    const ahead = this.places.filter(({ entry }) => entry.score >= run.score).length;
    const place = { fingerprint, entry: { name, ...run } };
    this.places = this.places.toSpliced(ahead, 0, place).slice(0, PLACES);
    return ahead < PLACES ? ahead + 1 : null;
  }

  entries(): Entry[] {
    return this.places.map(({ entry }) => entry);
  }
}
