// What players read for a pack's tags.
import type { Words } from '../effects/standard/contract.ts';
import { field } from '../fields/field.ts';
import type { Reading } from '../fields/place.ts';
import { getOwn } from '../json.ts';
import { m } from '../messages/index.ts';
import type { Vocabulary } from '../packs/format.ts';
import { bareName } from '../registry.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Text } from '../text/text.ts';

/** A pack format's `tags`. Tags have no pack prefix, so the last pack to name one counts. */
export const tagVocabulary: Vocabulary = {
  noun: 'tag',
  doc: 'By tag, the name that players read. Without one they read the tag itself.',
  builtIn: {},
  isData: true,
  entry: field.map(field.text(), (name, { reading, owner }) => {
    reading.compiled.set(`tags/${bareName(owner?.id ?? '')}`, { name });
    return name;
  }),
};

export function nameOfTag(tag: string, { compiled }: Reading): Text {
  const named = compiled.get(`tags/${tag}`) as { name: Text } | undefined;
  return named?.name ?? getOwn<Text>(m.scripting.tagNames, tag) ?? tag;
}

const names = new WeakMap<object, readonly Text[]>();

export function nameTags(definition: object, reading: Reading): void {
  const { tags = [] } = definition as { tags?: readonly string[] };
  if (tags.length > 0)
    names.set(
      definition,
      tags.map((tag) => nameOfTag(tag, reading)),
    );
}

/** In the order of its `tags`. */
export function tagNamesOf(definition: object): readonly Text[] | undefined {
  return names.get(definition);
}

/** "tags: fire, spell", or nothing. */
export function describeTags(definition: object, words: Words): Phrase {
  const tags = names.get(definition)?.map((name) => words.plain(name));
  return tags ? words.say(m.scripting.tags, { tags: words.join(tags, m.listSeparator) }) : [];
}
