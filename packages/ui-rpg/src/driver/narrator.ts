import type { Language } from '@game/kernel';

/** A story from the site's own narrator, if `game web --narrator` gave it one. The server limits the wait, and reports any failure, which leaves the built-in story. */
export async function askNarrator(
  area: string,
  language: Language,
  signal: AbortSignal,
): Promise<string | undefined> {
  try {
    const { enabled } = (await (await fetch('./narrator.json', { signal })).json()) as {
      enabled?: boolean;
    };
    if (!enabled) return undefined;
    const response = await fetch('./narrator', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ area, language }),
      signal,
    });
    return response.ok ? ((await response.json()) as { story?: string }).story : undefined;
  } catch {
    return undefined;
  }
}
