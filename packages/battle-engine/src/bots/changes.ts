// What a pack, or a new version, adds or changes.
import type { Definition, Registry } from '@game/kernel';
import { weakMemo } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';

export const keyOf = ({ section, id }: Record<'section' | 'id', string>): string =>
  `${section} ${id}`;

/** The definitions that one names, such as the statuses that a card gives. */
function namedBy(definition: Definition, all: ReadonlySet<unknown>): Definition[] {
  const named: Definition[] = [];
  const seen = new Set<unknown>([definition]);
  const visit = (holder: object): void => {
    for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
      if (typeof value !== 'object' || value === null || seen.has(value)) continue;
      if (key === 'kind' || key === 'character' || key === 'upgrade') continue;
      seen.add(value);
      if (all.has(value)) named.push(value as Definition);
      else visit(value);
    }
  };
  visit(definition);
  return named;
}

export function counterpart<D extends Definition>(
  content: Content,
  { section, id }: D,
): D | undefined {
  return (content[section as 'cards'] as unknown as Registry<D>).find(id);
}

/** Those that differ from the `earlier` version, or else those that the top pack defines or patches. */
function editedIn(content: Content): Definition[] {
  const { earlier, topPack, definitions, patched } = content;
  if (earlier) {
    const text = (version: Content, { id, section }: Definition): string =>
      JSON.stringify(version.written(id, section).data);
    return definitions.filter(
      (each) => !counterpart(earlier, each) || text(earlier, each) !== text(content, each),
    );
  }
  const targets = new Set(patched.filter(({ pack }) => pack === topPack?.id).map(keyOf));
  return definitions.filter((each) => each.pack === topPack?.id || targets.has(keyOf(each)));
}

/** What was edited, and all that names any of that. */
export const changedIn = weakMemo((content: Content): ReadonlySet<Definition> => {
  const { definitions, cards } = content;
  const changed = new Set(editedIn(content));
  if (changed.size === 0) return changed;
  const all = new Set(definitions);
  const users = new Map(definitions.map((each): [Definition, Definition[]] => [each, []]));
  for (const user of [
    ...cards.all,
    ...content.statuses.all,
    ...content.relics.all,
    ...content.tokens.all,
  ])
    for (const named of namedBy(user, all)) users.get(named)?.push(user);
  // A set's iterator also comes to what is added on the way.
  for (const each of changed) for (const user of users.get(each) ?? []) changed.add(user);
  return changed;
});
