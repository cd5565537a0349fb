import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { refuse, type Save, type Text } from '@game/kernel';
import { inEachLanguage } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { reasonOf } from './read-file.ts';
import { rename, replaceFile } from './replace-file.ts';

/** `name.1.json`, `name.2.json`...: the first that is free. */
function freeName(path: string): string {
  for (let n = 1; ; n++) {
    const candidate = `${path.replace(/\.json$/, '')}.${n}.json`;
    if (!existsSync(candidate)) return candidate;
  }
}

/** One save on disk. It is replaced whole or not at all, and never over another process's progress. */
export class SaveFile {
  private lastSeen: string | undefined;

  constructor(readonly path: string) {
    if (existsSync(path) && !statSync(path).isFile())
      refuse('This is not a file.', 'Name a file to save in.', path);
    this.lastSeen = this.stamp();
  }

  get exists(): boolean {
    return this.lastSeen !== undefined;
  }

  /** Renames the file out of the way, and returns its new name. */
  setAside(): string | undefined {
    if (!this.exists) return undefined;
    const backup = freeName(this.path);
    try {
      rename(this.path, backup);
    } catch (error) {
      refuse(
        `The old save cannot be moved aside. ${reasonOf(error)}`,
        'Name another file with --save.',
        this.path,
      );
    }
    this.lastSeen = undefined;
    return backup;
  }

  /** Returns what went wrong, if the game was not saved. */
  write(save: Save): Text | undefined {
    const now = this.stamp();
    if (now !== undefined && now !== this.lastSeen) return m.play.saveIsStale;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      replaceFile(this.path, JSON.stringify(save));
    } catch (error) {
      return inEachLanguage(m.play.saveFailed, { reason: reasonOf(error) });
    }
    this.lastSeen = this.stamp();
    return undefined;
  }

  /** Writes a game that could not be saved here into another folder, and returns where. */
  rescue(folder: string, save: Save): string | undefined {
    const other = new SaveFile(freeName(join(folder, basename(this.path))));
    return other.write(save) ? undefined : other.path;
  }

  /** Each write renames a new file into place, so this changes whenever anyone saves. */
  private stamp(): string | undefined {
    if (!existsSync(this.path)) return undefined;
    const { ino, mtimeNs, size } = statSync(this.path, { bigint: true });
    return `${ino} ${mtimeNs} ${size}`;
  }
}
