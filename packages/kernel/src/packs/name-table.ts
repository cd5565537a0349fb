import type { Names, Place } from '../fields/place.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { bareName } from '../registry.ts';

/** The pack of the engine's own words, whose IDs have no prefix. */
export const BUILT_IN = '';

interface Entry {
  readonly id: string;
  readonly pack: string;
  readonly value: unknown;
}

/** How readily a bare name means a pack's content: lower wins. `undefined` is out of reach. */
export type Precedence = (pack: string) => number | undefined;

/** Everything that has a name, by section and bare name. */
export class NameTable {
  private readonly sections = new Map<string, Map<string, Entry[]>>();

  constructor(private readonly nouns: ReadonlyMap<string, string>) {}

  /** Returns false, and adds nothing, if the pack already uses the name in this section. */
  add(section: string, pack: string, name: string, value: unknown): boolean {
    const names = this.sections.get(section) ?? new Map<string, Entry[]>();
    const entries = names.get(name) ?? [];
    if (entries.some((entry) => entry.pack === pack)) return false;
    entries.push({ id: pack === BUILT_IN ? name : `${pack}:${name}`, pack, value });
    this.sections.set(section, names.set(name, entries));
    return true;
  }

  /** All that a full or bare name could mean. */
  candidates(section: string, name: string): readonly Entry[] {
    const entries = this.sections.get(section)?.get(bareName(name)) ?? [];
    return name.includes(':') ? entries.filter((entry) => entry.id === name) : entries;
  }

  /** Names as someone with this view of the packs uses them. */
  seenBy(precedence: Precedence): Names {
    return { resolve: (section, name, place) => this.resolve(section, name, place, precedence) };
  }

  private resolve(section: string, name: string, place: Place, precedence: Precedence): unknown {
    const noun = this.nouns.get(section) ?? section;
    const candidates = this.candidates(section, name);
    const reachable = candidates.filter((entry) => precedence(entry.pack) !== undefined);
    const best = Math.min(...reachable.map((entry) => precedence(entry.pack) ?? Infinity));
    const winners = reachable.filter((entry) => precedence(entry.pack) === best);
    if (winners.length === 1) return winners[0]?.value;
    if (winners.length > 1) {
      const ids = winners.map((entry) => `"${entry.id}"`).sort();
      place.refuse(
        `${quote(name)} could mean ${ids.join(' or ')}.`,
        'Write the one you mean in full.',
      );
    }
    const [elsewhere] = candidates;
    if (elsewhere) {
      place.refuse(
        `The ${noun} ${quote(name)} belongs to the pack "${elsewhere.pack}", which this one does not require.`,
        `Add "${elsewhere.pack}" to "requires".`,
      );
    }
    return place.refuse(`There is no ${noun} ${quote(name)}.`, () =>
      didYouMean(name, this.spellings(section, name.includes(':'))),
    );
  }

  /** Every name in a section, full or bare. */
  spellings(section: string, full: boolean): string[] {
    const names = this.sections.get(section) ?? new Map<string, Entry[]>();
    return full ? [...names.values()].flat().map((entry) => entry.id) : [...names.keys()];
  }
}
