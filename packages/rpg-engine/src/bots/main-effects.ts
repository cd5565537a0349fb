import { isRecord } from '@game/kernel';
import { weakMemo } from '@game/kernel/engine';
import type { Effects } from '../content/definitions.ts';
import { rate } from './rating.ts';

function withinPart(part: unknown): unknown {
  if (Array.isArray(part)) return part.map(withinPart);
  if (!isRecord(part) || 'section' in part) return part;
  if (Array.isArray(part.steps)) return mainEffects(part as unknown as Effects);
  return 'effects' in part ? { ...part, effects: withinPart(part.effects) } : part;
}

/** Only the hits and heals, under the same conditions and chances. */
export const mainEffects: (effects: Effects) => Effects = weakMemo((effects: Effects) => ({
  ...effects,
  steps: effects.steps.flatMap((step) => {
    const { others, damage, healing } = rate({ ...effects, steps: [step] });
    if (others === 0) return step;
    if (damage === 0 && healing === 0) return [];
    const fields = Object.entries(step.params).map(([name, part]) => [name, withinPart(part)]);
    return { ...step, params: Object.fromEntries(fields) as typeof step.params };
  }),
}));
