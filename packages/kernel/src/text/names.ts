import { m } from '../messages/index.ts';
import { bareName } from '../registry.ts';
import { localize, type Language, type Text } from './text.ts';

/** A list such as "Strike ×4, Bash". A record outlives its packs, so an ID may be all that is left of a name. */
export function listNames(
  ids: readonly string[],
  nameOf: (id: string) => Text | undefined,
  language: Language,
): string {
  const counted = new Map<string, number>();
  for (const id of ids) counted.set(id, (counted.get(id) ?? 0) + 1);
  return [...counted]
    .map(
      ([id, count]) =>
        `${localize(nameOf(id) ?? bareName(id), language)}${count > 1 ? ` ×${count}` : ''}`,
    )
    .join(localize(m.listSeparator, language));
}
