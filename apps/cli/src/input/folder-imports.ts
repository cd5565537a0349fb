// boardgame.io's entry points, such as `boardgame.io/core`, are folders. Bundlers and `require` read them, and Node's `import` does not.
import { createRequire, register } from 'node:module';

const HOOKS = `
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

export async function resolve(specifier, context, next) {
  if (!/^boardgame\\.io\\/[\\w-]+$/.test(specifier)) return next(specifier, context);
  return next(pathToFileURL(createRequire(context.parentURL).resolve(specifier)).href, context);
}`;

let isRegistered = false;

/** Lets a module and what it imports name those folders. Hooks take a thread, so only a project with boardgame.io gets them. */
export function allowFolderImports(module: string): void {
  if (isRegistered) return;
  try {
    createRequire(module).resolve('boardgame.io/core');
  } catch {
    return;
  }
  register(`data:text/javascript,${encodeURIComponent(HOOKS)}`);
  isRegistered = true;
}
