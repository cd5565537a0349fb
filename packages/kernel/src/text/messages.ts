import { IN_LANGUAGE, LANGUAGES, type Language, type Text } from './text.ts';

/** A text from a catalog. It is in ICU MessageFormat, so it may have plurals and selections. */
export type Message = Readonly<Record<(typeof LANGUAGES)[number], string>>;

/** One language's ICU messages, by key, in groups of any depth. */
export interface Catalog {
  readonly [key: string]: string | Catalog;
}

export type Messages<C extends Catalog> = {
  readonly [K in keyof C]: C[K] extends Catalog ? Messages<C[K]> : Message;
};

/** A catalog with the English one's keys, or what fetches it when its language is chosen. */
type Translation<C> = C | (() => Promise<{ readonly default: C }>);

type Tree = { [key: string]: Tree | Record<string, string> };

interface Pending {
  readonly language: string;
  load(): Promise<void>;
}

/** Shared by every copy of the kernel, as a user's module may bring its own. */
const ICU = Symbol.for('triptych.Message');

const pending = new Set<Pending>();
const loading = new Map<Language, Promise<void>>();

export function isMessage(text: Text): text is Message {
  return typeof text === 'object' && ICU in text;
}

/** By language, then by a message's key, then by its English. A message whose English has changed is no longer found. */
export type Translations = Readonly<
  Record<string, Readonly<Record<string, Readonly<Record<string, string>>>>>
>;

const added = new Map<string, string>();

/** Gives the catalogs' messages more languages, for the whole program. A catalog's own text stays. */
export function addTranslations(translations: Translations): void {
  for (const [language, keys] of Object.entries(translations))
    for (const [key, texts] of Object.entries(keys))
      for (const [en, text] of Object.entries(texts)) added.set(`${language} ${key} ${en}`, text);
}

function addedText(this: Message & { [ICU]: string }, language: Language): string | undefined {
  return added.get(`${language} ${this[ICU]} ${this.en}`);
}

function messageOf(en: string, key: string): Record<string, string> {
  return Object.defineProperties(Object.fromEntries(LANGUAGES.map((each) => [each, en])), {
    [ICU]: { value: key },
    [IN_LANGUAGE]: { value: addedText },
  });
}

function treeOf(catalog: Catalog, prefix = ''): Tree {
  return Object.fromEntries(
    Object.entries(catalog).map(([key, en]) => [
      key,
      typeof en === 'string' ? messageOf(en, prefix + key) : treeOf(en, `${prefix}${key}.`),
    ]),
  );
}

function translate(tree: Tree, catalog: Catalog, language: string): void {
  for (const [key, entry] of Object.entries(catalog)) {
    const node = tree[key];
    if (node && typeof entry === 'string') Object.assign(node, { [language]: entry });
    else if (node) translate(node as Tree, entry as Catalog, language);
  }
}

/** Turns a package's catalogs into texts for `say` and `localize`, under the English one's keys. */
export function defineMessages<C extends Catalog>(
  en: C,
  translations: Readonly<Partial<Record<Language, Translation<NoInfer<C>>>>> = {},
): Messages<C> {
  const tree = treeOf(en);
  for (const [language, translation] of Object.entries(translations)) {
    if (!translation) continue;
    if (typeof translation === 'function')
      pending.add({
        language,
        load: async () => translate(tree, (await translation()).default, language),
      });
    else translate(tree, translation, language);
  }
  return tree as unknown as Messages<C>;
}

const waitingFor = (language: Language): Pending[] =>
  [...pending].filter((each) => each.language === language.split('-')[0]);

async function fetchAll(language: Language): Promise<void> {
  try {
    // More code, with catalogs of its own, may arrive meanwhile.
    for (let due = waitingFor(language); due.length > 0; due = waitingFor(language))
      await Promise.all(due.map((each) => each.load().then(() => pending.delete(each))));
  } finally {
    loading.delete(language);
  }
}

/**
 * Fetches a language for the catalogs that lack it, which until then answer in English.
 * It returns the same promise until that is done, and nothing if there is nothing to wait for.
 */
export function loadLanguage(language: Language): Promise<void> | undefined {
  if (!loading.has(language) && waitingFor(language).length > 0)
    loading.set(language, fetchAll(language));
  return loading.get(language);
}
