import type { Refusal, Text } from '@game/kernel';
import { inEachLanguage } from '@game/kernel/engine';
import { m } from '../messages/index.ts';

const REASONS: ReadonlyMap<string, Text> = new Map(Object.entries(m.refusals));

/** Why an action was refused, in words for the player. Plain text, not a template. */
export function describeRefusal({ code, message }: Refusal): Text {
  return REASONS.get(code) ?? inEachLanguage(m.common.takenBack, { message });
}
