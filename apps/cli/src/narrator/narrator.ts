import { isRecord, type Language } from '@game/kernel';
import { storyPrompt, tidyStory, type AreaDefinition } from '@game/rpg-engine';
import type { Host } from '../host.ts';
import { refuse } from '../input/files.ts';
import type { GameFlags } from '../input/flags.ts';
import { readJson } from './body.ts';

/** A failure is only ever one of two words: an error's own text might quote the key. */
export type Telling = { readonly story: string } | { readonly failure: 'late' | 'failed' };

/** Asks for an area's story. It never rejects, and answers within a few seconds. */
export type Narrator = (
  area: AreaDefinition,
  language: Language,
  cancel: AbortSignal,
) => Promise<Telling>;

const PATIENCE_MS = 5000;
const LARGEST_ANSWER = 64 * 1024;

function endpointOf(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // The address is not quoted back, in case a secret was pasted into it.
  if (!url || !['http:', 'https:'].includes(url.protocol))
    refuse(
      '--narrator needs an http or https address.',
      'Give the base URL, which often ends in /v1.',
    );
  if (url.username || url.password)
    refuse('--narrator takes no name or password.', 'Put the key in TRIPTYCH_NARRATOR_KEY.');
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/*$/, '')}/chat/completions`;
  return url;
}

function storyIn(answer: unknown, key: string | undefined): string | undefined {
  const [choice] = isRecord(answer) && Array.isArray(answer.choices) ? answer.choices : [];
  const words = isRecord(choice) && isRecord(choice.message) ? choice.message.content : undefined;
  if (typeof words !== 'string') return undefined;
  // An endpoint may echo the key, and taking markup out may piece it together. The game tidies a
  // story once more, so this goes on until tidying changes nothing.
  let story: string | undefined = words;
  for (let before; story !== undefined && story !== before; story = tidyStory(story)) {
    if (key && story.includes(key)) return undefined;
    before = story;
  }
  return story;
}

/** The OpenAI-compatible chat endpoint that the flags name, if they name one. */
export function narratorOf(flags: GameFlags, env: Host['env']): Narrator | undefined {
  if (flags.narrator === undefined) {
    if (flags.narratorModel === undefined) return undefined;
    refuse('--narrator-model needs a narrator.', 'Add --narrator URL.');
  }
  const endpoint = endpointOf(flags.narrator);
  const model = flags.narratorModel || env.TRIPTYCH_NARRATOR_MODEL || undefined;
  const key = env.TRIPTYCH_NARRATOR_KEY?.trim();

  return async (area, language, cancel) => {
    const request = new AbortController();
    const stop = (): void => request.abort();
    const timer = setTimeout(stop, PATIENCE_MS);
    cancel.addEventListener('abort', stop);
    try {
      const { ok, body } = await fetch(endpoint, {
        method: 'POST',
        headers: {
          'Content-Type': 'application/json',
          ...(key && { Authorization: `Bearer ${key}` }),
        },
        body: JSON.stringify({ model, messages: storyPrompt(area, language) }),
        redirect: 'error',
        signal: request.signal,
      });
      const story = ok && body ? storyIn(await readJson(body, LARGEST_ANSWER), key) : undefined;
      return story === undefined ? { failure: 'failed' } : { story };
    } catch {
      return { failure: request.signal.aborted ? 'late' : 'failed' };
    } finally {
      clearTimeout(timer);
      cancel.removeEventListener('abort', stop);
      stop();
    }
  };
}
