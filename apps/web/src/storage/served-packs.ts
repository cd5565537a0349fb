import { Document } from '@game/kernel';

interface Served {
  readonly file: string;
  readonly data?: unknown;
  /** A code pack's address, relative to the app. */
  readonly module?: string;
}

async function list(): Promise<readonly Served[]> {
  try {
    const response = await fetch('./packs.json');
    return response.ok ? ((await response.json()) as Served[]) : [];
  } catch {
    // Offline before the list was ever cached. A save that needs a pack will name it.
    return [];
  }
}

/** The packs that the site's `packs.json` lists. `game web --pack` serves its own. */
export async function servedPacks(): Promise<Document[]> {
  const load = async ({ file, data, module }: Served): Promise<Document> => {
    if (module === undefined) return new Document(data, file);
    const address = new URL(module, document.baseURI).href;
    return new Document(
      ((await import(/* @vite-ignore */ address)) as { default: unknown }).default,
      file,
    );
  };
  return Promise.all((await list()).map(load));
}
