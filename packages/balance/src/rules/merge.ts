import { isRecord } from '@game/kernel';

const CURVE_FORMS = ['table', 'polynomial', 'power'];

function isCurve(value: unknown): boolean {
  return isRecord(value) && CURVE_FORMS.some((form) => Object.hasOwn(value, form));
}

/**
 * `base` with `changes` laid over it. Objects merge key by key, lists and whole curves are replaced,
 * and `null` removes. A curve changed for some realms stays as it was in the others.
 */
export function merged(base: unknown, changes: unknown): unknown {
  if (!isRecord(changes) || isCurve(changes) || base === undefined) return changes;
  if (Object.hasOwn(changes, 'byRealm') && !(isRecord(base) && Object.hasOwn(base, 'byRealm')))
    return { otherwise: base, ...changes };
  if (!isRecord(base)) return changes;
  const result = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    if (change === null) result.delete(key);
    else if (change !== undefined) result.set(key, merged(result.get(key), change));
  }
  return Object.fromEntries(result);
}
