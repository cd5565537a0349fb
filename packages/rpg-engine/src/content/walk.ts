import { isRecord } from '@game/kernel';
import type { Effects } from './definitions.ts';

/** An effect as it was read, with its `type`. */
type Written = Effects['steps'][number]['params'];

/** Every effect in a part of a definition, however deeply nested. It stops at other definitions. */
export function effectsIn(part: unknown): Written[] {
  if (Array.isArray(part)) return part.flatMap(effectsIn);
  if (!isRecord(part) || 'section' in part || 'kind' in part) return [];
  if (!Array.isArray(part.steps)) return effectsIn(Object.values(part));
  return (part.steps as Effects['steps']).flatMap(({ params }) => [
    params,
    ...effectsIn(Object.values(params)),
  ]);
}
