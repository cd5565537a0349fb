// A gettext PO file, which is read as a pack of translations.
import { parsePo, type PoItem } from 'pofile-ts';
import { InputError } from '../errors.ts';
import { Document } from '../fields/document.ts';
import { PACK_FORMAT } from '../packs/format-1.ts';
import { languageTag } from '../text/text.ts';

/** An empty entry falls back, and so does a fuzzy one, which gettext counts as not yet checked. */
const isFilled = ({ msgstr, flags, obsolete }: PoItem): boolean =>
  Boolean(msgstr[0]) && !flags.fuzzy && !obsolete;

export function parsePoFile(contents: string, file: string): Document {
  const text = contents.replace(/\r\n?/g, '\n');
  const refuse = (message: string, fix: string, line?: number): never => {
    throw new InputError('unreadable', [{ file, line, message, fix }]);
  };
  const lines = text.split('\n').map((line) => line.trim());
  // The parser passes over what it cannot read, and a translation would be lost with it.
  const broken = lines.findIndex(
    (line) => !/^(#.*|(msg(ctxt|id|id_plural|str(\[\d+\])?)\s+)?".*")?$/.test(line),
  );
  if (broken >= 0)
    refuse('This line is not in the PO format.', 'Put its text between two " marks.', broken + 1);
  const { headers, items } = parsePo(text);
  const language =
    languageTag(headers.Language ?? '') ??
    refuse('The file names no language.', 'Give its header a line such as "Language: pt\\n".');
  const game =
    headers['X-Game'] ??
    refuse('The file names no game.', 'Give its header a line such as "X-Game: cards\\n".');
  const filled = items.filter(isFilled);
  const contexts = new Map<string, [string, string][]>();
  for (const { msgctxt, msgid, msgstr } of filled) {
    const texts = contexts.get(msgctxt ?? '') ?? [];
    texts.push([msgid, msgstr[0] as string]);
    contexts.set(msgctxt ?? '', texts);
  }
  const table = [...contexts].map(([context, texts]) => [context, Object.fromEntries(texts)]);
  const data = {
    format: PACK_FORMAT,
    id: headers['X-Pack'] ?? `text-${language}`,
    version: '1.0.0',
    game,
    translations: { [language]: Object.fromEntries(table) as unknown },
  };
  // The first entry is the header.
  const starts = lines.flatMap((line, index) => (/^msgid\s/.test(line) ? [index + 1] : []));
  const listed = items.filter(({ obsolete }) => !obsolete);
  return new Document(data, file, undefined, undefined, ([, , context, source]) => {
    const index = listed.findIndex((item) => item.msgctxt === context && item.msgid === source);
    return index < 0 ? undefined : { file, line: starts[index + 1], path: String(context) };
  });
}
