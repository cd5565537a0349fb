// What a new build does to the saves of the one before.
import { existsSync, readFileSync } from 'node:fs';
import { InputError, type LoadedGame, type Problem } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import type { SiteData } from '@game/pack-tools/files';

/** Whether an ID is still that of a definition, or one of its `aliases`. */
function isKnown({ content }: LoadedGame, id: string, section: string): boolean {
  try {
    content.written(id, section);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Warnings for what the site at `gameJson` had and this game lacks, since players' saves may hold it. */
export function lostSince(gameJson: string, id: string, game: LoadedGame): Problem[] {
  if (!existsSync(gameJson)) return [];
  const before = parseFile(readFileSync(gameJson), gameJson).data as Partial<SiteData>;
  if (before.id !== id) {
    const message = `The last build had the ID "${before.id}", and its players' saves are kept under that.`;
    return [{ message, fix: 'If it was published, change the ID back.' }];
  }
  const lost = (before.packs ?? []).flatMap(({ data }) => {
    const pack = (data ?? {}) as Record<string, unknown>;
    return Object.entries(pack).flatMap(([section, list]) =>
      (Array.isArray(list) ? (list as { id?: string }[]) : [])
        .flatMap((each) => (each.id ? `${String(pack.id)}:${each.id}` : []))
        .filter((name) => !isKnown(game, name, section)),
    );
  });
  if (lost.length === 0) return [];
  const message = `The last build had ${lost.slice(0, 10).join(', ')}${lost.length > 10 ? ' and more' : ''}. A save that holds one will not open.`;
  return [
    { message, fix: 'If it was published, list each among the "aliases" of what takes its place.' },
  ];
}
