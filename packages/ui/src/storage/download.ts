import { site } from './site.ts';

/** Hands the player a file. Its name begins with the site's. */
export function downloadFile(name: string, contents: Blob): void {
  const url = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), {
    href: url,
    download: `${site().storage}-${name}`,
  }).click();
  // Some browsers start reading only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Hands the player some data as a JSON file, indented if it is one that people edit. */
export function download(name: string, data: unknown, indent = 0): void {
  downloadFile(
    `${name}.json`,
    new Blob([JSON.stringify(data, null, indent)], { type: 'application/json' }),
  );
}
