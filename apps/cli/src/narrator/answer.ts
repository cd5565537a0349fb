// What a chat endpoint's response holds: a story, or the reason why there is none.
import { isRecord, printable, type Text } from '@game/kernel';
import { inEachLanguage } from '@game/kernel/engine';
import { tidyStory } from '@game/rpg-engine';
import { m } from '../messages/index.ts';
import { readText } from './body.ts';
import { quotesKey, withoutKey } from './secret.ts';

/** A `cause` never holds the key. */
export type Answer = { readonly story: string } | { readonly cause: Text };

const LARGEST_ANSWER = 64 * 1024;
const LONGEST_QUOTE = 200;

const CAUSES = m.narrator.causes;

const HINTS: Readonly<Record<number, Text>> = m.narrator.hints;

/** Someone else's error text, fit to show. */
export function quoted(error: string, key: string): string {
  const words = printable(withoutKey(error, key)).replace(/\s+/g, ' ').trim();
  return words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
}

function parsed(body: string | undefined): unknown {
  try {
    return JSON.parse(body ?? '');
  } catch {
    return undefined;
  }
}

/** Servers differ in where they put it: `error.message`, `error`, `message` or `detail`. */
function errorIn(answer: unknown): string | undefined {
  if (Array.isArray(answer)) return errorIn(answer.find(isRecord));
  if (!isRecord(answer)) return undefined;
  const { error, message, detail } = answer;
  return [isRecord(error) ? error.message : error, message, detail].find(
    (each) => typeof each === 'string',
  );
}

function storyIn(answer: unknown, key: string): Answer {
  const [choice] = isRecord(answer) && Array.isArray(answer.choices) ? answer.choices : [];
  if (!isRecord(choice) || !isRecord(choice.message))
    return { cause: quoted(errorIn(answer) ?? '', key) || CAUSES.noChat };
  // Reasoning that is cut short has no closing tag to be known by.
  if (choice.finish_reason === 'length') return { cause: CAUSES.cutShort };
  const { content } = choice.message;
  // Taking markup out may piece the key together. The game tidies a story once more, so this goes
  // on until tidying changes nothing.
  let story = typeof content === 'string' ? content : undefined;
  for (let before; story !== undefined && story !== before; story = tidyStory(story)) {
    if (quotesKey(story, key)) return { cause: CAUSES.key };
    before = story;
  }
  return story === undefined ? { cause: CAUSES.empty } : { story };
}

export async function readAnswer(response: Response, key: string): Promise<Answer> {
  const body = response.body ? await readText(response.body, LARGEST_ANSWER) : '';
  if (response.ok) return body === undefined ? { cause: CAUSES.large } : storyIn(parsed(body), key);
  const { status, statusText, headers } = response;
  const isPlain = headers.get('content-type')?.startsWith('text/plain');
  const said = quoted(errorIn(parsed(body)) ?? (isPlain ? body : undefined) ?? statusText, key);
  const cause = `HTTP ${status}${said && `: ${said.replace(/\.$/, '')}`}.`;
  const hint = HINTS[status];
  return { cause: hint ? inEachLanguage('{cause} {hint}', { cause, hint }) : cause };
}
