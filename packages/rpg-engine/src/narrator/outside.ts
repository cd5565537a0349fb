// What a host needs to have a language model tell a story instead. The host does the asking.
import { localize, printable, type Language } from '@game/kernel';
import type { AreaDefinition } from '../content/definitions.ts';
import { LONGEST_STORY, shorten } from './grammar.ts';

export interface ChatMessage {
  readonly role: 'system' | 'user';
  readonly content: string;
}

const nameOf = (language: Language): string | undefined =>
  new Intl.DisplayNames('en', { type: 'language' }).of(language === 'zh' ? 'zh-Hans' : language);

/** Tells only of the area, and nothing of the player's game. */
export function storyPrompt(area: AreaDefinition, language: Language): readonly ChatMessage[] {
  const { name, description = '', enemies, lair } = area;
  const dwellers = [...enemies, ...(lair ? [lair] : [])].map((enemy) =>
    localize(enemy.name, language),
  );
  return [
    {
      role: 'system',
      content:
        'You narrate a cultivation fantasy game. Write the backstory of one place in three short sentences of ' +
        `plain ${nameOf(language)}, with no heading, list or markup, and no word of rules or numbers.`,
    },
    {
      role: 'user',
      content: `Place: ${localize(name, language)}. ${localize(description, language)}\nDwellers: ${dwellers.join(', ')}.`,
    },
  ];
}

/** A model's answer as plain words of a fitting length, without its reasoning, or nothing if none are left. */
export function tidyStory(answer: string): string | undefined {
  // Many chat templates put the opening tag in the prompt, so only the closing one is sent.
  const afterReasoning = answer.split(/<\/think(?:ing)?>/i).at(-1) as string;
  return withoutMarkup(afterReasoning.replace(/<thinking>[^]*/i, ''));
}

export function withoutMarkup(answer: string): string | undefined {
  const words = printable(
    answer
      .slice(0, 20 * LONGEST_STORY)
      // eslint-disable-next-line no-control-regex -- a terminal's escape sequences, whose tails would be left as litter
      .replace(/\x1b(\[[\d;?]*[a-z]|\][^\x07\x1b]*(\x07|\x1b\\))/gi, '')
      .replace(/<(think|script|style)\b[^]*?(<\/\1>|$)/gi, ' ')
      .replace(/<\/?[a-z!][^<>]*>/gi, ' ')
      .replace(/!?\[([^\][]*)\]\([^()]*\)/g, '$1')
      .replace(/[*`#]+/g, ''),
  )
    .replace(/\s+/g, ' ')
    .trim();
  return shorten(words) || undefined;
}
