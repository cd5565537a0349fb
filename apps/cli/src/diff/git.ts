// Reads revisions. Nothing here writes to a repository.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { refuse } from '@game/kernel';

/** So that filling an index of our own leaves nothing in the repository, and runs no hook. */
const SETTINGS = [
  'core.splitIndex=false',
  'core.sparseCheckout=false',
  'core.fsmonitor=false',
  'core.hooksPath=/dev/null',
].flatMap((setting) => ['-c', setting]);

interface Answer {
  /** Absent if the command failed. */
  readonly text?: string;
  readonly complaint: string;
  readonly isMissing: boolean;
}

/** Git, as it is run in one folder. */
export class Git {
  constructor(
    private readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** The repository's top folder. */
  root(): string {
    return this.#need(['rev-parse', '--show-toplevel']);
  }

  /** The hash of the commit that a name stands for, if git is there and knows one. */
  commitOf(revision: string): string | undefined {
    if (/^[-^]|\0/.test(revision)) return undefined;
    const name = `${revision}^{commit}`;
    return this.#run(['rev-parse', '--verify', '--quiet', '--end-of-options', name]).text;
  }

  /** `path` is from the top folder. */
  has(commit: string, path: string): boolean {
    return (
      this.#run(['cat-file', '-e', `${commit}:${path.replaceAll(sep, '/')}`]).text !== undefined
    );
  }

  /** Says why `given` is no revision. */
  refuseUnknown(given: string): never {
    const { text, complaint, isMissing } = this.#run(['rev-parse', '--is-shallow-repository']);
    const fail = (message: string, fix: string): never =>
      refuse(`There is no such file or folder, ${message}`, fix, given);
    if (isMissing)
      fail('and git, which reads revisions, is not installed.', 'Check the path, or install git.');
    if (text === undefined)
      fail(`and git finds no revisions here (${complaint}).`, 'Give two packs or project folders.');
    if (text === 'true')
      fail(
        'and no such revision in this clone, which is shallow.',
        'Run "git fetch --unshallow", or raise the fetch-depth of a workflow’s checkout.',
      );
    return fail('and no such revision.', 'Check the name, or fetch it. "git log" lists commits.');
  }

  /** Writes a commit's files to the new folder `into`, through an index beside that. */
  checkOut(commit: string, into: string): void {
    mkdirSync(into, { recursive: true });
    const own = new Git(this.root(), { ...this.env, GIT_INDEX_FILE: `${into}.index` });
    own.#need(['read-tree', commit]);
    own.#need(['checkout-index', '--all', `--prefix=${into.replaceAll(sep, '/')}/`]);
  }

  #need(args: readonly string[]): string {
    const { text, complaint } = this.#run(args);
    return text ?? refuse(`git ${args[0]} failed: ${complaint}`);
  }

  #run(args: readonly string[]): Answer {
    const { folder: cwd, env } = this;
    const ran = spawnSync('git', [...SETTINGS, ...args], { cwd, env, encoding: 'utf8' });
    if (ran.signal) refuse(`git was stopped by ${ran.signal}.`);
    return {
      text: ran.status === 0 ? ran.stdout.replace(/\r?\n$/, '') : undefined,
      complaint: ran.error?.message ?? ran.stderr.trim().split('\n')[0] ?? '',
      isMissing: ran.error !== undefined,
    };
  }
}

/**
 * Installed packages are in no revision, so the copy `into` of `root` borrows those that `folder` finds.
 * The nearest from above the repository go beside the copy.
 */
export function lendPackages(root: string, folder: string, into: string): void {
  for (let each = folder; ; each = dirname(each)) {
    const way = relative(root, each);
    const home = way.split(sep)[0] === '..' ? dirname(into) : join(into, way);
    const [packages, link] = [join(each, 'node_modules'), join(home, 'node_modules')];
    if (existsSync(packages) && isRealFolder(home) && !lstatSync(link, { throwIfNoEntry: false }))
      symlinkSync(packages, link, 'junction');
    if (each === dirname(each)) return;
  }
}

/** A link in a revision could lead anywhere. */
function isRealFolder(path: string): boolean {
  return existsSync(path) && realpathSync(path) === path && statSync(path).isDirectory();
}
