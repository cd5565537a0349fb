import { site } from './site.ts';

/** Hands the player some data as a JSON file, indented if it is one that people edit. */
export function download(name: string, data: unknown, indent = 0): void {
  const url = URL.createObjectURL(
    new Blob([JSON.stringify(data, null, indent)], { type: 'application/json' }),
  );
  Object.assign(document.createElement('a'), {
    href: url,
    download: `${site().storage}-${name}.json`,
  }).click();
  // Some browsers start reading only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
