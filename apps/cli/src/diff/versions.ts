// From the two arguments of `game diff` to two files or folders on disk.
import { existsSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError, refuse } from '@game/kernel';
import type { Cli } from '../cli.ts';
import { requireConsent } from '../input/code.ts';
import { liesOutside } from '../input/folder.ts';
import { isCodeFile, locate } from '../input/packs.ts';
import { m } from '../messages/index.ts';
import { Git, lendPackages } from './git.ts';

export interface OnDisk {
  readonly label: string;
  /** What to read. */
  readonly path: string;
  /** Where it is, or would be, among the working files. */
  readonly home: string;
}

/** An argument. Without a `revision` it is a path, and without a `home` it is about what the other is. */
interface Operand {
  readonly label: string;
  readonly home?: string;
  readonly revision?: { readonly name: string; readonly commit: string; readonly git: Git };
}

/** The first colon outside braces, as `main@{today 9:00}` has one inside. */
const REVISION_AND_PATH = /^((?:[^:{]|\{[^}]*\})+):(.*)$/s;

/** The two versions of one command. Revisions are copied to a temporary folder, which `close` removes. */
export class Versions {
  #temporary: string | undefined = undefined;
  #forget: (() => void) | undefined = undefined;
  /** Each copy's folder, and its revision's name. */
  readonly #copies = new Map<string, string>();

  constructor(private readonly cli: Cli) {}

  open(old: string, now: string | undefined): [OnDisk, OnDisk] {
    const { cwd } = this.cli.input;
    // A revision is looked for in the repository of the path that it is compared with.
    const path = [now, old].find((each) => each && existsSync(resolve(cwd, each)));
    const first = this.#read(old, path);
    const second = now === undefined ? undefined : this.#read(now, path);
    const home = second?.home ?? first.home ?? '.';
    const working = { label: this.cli.t(m.diff.workingFolder), home: first.revision ? home : '.' };
    return [this.#place(first, home), this.#place(second ?? working, home)];
  }

  /** The same error, with `REVISION:PATH` for each file of a copy. */
  renamed(error: unknown): unknown {
    if (!(error instanceof InputError)) return error;
    const { cwd } = this.cli.input;
    const rename = (text: string): string =>
      [...this.#copies]
        .flatMap(([folder, name]) => [relative(cwd, folder), folder].map((way) => [way, name]))
        .sort(([a = ''], [b = '']) => b.length - a.length)
        .reduce(
          (all, [way = '', name]) =>
            all.replaceAll(way + sep, () => `${name}:`).replaceAll(way, () => `${name}`),
          text,
        );
    const problems = error.problems.map((problem) => ({
      ...problem,
      message: rename(problem.message),
      file: problem.file && rename(problem.file),
    }));
    return new InputError(error.code, problems);
  }

  close(): void {
    if (this.#temporary) rmSync(this.#temporary, { recursive: true, force: true });
    this.#forget?.();
  }

  #gitAt(path: string): Git {
    const found = resolve(this.cli.input.cwd, path);
    return new Git(statSync(found).isDirectory() ? found : dirname(found), this.cli.host.env);
  }

  #read(given: string, other = '.'): Operand {
    const { cwd } = this.cli.input;
    const [, name = given, path] = REVISION_AND_PATH.exec(given) ?? [];
    const isFile = given !== '' && existsSync(resolve(cwd, given));
    const git = this.#gitAt(isFile || path !== undefined ? '.' : other);
    const commit = isAbsolute(given) || given.startsWith('.') ? undefined : git.commitOf(name);
    if (isFile && commit)
      refuse(
        'This names both a file and a git revision.',
        `Write "./${given}" for the file, or "${name}~0${given.slice(name.length)}" for the revision.`,
        given,
      );
    if (!commit)
      return given && locate(cwd, given) ? { label: given, home: given } : git.refuseUnknown(given);
    const revision = { name, commit, git };
    if (path === undefined) return { label: given, revision };
    // As in git, a path is from the top folder unless it starts with a dot. Failing that, it is from here.
    const isFromTop = !/^\.\.?($|[\\/])/.test(path) && git.has(commit, path);
    const home = isFromTop ? relative(realpathSync(cwd), join(git.root(), path)) : path;
    return { label: given, revision, home: home || '.' };
  }

  #place({ label, revision, home: own }: Operand, usual: string): OnDisk {
    const home = own ?? usual;
    if (!revision) return { label, path: home, home };
    const { name, commit, git } = revision;
    const { input } = this.cli;
    const root = realpathSync(git.root());
    const found = resolve(realpathSync(input.cwd), home);
    const real = existsSync(found) ? realpathSync(found) : found;
    const way = relative(root, real);
    if (liesOutside(root, real))
      refuse(`"${home}" lies outside the repository.`, 'Write REVISION:PATH.', label);
    if (!git.has(commit, way))
      refuse(`This revision has no "${way}".`, 'Write REVISION:PATH if it was elsewhere.', label);
    // Naming a file is consent to run it, but this one is not the file that the user can see.
    if (isCodeFile(way)) requireConsent(input, label, 'This pack of a revision is code');
    const copy = join(this.#folder(), `${this.#copies.size}`, 'files');
    this.#copies.set(copy, name);
    git.checkOut(commit, copy);
    if (liesOutside(copy, way))
      refuse('It is a link that leads out of the revision.', 'Name the file itself.', label);
    lendPackages(root, real, copy);
    return { label, path: join(copy, way), home };
  }

  #folder(): string {
    const { host } = this.cli;
    this.#forget ??= host.onExit(() => this.close());
    return (this.#temporary ??= realpathSync(mkdtempSync(join(tmpdir(), 'game-diff-'))));
  }
}
