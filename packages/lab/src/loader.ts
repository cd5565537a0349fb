import { didYouMean, Document, loadGame, refuse } from '@game/kernel';
import type { Bot, Game, GameModule, LoadedGame } from '@game/kernel';
import type { Source } from './recipe.ts';

/** Names code that no engine version or pack hash covers. A worker with other code refuses the runs. */
type Stamp = readonly string[];

export interface StampedGame {
  readonly game: LoadedGame;
  readonly stamp?: Stamp;
  /** Its packs as they are written, as far as the loader has read them. */
  readonly documents?: readonly Document[];
  /** Set if a program plays it. */
  readonly external?: boolean;
}

/** How a host finds what a request names. */
export interface Loader {
  game(name: string, packs: readonly Source[]): Promise<StampedGame>;
  /** A bot that is not one of the game's, if the name stands for any. */
  bot?(name: string): Promise<{ readonly bot: Bot<Game>; readonly stamp?: Stamp } | undefined>;
  /** Throws if a targets file may not have this bot loaded. */
  checkBot?(name: string, file: string): void;
  readFile?(file: string): Document;
  /** Reads a pack that may be more than one file of data. */
  readPack?(pack: Source): Document | Promise<Document>;
  /** Where a path that is written in `file` leads. */
  resolve?(path: string, file: string): string;
}

export function documentOf(
  { file, data }: Source,
  loader: Pick<Loader, 'readFile'> = {},
): Document {
  if (data !== undefined) return new Document(data, file);
  return (
    loader.readFile?.(file) ??
    refuse('Files cannot be read here.', 'Write its data in place.', file)
  );
}

/** For a host that holds its games' modules, by name. `open` reads a pack that is more than data. */
export function moduleLoader(
  modules: Readonly<Record<string, GameModule>>,
  open: (pack: Source) => Document | Promise<Document> = documentOf,
): Loader {
  return {
    async game(name, packs) {
      const module =
        (Object.hasOwn(modules, name) ? modules[name] : undefined) ??
        refuse(`There is no game "${name}".`, didYouMean(name, Object.keys(modules)));
      const documents = await Promise.all(packs.map(async (pack) => open(pack)));
      return { game: await loadGame(module, documents), documents };
    },
    readPack: open,
  };
}
