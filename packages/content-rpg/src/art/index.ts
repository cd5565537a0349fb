import type music from './music.ts';

export { theme } from './theme.ts';

/** Fetches the SVG of each figure, backdrop, drawing and emoji that the pack names. NOTICE.txt has their licences. */
export async function pictures(): Promise<Readonly<Record<string, string>>> {
  return (await import('./pictures.json')).default;
}

/** Fetches its music, for `synthesize` of `@game/ui/music`. */
export async function scores(): Promise<typeof music> {
  return (await import('./music.ts')).default;
}
