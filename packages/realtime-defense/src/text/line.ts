import type { Phrase, Slots, Text } from '@game/kernel';
import { sentences } from '@game/kernel/engine';
import type { Writer } from './writer.ts';

/** One line of rules text. `tone` tells a gain from a drawback. */
export interface Line {
  readonly text: Phrase;
  readonly tone: 'good' | 'bad' | 'plain';
}

export function toneOf(change: number): Line['tone'] {
  return change < 0 ? 'bad' : 'good';
}

export function lineMaker(
  words: Writer,
): (when: unknown, template: Text, slots?: Slots, tone?: Line['tone']) => Line[] {
  return (when, template, slots, tone = 'plain') =>
    when ? [{ text: sentences([words.say(template, slots)], words.language), tone }] : [];
}
