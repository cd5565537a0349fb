import type { Json } from '../json.ts';
import { keepNewest } from '../memo.ts';

/** Enough for every character of both sides of a comparison. */
const SUBJECTS_KEPT = 24;

/** By subject, and then by name. */
export type CalibrationData = Readonly<Record<string, Readonly<Record<string, Json>>>>;

/**
 * What a bot has measured about content. A subject names all that its entries depend on, so an
 * entry is the same wherever it is measured, and a batch hands it from one thread to the others.
 */
export class Calibrations {
  private stored: CalibrationData = {};
  private readonly known = new Map<string, Map<string, Json>>();

  get<T extends Json>(subject: string, name: string, measure: () => T): T {
    const known = this.stored[subject]?.[name] ?? this.known.get(subject)?.get(name);
    if (known !== undefined) return known as T;
    const entry = measure();
    this.adopt({ [subject]: { [name]: entry } });
    return entry;
  }

  /** Takes entries that come with the game. Every thread has them, so `entries` leaves them out. */
  preload(data: CalibrationData): void {
    this.stored = { ...this.stored, ...data };
  }

  /** Takes entries that were measured elsewhere. The subjects that have not come up for longest are let go. */
  adopt(data: CalibrationData): void {
    for (const [subject, entries] of Object.entries(data)) {
      const known = this.known.get(subject) ?? new Map<string, Json>();
      for (const [name, entry] of Object.entries(entries)) known.set(name, entry);
      keepNewest(this.known, subject, known, SUBJECTS_KEPT);
    }
  }

  /** All that has been measured or adopted, but for what `except` holds. */
  entries(except: CalibrationData = {}): CalibrationData {
    const subjects = [...this.known].map(([subject, known]) => {
      const entries = [...known].filter(([name]) => except[subject]?.[name] === undefined);
      return [subject, entries] as const;
    });
    return Object.fromEntries(
      subjects
        .filter(([, entries]) => entries.length > 0)
        .map(([subject, entries]) => [subject, Object.fromEntries(entries)]),
    );
  }
}
