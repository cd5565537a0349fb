import { readFileSync } from 'node:fs';
import { unreachableIn } from '@game/lab';
import { bareName, isRecord, LANGUAGES, type Problem } from '@game/kernel';
import { isWritten, placeIn, type PackUnderTest } from './load.ts';

/** Something that loads, but is probably not what its author meant. `code` is an open union. */
export interface Warning extends Problem {
  readonly code: 'unreachable' | 'untranslated' | 'package' | 'noContent' | (string & {});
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
const IN_EVERY_LANGUAGE = `{ ${LANGUAGES.map((language) => `${language}: ...`).join(', ')} }`;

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

/** A code pack's data is known only once it is loaded. */
function bodyOf({ game, pack, file }: PackUnderTest): Record<string, unknown> {
  if (isRecord(file.document.data)) return file.document.data;
  const sections: Record<string, object[]> = {};
  for (const { id, section } of game.content.definitions.filter(
    (each) => each.pack === pack.id && isWritten(each),
  ))
    (sections[section] ??= []).push({
      ...(game.content.written(id, section).data as object),
      id: bareName(id),
    });
  return sections;
}

function untranslated(tested: PackUnderTest, body: object): Warning[] {
  const texts = textsIn(body, []);
  return LANGUAGES.flatMap((language): Warning | Warning[] => {
    const lacking = texts.filter(({ has }) => !has.includes(language));
    const [code, fix] = ['untranslated', `Write it as ${IN_EVERY_LANGUAGE}.`];
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
    const message = `This text has no ${name}.`;
    // A pack in one language is one decision, not a hundred slips.
    if (lacking.length > 1 && lacking.length === texts.length)
      return {
        code,
        file: tested.file.document.file,
        message: `None of its ${texts.length} texts has ${name}.`,
        fix: 'Players will see the other language.',
      };
    return lacking.map(({ path }) => ({
      code,
      ...placeIn(tested.file.document, path),
      message,
      fix,
    }));
  });
}

function unreachable(tested: PackUnderTest, body: Record<string, unknown>): Warning[] {
  const { game, pack, file } = tested;
  const source = file.module ? readFileSync(file.module, 'utf8') : '';
  const indexes = new Map<string, number>();
  for (const [section, list] of Object.entries(body))
    if (Array.isArray(list))
      list.forEach((each: { id?: string }, at) => indexes.set(`${section}/${each.id}`, at));
  return (
    unreachableIn(game, pack.id)
      // Code can look anything up by its full ID.
      .filter((each) => isWritten(each) && !source.includes(each.id))
      .map(({ id, section }) => ({
        code: 'unreachable',
        ...placeIn(tested.file.document, [section, indexes.get(`${section}/${bareName(id)}`) ?? 0]),
        message: `${id} is unreachable.`,
        fix: 'Name it in something that players meet, or give it a rarity or a level that makes it turn up.',
      }))
  );
}

function mismatched({ pack, file: { npm } }: PackUnderTest): Warning[] {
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

const NO_CONTENT: Warning = {
  code: 'noContent',
  message: 'The game does not list its content, so the pack was neither linted nor counted.',
  fix: 'Give the game the content that loadPacks returns.',
};

export function lint(tested: PackUnderTest): Warning[] {
  if (tested.game.packs.length === 0) return [NO_CONTENT];
  const body = bodyOf(tested);
  return [...unreachable(tested, body), ...untranslated(tested, body), ...mismatched(tested)];
}
