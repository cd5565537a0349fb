// The numbers of an effect that gives a different amount each time: "22, 15, 15, 15".
import { numberText, joinPhrases, localize } from '@game/kernel';
import type { Explained, Language, Part, Phrase } from '@game/kernel';
import { m } from '../messages/index.ts';

/** More hits than this are gathered, as in "22, 15×7", and more groups are cut short. */
const MOST_LISTED = 6;

const listed = new WeakSet<Part>();

export function listNumbers(numbers: readonly Explained[], language: Language): Phrase {
  const groups: { number: Explained; times: number }[] = [];
  for (const number of numbers) {
    const last = groups.at(-1);
    if (numbers.length > MOST_LISTED && last?.number.total === number.total) last.times++;
    else groups.push({ number, times: 1 });
  }
  const all = groups.map(({ number, times }): Phrase => {
    const part = { text: numberText(number.total, language), number };
    listed.add(part);
    return times > 1 ? [part, { text: `×${times}` }] : [part];
  });
  const shown =
    all.length > MOST_LISTED ? [...all.slice(0, 3), [{ text: '…' }], ...all.slice(-1)] : all;
  return joinPhrases(shown, localize(m.sequences.comma, language));
}

/** Whether a clause lists each time, so that a count after it would say the same again. */
export function listsEachTime(clause: Phrase): boolean {
  return clause.some((part) => listed.has(part));
}
