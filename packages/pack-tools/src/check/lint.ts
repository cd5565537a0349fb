import { readFileSync } from 'node:fs';
import { unreachableIn } from '@game/lab';
import { bareName, isRecord, LANGUAGES, type LoadedGame, type Problem } from '@game/kernel';
import { locate } from '@game/kernel/engine';
import { isWritten, type PackUnderTest } from './load.ts';

/** Something that loads, but is probably not what its author meant. `code` is an open union. */
export interface Warning extends Problem {
  readonly code: 'unreachable' | 'untranslated' | 'package' | 'noContent' | (string & {});
}

type Path = readonly (string | number)[];

const TEXT_FIELD = /^(name|description|label|text|hint|ending|town|lines)$/;
const IN_EVERY_LANGUAGE = `{ ${LANGUAGES.map((language) => `${language}: ...`).join(', ')} }`;

const isEffect = (data: object): boolean => 'type' in data && !('id' in data) && 'effects' in data;

/** Each text under `data`, with the languages that it has. A plain string has the one that it looks to be in. */
function textsIn(
  data: unknown,
  path: Path,
  isText = false,
): { path: Path; has: readonly string[] }[] {
  if (Array.isArray(data)) return data.flatMap((each, at) => textsIn(each, [...path, at], isText));
  if (isText && typeof data === 'string')
    return data === '' ? [] : [{ path, has: [/\p{Script=Han}/u.test(data) ? 'zh' : 'en'] }];
  if (!isRecord(data)) return [];
  if (isText && LANGUAGES.some((language) => typeof data[language] === 'string'))
    return [{ path, has: LANGUAGES.filter((language) => data[language]) }];
  return Object.entries(data).flatMap(([key, value]) =>
    // The `name` of an effect, as of `let`, is one for expressions.
    textsIn(value, [...path, key], TEXT_FIELD.test(key) && !(key === 'name' && isEffect(data))),
  );
}

/** A code pack's data is known only once it is loaded. */
function bodyOf({ game, pack, file }: PackUnderTest): Record<string, unknown> {
  if (isRecord(file.document.data)) return file.document.data;
  const sections: Record<string, object[]> = {};
  for (const each of game.content.definitions) {
    if (each.pack !== pack.id || !isWritten(each)) continue;
    const { data } = game.content.written(each.id, each.section);
    (sections[each.section] ??= []).push({ ...(data as object), id: bareName(each.id) });
  }
  return sections;
}

function untranslated({ file: { document } }: PackUnderTest, body: object): Warning[] {
  const texts = textsIn(body, []);
  const code = 'untranslated';
  return LANGUAGES.flatMap((language): Warning | Warning[] => {
    const lacking = texts.filter(({ has }) => !has.includes(language));
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
    // A pack in one language is one decision, not a hundred slips.
    if (lacking.length > 1 && lacking.length === texts.length) {
      const message = `None of its ${texts.length} texts has ${name}.`;
      return { code, file: document.file, message, fix: 'Players will see the other language.' };
    }
    const [message, fix] = [`This text has no ${name}.`, `Write it as ${IN_EVERY_LANGUAGE}.`];
    return lacking.map(({ path }) => ({ code, ...locate(document, path), message, fix }));
  });
}

/** For a game that lists its languages. A plain string counts as the first. */
export function missingLanguages(
  { content }: LoadedGame,
  languages: readonly string[],
  pack?: string,
): Warning[] {
  const texts = (content.texts ?? []).filter(({ owner }) => !pack || owner.startsWith(`${pack}:`));
  return languages.flatMap((language, index) => {
    const lacking = texts.filter(({ text }) =>
      typeof text === 'string'
        ? index > 0 && text !== ''
        : !text[language] && !text[language.split('-')[0] as string],
    );
    if (!lacking[0]) return [];
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
    const message = `${lacking.length} of ${texts.length} texts have no ${name}, as in ${lacking[0].owner}.`;
    return {
      code: 'untranslated',
      message,
      fix: `List them with "game text export --lang ${language}".`,
    };
  });
}

function unreachable(
  { game, pack, file }: PackUnderTest,
  body: Record<string, unknown>,
): Warning[] {
  // Code can look anything up by its full ID.
  const source = file.module ? readFileSync(file.module, 'utf8') : '';
  const found = unreachableIn(game, pack.id).filter(
    (each) => isWritten(each) && !source.includes(each.id),
  );
  return found.map(({ id, section }) => {
    const written = [body[section]].flat() as ({ id?: string } | undefined)[];
    const index = written.findLastIndex((each) => each?.id === bareName(id));
    return {
      code: 'unreachable',
      ...locate(file.document, [section, Math.max(0, index)]),
      message: `${id} is unreachable.`,
      fix: 'Name it in something that players meet, or give it a rarity or a level that makes it turn up.',
    };
  });
}

function mismatched({ pack, file: { npm } }: PackUnderTest): Warning[] {
  if (npm?.version === undefined || npm.version === pack.version) return [];
  const message = `The package is version ${npm.version}, but its pack is ${pack.version}.`;
  const fix = 'Saves name the pack’s, so keep them the same.';
  return [{ code: 'package', file: npm.file, message, fix }];
}

const NO_CONTENT: Warning = {
  code: 'noContent',
  message: 'The game does not list its content, so the pack was neither linted nor counted.',
  fix: 'Give the game the content that loadPacks returns.',
};

export function lint(tested: PackUnderTest): Warning[] {
  if (tested.game.packs.length === 0) return [NO_CONTENT];
  const body = bodyOf(tested);
  const { game, pack, languages } = tested;
  const texts = languages ? missingLanguages(game, languages, pack.id) : untranslated(tested, body);
  return [...unreachable(tested, body), ...texts, ...mismatched(tested)];
}
