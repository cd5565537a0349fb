import { Document } from '@game/kernel';

/** A pack as plain data, so that it can be stored, or sent to a worker. */
export interface PackSource {
  readonly file: string;
  readonly data?: unknown;
  /** A code pack's whole address. */
  readonly module?: string;
  /** The addresses of its pictures, sounds and drawings, by the `art` or `sound` that its definitions hold. */
  readonly media?: Readonly<Record<string, string>>;
}

export async function openPack({ file, data, module }: PackSource): Promise<Document> {
  if (module === undefined) return new Document(data, file);
  const imported = (await import(/* @vite-ignore */ module)) as { default: unknown };
  return new Document(imported.default, file);
}
