import { didYouMean, isRecord, type Json } from '@game/kernel';
import type { Place } from '@game/kernel/engine';

export type Variables = ReadonlyMap<string, Json>;

const VARIABLE = /\$([A-Za-z][A-Za-z0-9]*)/g;

/** Puts values in for each `$name`. One that stands alone keeps its type; within a text it becomes text. */
export function filledIn<T>(data: T, variables: Variables, place: Place): T {
  const valueOf = (name: string): Json =>
    variables.has(name)
      ? (variables.get(name) as Json)
      : place.refuse(`"each" gives no "${name}".`, didYouMean(name, [...variables.keys()]));
  const fill = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(fill);
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, fill(each)]));
    if (typeof value !== 'string') return value;
    const [first] = value.matchAll(VARIABLE);
    return first?.[0] === value
      ? valueOf(value.slice(1))
      : value.replace(VARIABLE, (_, name: string) => `${valueOf(name) as string}`);
  };
  return fill(data) as T;
}
