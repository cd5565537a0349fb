import { pathToFileURL } from 'node:url';
import { refuse } from './files.ts';

/** The default export of a module, which runs with the user's own rights. `file` is its name as typed. */
export async function importDefault(
  module: string,
  file: string,
  noun: string,
  edition?: number,
): Promise<unknown> {
  if (/\.[cm]?ts$/.test(module))
    refuse(`A TypeScript ${noun} must be compiled first.`, 'Pass the .js file.', file);
  let exported: unknown;
  try {
    exported = (
      (await import(
        pathToFileURL(module).href + (edition ? `?${Math.round(edition * 1000)}` : '')
      )) as { default?: unknown }
    ).default;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    refuse(`The module cannot be imported: ${reason}`, undefined, file);
  }
  return (
    exported ??
    refuse('The module has no default export.', `Export the ${noun} as its default.`, file)
  );
}
