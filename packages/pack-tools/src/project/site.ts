// A game as the files of a static site.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { localize, type Document, type Language, type LoadedGame } from '@game/kernel';
import { locate } from '@game/kernel/engine';
import type { PackFile } from '../check/load.ts';
import type { PackFolder } from '../files/folder.ts';
import { dataUrlOf, readMedia, type MediaFile } from '../files/media.ts';
import { translationsOf } from '../text/translations.ts';
import type { ProjectFile } from './file.ts';
import { letterIcon, manifestOf, pageOf } from './page.ts';
import type { SiteData } from './site-data.ts';

/** By path. */
export type SiteFiles = Map<string, Uint8Array>;

/** A `game.yaml`, with what it names. */
export interface Project {
  readonly document: Document;
  readonly settings: ProjectFile;
  readonly folder: PackFolder;
  readonly packs: readonly PackFile[];
  readonly targets?: Document;
}

export interface SiteRequest {
  readonly project: Project;
  readonly game: LoadedGame;
  /** The player's entry point and its style sheets. */
  readonly player: { readonly script: string; readonly styles: readonly string[] };
  /** The addresses of the Game Icons drawings that the packs name. */
  readonly drawings: Readonly<Record<string, string>>;
  /** The addresses of the game's own modules, once bundled. */
  readonly code: Pick<SiteData, 'module' | 'screens'> & {
    readonly packs: ReadonlyMap<PackFile, string>;
  };
  readonly withTargets: boolean;
}

const COLOR_VARIABLES: Readonly<Record<string, string>> = {
  background: 'night',
  border: 'edge',
  text: 'ink',
};

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

export function digestOf(...parts: readonly (Uint8Array | string)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}

/** Names a file by its contents, since hosts differ on letter case, spaces and how long they cache. */
function addFile(files: SiteFiles, { ending, read }: Omit<MediaFile, 'key'>): string {
  const bytes = read();
  const path = `media/${digestOf(bytes)}.${ending}`;
  files.set(path, bytes);
  return path;
}

/** The address of each picture and sound of some packs. Those that need a file are put in `files`. */
export function mediaAddresses(
  packs: readonly PackFile[],
  files: SiteFiles,
): Record<string, string> {
  const media = packs.flatMap((pack) => pack.media ?? []);
  return Object.fromEntries(
    media.map((file) => [file.key, file.ending === 'svg' ? dataUrlOf(file) : addFile(files, file)]),
  );
}

/** Those that it lists, or else those of its title, its content and its translations. */
export function languagesOf(
  { settings, packs }: Project,
  { content }: LoadedGame,
): readonly Language[] {
  if (settings.languages?.length) return settings.languages;
  const texts = [settings.title, ...(content.texts ?? []).map(({ text }) => text)];
  const written = texts.flatMap((text) => (typeof text === 'string' ? [] : Object.keys(text)));
  const translated = packs.flatMap(({ document }) => Object.keys(translationsOf(document)));
  return [...new Set([...(written.length > 0 ? written : ['en']), ...translated])];
}

/** The game's own files, to lay over the player's. Throws an `InputError`. */
export function siteFiles({
  project,
  game,
  player,
  drawings,
  code,
  withTargets,
}: SiteRequest): SiteFiles {
  const { settings, document, folder, packs } = project;
  const files: SiteFiles = new Map();
  const own = (written: string | undefined, ...path: string[]): string | undefined =>
    written && addFile(files, readMedia(folder, '', written, locate(document, path)));
  const theme: Record<`--${string}`, string> = {};
  const fonts: Record<string, string> = {};
  for (const [name, color] of Object.entries(settings.theme.colors))
    if (color) theme[`--color-${COLOR_VARIABLES[name] ?? name}`] = color;
  const { accent } = settings.theme.colors;
  if (accent) theme['--button-shade'] = 'black';
  for (const [name, font] of Object.entries(settings.theme.fonts)) {
    if (!font) continue;
    const address = font.includes('.') && own(font, 'theme', 'fonts', name);
    if (address) fonts[`game-${name}`] = address;
    theme[name === 'title' ? '--font-display' : '--font-sans'] = address
      ? `game-${name}, sans-serif`
      : font;
  }
  const { id, title, tagline, credits } = settings;
  const head = { id, title, tagline, credits, theme, fonts, languages: languagesOf(project, game) };
  const music = own(settings.music, 'music');
  const site: SiteData = {
    ...head,
    game: game.engine.game,
    icon:
      own(settings.icon, 'icon') ??
      addFile(files, { ending: 'svg', read: () => bytesOf(letterIcon(head)) }),
    picture: own(settings.picture, 'picture'),
    music,
    media: { ...drawings, ...mediaAddresses(packs, files), ...(music && { [music]: music }) },
    packs: packs.map((pack) => ({
      file: basename(pack.document.file ?? ''),
      ...(code.packs.has(pack) ? { module: code.packs.get(pack) } : { data: pack.document.data }),
    })),
    module: code.module,
    screens: code.screens,
    targets: withTargets ? project.targets?.data : undefined,
  };
  return files
    .set('game.json', bytesOf(JSON.stringify(site)))
    .set('index.html', bytesOf(pageOf(site, player.script, player.styles)))
    .set('manifest.webmanifest', bytesOf(manifestOf(site)));
}

/** What a built site adds: its credits before the player's `notice`, and its list of files before the service `worker`. */
export function finishSite(
  files: SiteFiles,
  { title, credits }: ProjectFile,
  notice: string,
  worker: string,
): void {
  const own = [title, credits ?? []].flat().map((text) => localize(text, 'en'));
  // Browsers show a text file as UTF-8 only if it says so.
  files.set('NOTICE.txt', bytesOf(`\ufeff${[...own, notice].join('\n\n')}`));
  const list = [...files].map(([url, bytes]) => ({ url, revision: digestOf(bytes) }));
  files.set('sw.js', bytesOf(`self.siteFiles = ${JSON.stringify(list)};\n${worker}`));
  // GitHub Pages would leave out files whose names begin with an underscore.
  files.set('.nojekyll', new Uint8Array());
}
