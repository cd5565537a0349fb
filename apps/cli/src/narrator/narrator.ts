import { refuse, type Language, type Text } from '@game/kernel';
import { storyPrompt, type AreaDefinition } from '@game/rpg-engine';
import type { Host } from '../host.ts';
import { flagName, type GameFlags } from '../input/flags.ts';
import { m } from '../messages/index.ts';
import { filled, quoted, readAnswer, type StoryResult } from './answer.ts';

/** Asks for an area's story. It never rejects. */
export type Narrator = (
  area: AreaDefinition,
  language: Language,
  cancel: AbortSignal,
) => Promise<StoryResult>;

/** A local model may have to be loaded first, and may reason at length. Play does not wait for it. */
const TIMEOUT_SECONDS = 90;

/** What a player is told in place of a story. */
export function noStory(cause: Text): Text {
  return filled(m.narrator.noStoryCame, { cause });
}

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

function lateAfter(seconds: number): StoryResult {
  const cause = filled(m.narrator.tookOverSeconds, { seconds: String(seconds) });
  return { cause, late: true };
}

/** `fetch` says only "fetch failed", and keeps the reason as the cause. */
function unreachable(error: Error, key: string): StoryResult {
  const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
  const reason = quoted(message || (code ?? error.message), key);
  return {
    cause: filled(m.narrator.theRequestFailed, { reason }),
  };
}

/** The OpenAI-compatible chat endpoint that the flags name, if they name one. */
export function narratorOf(flags: GameFlags, env: Host['env']): Narrator | undefined {
  if (flags.narrator === undefined) {
    const idle = (['narratorModel', 'narratorTimeout'] as const).find((flag) => flags[flag]);
    return idle && refuse(`${flagName(idle)} needs a narrator.`, 'Add --narrator URL.');
  }
  const endpoint = endpointOf(flags.narrator);
  const model =
    flags.narratorModel ||
    env.TRIPTYCH_NARRATOR_MODEL ||
    refuse(
      'A narrator needs a model.',
      'Add --narrator-model NAME, or set TRIPTYCH_NARRATOR_MODEL.',
    );
  const key = env.TRIPTYCH_NARRATOR_KEY?.trim() ?? '';
  const seconds = flags.narratorTimeout ?? TIMEOUT_SECONDS;

  return async (area, language, cancel) => {
    const request = new AbortController();
    const stop = (): void => request.abort();
    const timer = setTimeout(stop, seconds * 1000);
    cancel.addEventListener('abort', stop);
    try {
      const response = await fetch(endpoint, {
        method: 'POST',
        headers: {
          'Content-Type': 'application/json',
          ...(key && { Authorization: `Bearer ${key}` }),
        },
        body: JSON.stringify({ model, messages: storyPrompt(area, language) }),
        redirect: 'manual',
        signal: request.signal,
      });
      return await readAnswer(response, key);
    } catch (error) {
      return request.signal.aborted ? lateAfter(seconds) : unreachable(error as Error, key);
    } finally {
      clearTimeout(timer);
      cancel.removeEventListener('abort', stop);
      stop();
    }
  };
}
