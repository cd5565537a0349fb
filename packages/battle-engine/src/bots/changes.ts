// What a pack adds or changes.
import type { Definition } from '@game/kernel';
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

/** What the top pack defines or patches, and all that names any of that. */
export const changedByTopPack = weakMemo((content: Content): ReadonlySet<Definition> => {
  const { topPack, definitions, patched, cards } = content;
  if (!topPack) return new Set();
  const targets = new Set(patched.filter(({ pack }) => pack === topPack.id).map(keyOf));
  const changed = new Set(
    definitions.filter((each) => each.pack === topPack.id || targets.has(keyOf(each))),
  );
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
