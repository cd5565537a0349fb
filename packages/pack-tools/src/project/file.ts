// `game.yaml`: a game of one's own.
import { localize, type Document } from '@game/kernel';
import { colorField, field, languageField, readInput, schemaOf } from '@game/kernel/engine';
import type { ContentText, JsonSchema, OutputOf } from '@game/kernel/engine';
import { translationsOf } from '../text/translations.ts';

const { doc, list, object, optional, orElse, string, text } = field;

const fileOf = (...endings: string[]): ReturnType<typeof string> =>
  string({
    pattern: new RegExp(`\\.(${endings.join('|')})$`, 'i'),
    fix: `Name a file that ends in ${endings.map((each) => `.${each}`).join(', ')}.`,
  });

const picture = optional(fileOf('svg', 'png', 'jpg', 'jpeg', 'webp'));
const color = optional(colorField);
const font = optional(
  string({
    pattern: /^[\p{L}\p{N} ,'"_-]+$|\.(woff2?|ttf|otf)$/iu,
    fix: 'Name font families, such as "Georgia, serif", or a WOFF2, WOFF, TTF or OTF file.',
  }),
);

const projectField = object({
  $schema: optional(string()),
  id: doc(
    string({
      pattern: /^[A-Za-z0-9][\w-]{0,63}$/,
      fix: 'Use up to 64 letters, digits, "_" and "-".',
    }),
    'Players’ saves are kept under it, so make it your own and never change it.',
  ),
  title: text(),
  tagline: optional(text()),
  game: doc(string(), '`cards`, `defense`, `rpg`, or the path of a module of your own.'),
  screens: doc(
    optional(string()),
    'With a module of your own, one whose default export is its `GameKit`.',
  ),
  packs: doc(list(string()), 'Files, folders and npm packages. Nothing else is loaded.'),
  languages: doc(
    optional(list(languageField)),
    'What players can choose, the usual one first. By default, those of your content.',
  ),
  theme: orElse(
    object({
      colors: orElse(
        object({
          background: color,
          panel: color,
          border: color,
          text: color,
          muted: color,
          accent: color,
          good: color,
          bad: color,
        }),
        {},
      ),
      fonts: orElse(object({ title: font, text: font }), {}),
    }),
    {},
  ),
  picture: doc(picture, 'It fills the title screen.'),
  icon: doc(picture, 'A square picture, for the browser’s tab and a phone’s home screen.'),
  music: doc(
    optional(fileOf('mp3', 'ogg', 'wav', 'm4a')),
    'It loops wherever a place has no `sound` of its own.',
  ),
  credits: doc(optional(text()), 'Shown on the title screen.'),
  targets: doc(optional(string()), 'A targets file. By default `targets.yaml`, if there is one.'),
});

export type ProjectFile = OutputOf<typeof projectField>;

/** Throws an `InputError` with every problem in it. */
export function readProjectFile(document: Document): ProjectFile {
  return readInput(projectField, document);
}

export function projectSchema(): JsonSchema {
  return { title: 'A Triptych game', ...schemaOf(projectField) };
}

const TEXTS = ['title', 'tagline', 'credits'] as const;

/** The context under which a project's own texts are translated. */
const CONTEXT = 'content.game';

export function textsOf(settings: ProjectFile): ContentText[] {
  return TEXTS.flatMap((owner) =>
    settings[owner] ? { context: CONTEXT, owner, text: settings[owner] } : [],
  );
}

/** With the languages that its packs' `translations` give its texts. */
export function translated(settings: ProjectFile, packs: readonly Document[]): ProjectFile {
  const tables = packs.flatMap((pack) => Object.entries(translationsOf(pack)));
  const texts = textsOf(settings).map(({ owner, text }) => {
    const found = tables
      .map(([language, table]) => [language, table[CONTEXT]?.[localize(text, 'en')]])
      .filter(([, each]) => typeof each === 'string');
    const own = typeof text === 'string' ? { en: text } : text;
    return [owner, found.length > 0 ? { ...own, ...Object.fromEntries(found) } : text];
  });
  return { ...settings, ...Object.fromEntries(texts) };
}
