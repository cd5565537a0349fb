import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import type { Bot, Document, Game } from '@game/kernel';
import { documentOf, type Loader, type StampedGame } from '../loader.ts';

/** `module` is the absolute path of the code that it came from, if that is the user's own. */
type Found<T> = T & { readonly module?: string };

/** How a program reads the user's files and imports their code. */
export interface Files extends Pick<Loader, 'checkBot'> {
  readFile(file: string): Document;
  readPacks(files: readonly string[]): Promise<Found<{ readonly document: Document }>[]>;
  /** Any `documents` are the game's own packs. */
  loadGame(name: string, packs: readonly Document[]): Promise<Found<Omit<StampedGame, 'stamp'>>>;
  loadBot(name: string): Promise<Found<{ readonly bot: Bot<Game> }> | undefined>;
}

/** A Node program that has the lab play on threads or on other machines. */
export interface NodeHost {
  /** The user's settings, as plain data. Each thread makes its own `Files` from them. */
  readonly settings: { readonly cwd: string };
  readonly files: Files;
  /** Redis workers of another version refuse its jobs. */
  readonly version: string;
  /** A module whose default export comes from `serveThread`. Without it, no threads are started. */
  readonly threadModule?: string;
}

/** A loader that stamps each module of the user's own with its hash. */
export function fileLoader(files: Files): Loader {
  /** Node imports a module once, so its first hash is that of the code which plays. */
  const hashes = new Map<string, string>();

  async function stampOf(found: readonly Found<object>[]): Promise<string[]> {
    const modules = found.flatMap(({ module }) => module ?? []);
    for (const module of modules)
      if (!hashes.has(module))
        hashes.set(module, (await import('./module-hash.ts')).moduleHash(module));
    return modules.map((each) => `module ${basename(each)} with its imports (${hashes.get(each)})`);
  }

  return {
    async game(name, packs) {
      const onDisk = packs.filter(({ data }) => data === undefined);
      const read = await files.readPacks(onDisk.map(({ file }) => file));
      const documents = packs.map(
        (pack) => read[onDisk.indexOf(pack)]?.document ?? documentOf(pack),
      );
      const found = await files.loadGame(name, documents);
      return {
        game: found.game,
        stamp: await stampOf([...read, found]),
        documents: [...(found.documents ?? []), ...documents],
      };
    },
    async readPack(pack) {
      const [read] = pack.data === undefined ? await files.readPacks([pack.file]) : [];
      return read?.document ?? documentOf(pack);
    },
    async bot(name) {
      const found = await files.loadBot(name);
      return found && { bot: found.bot, stamp: await stampOf([found]) };
    },
    checkBot: (name, file) => files.checkBot?.(name, file),
    readFile: (file) => files.readFile(file),
    // The result always holds a separator, so that it is never taken for a name.
    resolve(path, file) {
      const joined = isAbsolute(path) ? path : join(dirname(file), path);
      return joined.includes(sep) ? joined : `.${sep}${joined}`;
    },
  };
}
