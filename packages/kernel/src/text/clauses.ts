import { m } from '../messages/index.ts';
import { joinPhrases, type Phrase } from './phrase.ts';
import { localize, type Language } from './text.ts';

/** Clauses as one: "a, b and c". */
export function listClauses(clauses: readonly Phrase[], language: Language): Phrase {
  const first = joinPhrases(clauses.slice(0, -1), localize(m.separator.clauses, language));
  return joinPhrases([first, clauses.at(-1) ?? []], localize(m.separator.lastClause, language));
}

/** Each clause as a sentence of its own. */
export function sentences(clauses: readonly Phrase[], language: Language): Phrase {
  // Where sentences stand apart, the full stop has a space after it.
  const after = localize(m.separator.sentences, language);
  const stop = { text: after.trimEnd() };
  const finished = clauses.map(([first, ...rest]): Phrase => {
    if (!first) return [];
    const text = first.text.charAt(0).toUpperCase() + first.text.slice(1);
    const ended = /[.!?\u3002\uff01\uff1f]$/.test((rest.at(-1) ?? first).text);
    return [{ ...first, text }, ...rest, ...(ended ? [] : [stop])];
  });
  return joinPhrases(finished, after.slice(stop.text.length));
}
