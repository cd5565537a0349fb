import { refuse, type Language, type Text } from '@game/kernel';
import { inEachLanguage } from '@game/kernel/engine';
import { storyPrompt, type AreaDefinition } from '@game/rpg-engine';
import type { Host } from '../host.ts';
import { flagName, type GameFlags } from '../input/flags.ts';
import { m } from '../messages/index.ts';
import { quoted, readAnswer } from './answer.ts';

/** `notice` is what a player is told in place of a story. It holds the `cause`. */
type Failure = { readonly cause: Text; readonly notice: Text; readonly late: boolean };

/** Asks for an area's story. It never rejects. */
export type Narrator = (
  area: AreaDefinition,
  language: Language,
  cancel: AbortSignal,
) => Promise<{ readonly story: string } | Failure>;

/** A local model may have to be loaded first, and may reason at length. Play does not wait for it. */
const TIMEOUT_SECONDS = 90;

function failure(cause: Text, late = false): Failure {
  return { cause, late, notice: inEachLanguage(m.narrator.noStory, { cause }) };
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

/** `fetch` says only "fetch failed", and keeps the reason as the cause. */
function unreachable(error: Error, key: string): Failure {
  const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
  const reason = quoted(message || (code ?? error.message), key);
  return failure(inEachLanguage(m.narrator.causes.unreachable, { reason }));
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
      const answer = await readAnswer(response, key);
      return 'story' in answer ? answer : failure(answer.cause);
    } catch (error) {
      if (!request.signal.aborted) return unreachable(error as Error, key);
      return failure(inEachLanguage(m.narrator.causes.late, { seconds }), true);
    } finally {
      clearTimeout(timer);
      cancel.removeEventListener('abort', stop);
      stop();
    }
  };
}
