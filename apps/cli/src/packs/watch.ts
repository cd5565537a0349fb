import { statSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { watch } from 'chokidar';

/** An editor may save in several steps. */
const SETTLE_MS = 80;

/**
 * Calls back with the paths that changed in a file or folder, never twice at once. Resolves, once it
 * is watching, to a function that stops it.
 */
export async function watchPack(
  path: string,
  onChange: (paths: string[]) => Promise<void>,
): Promise<() => Promise<void>> {
  const isFolder = statSync(path).isDirectory();
  // A file is watched through its folder, since a save may replace it.
  const root = isFolder ? path : dirname(path);
  const isAside = (name: string): boolean => name === 'node_modules' || name.startsWith('.');
  const watcher = watch(root, {
    ignoreInitial: true,
    ignored: (each) =>
      isFolder ? relative(root, each).split(sep).some(isAside) : each !== root && each !== path,
  });
  const changed = new Set<string>();
  let [timer, busy]: [NodeJS.Timeout | undefined, Promise<void>] = [undefined, Promise.resolve()];
  const flush = async (): Promise<void> => {
    const paths = [...changed];
    changed.clear();
    if (paths.length > 0) await onChange(paths);
  };
  watcher.on('all', (_event, each) => {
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
