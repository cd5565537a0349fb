// A pack's `translations`: other languages for the interface, the rules text and any pack's content.
import { IntlMessageFormat } from 'intl-messageformat';
import { field, recordField, type Field } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import { languageField } from '../fields/scalars.ts';
import { getOwn } from '../json.ts';
import type { Translations } from '../text/messages.ts';
import { printable } from '../text/printable.ts';
import { LANGUAGES, localize, type Language, type Text } from '../text/text.ts';

/** A text that a pack wrote, as translators get it. */
export interface ContentText {
  /** Such as `content.cards`. One English has one translation in each. */
  readonly context: string;
  /** The ID of the definition that has it. */
  readonly owner: string;
  readonly text: Text;
}

const CONTENT = 'content.';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

function slotsIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    if (!('value' in element) || element.type === 0) return [];
    if ('style' in element) throw new Error('Write a slot as {name}, with no type.');
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => slotsIn(value))];
  });
}

const messageSlots = (source: string): string[] =>
  slotsIn(new IntlMessageFormat(source, 'en', undefined, { ignoreTag: true }).getAst());

const contentSlots = (source: string): string[] => source.match(/(?<=\{)\w+(?=\})/g) ?? [];

function checkSlots(context: string, source: string, text: string, place: Place): void {
  const slotsOf = context.startsWith(CONTENT) ? contentSlots : messageSlots;
  let known: string[], used: string[];
  try {
    [known, used] = [slotsOf(source), slotsOf(text)];
  } catch (error) {
    const fix = 'Check its braces, and give each plural an "other".';
    return place.report(`This is not in ICU MessageFormat (${(error as Error).message}).`, fix);
  }
  const unknown = used.find((slot) => !known.includes(slot));
  const slots = [...new Set(known)].map((slot) => `{${slot}}`).join(', ');
  if (unknown === undefined) return;
  const fix = slots ? `Leave the names in braces as they are: ${slots}.` : 'Remove it.';
  place.report(`The original has no {${unknown}}.`, fix);
}

const contexts = field.map(
  recordField(recordField(field.map(field.string(), printable))),
  (all, place) => {
    for (const [context, texts] of Object.entries(all))
      for (const [source, text] of Object.entries(texts))
        checkSlots(context, source, text, place.at(context, source));
    return all;
  },
);

export const translationsField: Field<Translations, Translations | undefined> = field.doc(
  field.orElse(recordField(contexts, languageField), {}),
  'By language, then by context, then by the original text. `game text export` lists them.',
);

/** Notes the texts of some packs as they are read, and adds their translations. A later pack's win. */
export class ContentTranslator {
  readonly texts: ContentText[] = [];
  private readonly tables: (readonly [Language, Translations[string]])[];

  constructor(translations: readonly Translations[]) {
    this.tables = translations.flatMap((each) => Object.entries(each));
  }

  readonly translate = (own: Text, { owner }: Place): Text => {
    if (!owner) return own;
    const [context, source] = [CONTENT + owner.section, localize(own, 'en')];
    let text = own;
    for (const [language, table] of this.tables) {
      const found = getOwn(getOwn(table, context) ?? {}, source);
      if (!found) continue;
      const others = typeof text === 'string' ? { en: text } : text;
      text = Object.freeze({ ...others, [language]: found });
    }
    this.texts.push({ context, owner: owner.id, text });
    return text;
  };

  /** The toolkit's own, and then every other that a text or a translation has. */
  languages(): Language[] {
    const found = new Set<Language>([...LANGUAGES, ...this.tables.map(([language]) => language)]);
    for (const { text } of this.texts)
      if (typeof text !== 'string') for (const language in text) found.add(language);
    return [...found];
  }
}
