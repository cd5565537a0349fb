// Every text of a game, as a gettext PO file.
import {
  isRecord,
  LANGUAGES,
  localize,
  refuse,
  type Language,
  type LoadedGame,
} from '@game/kernel';
import type { ContentText } from '@game/kernel/engine';
import { parseFile } from '@game/kernel/files';
import {
  createItem,
  createPoFile,
  parsePo,
  stringifyPo,
  type PoFile,
  type PoItem,
} from 'pofile-ts';
import type { PackFile } from '../check/load.ts';
import { translationsOf } from './translations.ts';

export interface TextRequest {
  readonly game: LoadedGame;
  readonly language: Language;
  /** The English catalogs of the game's screens and rules text. */
  readonly catalogs: readonly object[];
  /** Texts that are in no pack, such as a project's title. */
  readonly more?: readonly ContentText[];
  /** The loaded packs. What their `translations` have is filled in. */
  readonly packs: readonly PackFile[];
  /** A file to bring up to date. All its translations and notes are kept, those of texts that have gone as obsolete entries. */
  readonly earlier?: { readonly file: string; readonly text: string };
}

const HELP = [
  'Fill in each msgstr. An empty one is shown in English.',
  'Leave the names in {braces} as they are. Texts whose context does not begin with "content." are in',
  'ICU MessageFormat: give a plural the cases that your language has.',
];

function messagesIn(catalog: object, prefix = ''): (readonly [key: string, en: string])[] {
  return Object.entries(catalog).flatMap(([key, entry]) =>
    isRecord(entry)
      ? messagesIn(entry, `${prefix}${key}.`)
      : [[prefix + key, String(entry)] as const],
  );
}

function readEarlier(
  { file, text }: NonNullable<TextRequest['earlier']>,
  language: Language,
): PoFile {
  const translations = translationsOf(parseFile(text, file));
  if (!translations[language])
    refuse(`This file is not for "${language}".`, 'Choose another name.', file);
  return parsePo(text.replace(/\r\n?/g, '\n'));
}

/** The file, and how many of its texts are not translated yet. */
export function exportText({ game, language, catalogs, more = [], packs, earlier }: TextRequest): {
  po: string;
  texts: number;
  missing: number;
} {
  const known = packs.map(({ document }) => translationsOf(document));
  const items = new Map<string, PoItem>();
  const add = (msgctxt: string, msgid: string, text = '', owner?: string): void => {
    const key = `${msgctxt} ${msgid}`;
    const item = items.get(key) ?? { ...createItem(), msgctxt, msgid, msgstr: [text] };
    if (owner && item.extractedComments.length < 5 && !item.extractedComments.includes(owner))
      item.extractedComments.push(owner);
    item.msgstr[0] ||= text;
    // An empty msgid is the header's.
    if (msgid) items.set(key, item);
  };
  for (const { context, owner, text } of [...more, ...(game.content.texts ?? [])])
    add(context, localize(text, 'en'), typeof text === 'string' ? '' : text[language], owner);
  if (!LANGUAGES.some((own) => own === language))
    for (const [key, en] of catalogs.flatMap((catalog) => messagesIn(catalog)))
      add(
        key,
        en,
        known
          .map((each) => (each[language] ?? each[language.split('-')[0] as string])?.[key]?.[en])
          .findLast(Boolean),
      );
  const before = earlier && readEarlier(earlier, language);
  const gone: PoItem[] = [];
  for (const old of before?.items ?? []) {
    const item = items.get(`${old.msgctxt} ${old.msgid}`);
    if (!old.msgstr[0] && old.comments.length === 0) continue;
    if (item) Object.assign(item, { msgstr: old.msgstr, comments: old.comments, flags: old.flags });
    else gone.push({ ...old, obsolete: true });
  }
  const all = [...items.values()];
  const headers = {
    ...Object.fromEntries(Object.entries(before?.headers ?? {}).filter(([, value]) => value)),
    'Project-Id-Version': localize(game.title, 'en').replace(/["\\\n]/g, ''),
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Game': game.engine.game,
  };
  const file = {
    ...createPoFile(),
    comments: before?.comments.length ? before.comments : HELP,
    headers,
    headerOrder: Object.keys(headers),
    items: [...all, ...gone],
  };
  return {
    po: stringifyPo(file),
    texts: all.length,
    missing: all.filter(({ msgstr }) => !msgstr[0]).length,
  };
}
