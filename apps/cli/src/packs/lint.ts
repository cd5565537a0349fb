import { readFileSync } from 'node:fs';
import { unreachableIn } from '@game/lab';
import { bareName, isRecord, LANGUAGES, type Language, type Problem } from '@game/kernel';
import type { Subject } from './subject.ts';

/** Something that loads, but is probably not what its author meant. `code` is an open union. */
export interface Warning extends Problem {
  readonly code: 'unreachable' | 'untranslated' | 'package' | (string & {});
}

type Path = readonly (string | number)[];

const TEXT_FIELDS = new Set([
  'name',
  'description',
  'label',
  'text',
  'hint',
  'ending',
  'town',
  'lines',
]);
const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', zh: 'Chinese' };

/** Each text under `data`, with the languages that it has. A plain string has the one that it looks to be in. */
function textsIn(
  data: unknown,
  path: Path,
  isText = false,
): { path: Path; has: readonly string[] }[] {
  if (Array.isArray(data)) return data.flatMap((each, at) => textsIn(each, [...path, at], isText));
  if (isText && typeof data === 'string')
    return [{ path, has: [/\p{Script=Han}/u.test(data) ? 'zh' : 'en'] }];
  if (!isRecord(data)) return [];
  if (isText && LANGUAGES.some((language) => typeof data[language] === 'string'))
    return [{ path, has: LANGUAGES.filter((language) => data[language]) }];
  return Object.entries(data).flatMap(([key, value]) =>
    textsIn(value, [...path, key], TEXT_FIELDS.has(key)),
  );
}

function placeOf(
  { file: { document } }: Subject,
  path: Path,
): Pick<Problem, 'file' | 'line' | 'path'> {
  const written = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  return { file: document.file, line: document.lineOf?.(path), path: written.slice(1) };
}

/** A code pack's data is known only once it is loaded. */
function bodyOf({ game, pack, file }: Subject): Record<string, unknown> {
  if (isRecord(file.document.data)) return file.document.data;
  const sections: Record<string, object[]> = {};
  for (const { id, section } of game.content.definitions.filter(
    (each) => each.pack === pack.id && !each.id.endsWith('+'),
  ))
    (sections[section] ??= []).push({
      ...(game.content.written(id, section).data as object),
      id: bareName(id),
    });
  return sections;
}

function untranslated(subject: Subject, body: object): Warning[] {
  const texts = textsIn(body, []);
  return LANGUAGES.flatMap((language): Warning | Warning[] => {
    const lacking = texts.filter(({ has }) => !has.includes(language));
    const [code, fix] = ['untranslated', 'Write it as { en: ..., zh: ... }.'];
    const message = `This text has no ${LANGUAGE_NAMES[language]}.`;
    // A pack in one language is one decision, not a hundred slips.
    if (lacking.length > 1 && lacking.length === texts.length)
      return {
        code,
        file: subject.file.document.file,
        message: `None of its ${texts.length} texts has ${LANGUAGE_NAMES[language]}.`,
        fix: 'Players will see the other language.',
      };
    return lacking.map(({ path }) => ({ code, ...placeOf(subject, path), message, fix }));
  });
}

function unreachable(subject: Subject, body: Record<string, unknown>): Warning[] {
  const { game, pack, file } = subject;
  const source = file.module ? readFileSync(file.module, 'utf8') : '';
  const indexes = new Map<string, number>();
  for (const [section, list] of Object.entries(body))
    if (Array.isArray(list))
      list.forEach((each: { id?: string }, at) => indexes.set(`${section}/${each.id}`, at));
  return (
    unreachableIn(game, pack.id)
      // An upgrade goes with its card, and code can look anything up by its full ID.
      .filter(({ id }) => !id.endsWith('+') && !source.includes(id))
      .map(({ id, section }) => ({
        code: 'unreachable',
        ...placeOf(subject, [section, indexes.get(`${section}/${bareName(id)}`) ?? 0]),
        message: `No player can come upon ${id}.`,
        fix: 'Name it in something that they meet, or give it a rarity or a level that makes it turn up.',
      }))
  );
}

function mismatched({ pack, file: { npm } }: Subject): Warning[] {
  if (npm?.version === undefined || npm.version === pack.version) return [];
  const message = `The package is version ${npm.version}, but its pack is ${pack.version}.`;
  return [
    {
      code: 'package',
      file: npm.file,
      message,
      fix: 'Saves name the pack’s, so keep them the same.',
    },
  ];
}

export function lint(subject: Subject): Warning[] {
  const body = bodyOf(subject);
  return [...unreachable(subject, body), ...untranslated(subject, body), ...mismatched(subject)];
}
