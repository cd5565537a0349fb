import { statSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { watch } from 'chokidar';

/** An editor may save in several steps. */
const SETTLE_MS = 80;

const BESIDE = /\.(csv|tsv|xlsx|svg|png|jpe?g|webp|mp3|ogg|wav|m4a)$/i;

/**
 * Calls back with the paths that changed in a file or folder, never twice at once. Resolves, once it
 * is watching, to a function that stops it.
 */
export async function watchPack(
  path: string,
  onChange: (paths: string[]) => Promise<void>,
): Promise<() => Promise<void>> {
  const isFolder = statSync(path).isDirectory();
  // A file is watched through its folder, since a save may replace it, and its sheets and pictures lie there.
  const root = isFolder ? path : dirname(path);
  const isAside = (name: string): boolean => name === 'node_modules' || name.startsWith('.');
  const watcher = watch(root, {
    ignoreInitial: true,
    // The folder of a lone file may be as large as a home folder.
    depth: isFolder ? undefined : 1,
    ignorePermissionErrors: true,
    ignored: (each) => each !== path && relative(root, each).split(sep).some(isAside),
  });
  const changed = new Set<string>();
  let [timer, busy]: [NodeJS.Timeout | undefined, Promise<void>] = [undefined, Promise.resolve()];
  const flush = async (): Promise<void> => {
    const paths = [...changed];
    changed.clear();
    if (paths.length > 0) await onChange(paths);
  };
  watcher.on('all', (_event, each) => {
    if (!isFolder && each !== path && !BESIDE.test(each)) return;
    changed.add(each);
    clearTimeout(timer);
    timer = setTimeout(() => void (busy = busy.then(flush)), SETTLE_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return async () => {
    clearTimeout(timer);
    await watcher.close();
  };
}
