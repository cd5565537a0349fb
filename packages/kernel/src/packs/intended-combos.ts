import { attempt, type Place } from '../fields/place.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import type { Definition } from '../registry.ts';
import type { Manifest } from './manifest.ts';
import type { NameTable } from './name-table.ts';

/** A pack's `intendedCombos` by full IDs. A piece may be of any section. */
export function intendedCombosOf(
  pack: Manifest,
  sections: readonly string[],
  table: NameTable,
): string[][] {
  const idOf = (name: string, place: Place): string => {
    const holding = sections.filter((each) => table.candidates(each, name).length > 0);
    const own = holding.find((each) =>
      table.candidates(each, name).some((entry) => entry.pack === pack.id),
    );
    const section =
      own ??
      holding[0] ??
      place.refuse(`There is no piece named ${quote(name)}.`, () =>
        didYouMean(
          name,
          sections.flatMap((each) => table.spellings(each, name.includes(':'))),
        ),
      );
    // A combo may be with a pack that this one does not require, so a full ID is taken as it is.
    const [exact] = name.includes(':') ? table.candidates(section, name) : [];
    return ((exact?.value ?? place.resolve(section, name)) as Definition).id;
  };
  return pack.intendedCombos.map((names, combo) => {
    const ids: string[] = [];
    for (const [at, name] of names.entries())
      attempt(() => ids.push(idOf(name, pack.place.at('intendedCombos', combo, at))));
    return ids;
  });
}
