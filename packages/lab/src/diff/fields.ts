// The fields in which two pieces of data differ.
import { isFile, isRecord, type Json } from '@game/kernel';
import type { ContentChange } from './result.ts';

export type FieldChange = Omit<ContentChange, 'section' | 'id'>;

/** One that is no part of a name, a colour or a version. */
const NUMBER =
  /(?<![\p{L}\p{N}_#.])(?:(?<=(?:^|[(,*/+<>=?:])\s{0,9})-)?\d*\.?\d+(?![\p{L}\p{N}_.])/gu;

/** Data as JSON, with sorted keys. A loaded definition becomes its ID, and code is left out. */
export function plain(data: unknown): Json {
  if (Array.isArray(data)) return data.map(plain);
  if (data instanceof Map) return plain(Object.fromEntries(data));
  if (!isRecord(data)) return typeof data === 'function' ? null : ((data ?? null) as Json);
  if ([data.id, data.pack, data.section].every((each) => typeof each === 'string'))
    return data.id as string;
  const keys = Object.keys(data).filter((key) => data[key] !== undefined);
  return Object.fromEntries(keys.sort().map((key) => [key, plain(data[key])]));
}

const exactly = (data: Json): string => JSON.stringify(data);
const withoutNumbers = (data: Json): string => exactly(data).replace(NUMBER, '0');
const typeOf = (data: Json): string => exactly(isRecord(data) ? (data.type ?? '') : typeof data);

/**
 * For each entry of `after`, the place of the one in `before` that it came from. Matching by place alone
 * would show every number after an inserted entry as changed.
 */
function origins(before: readonly Json[], after: readonly Json[]): (number | undefined)[] {
  const isInPlace =
    before.length === after.length &&
    before.every((each, at) => withoutNumbers(each) === withoutNumbers(after[at] as Json));
  if (isInPlace) return [...after.keys()];
  const found: (number | undefined)[] = after.map(() => undefined);
  for (const keyOf of [exactly, withoutNumbers, typeOf]) {
    const taken = new Set(found);
    const free = new Map<string, number[]>();
    for (const [at, each] of [...before.entries()].reverse()) {
      if (taken.has(at)) continue;
      const places = free.get(keyOf(each)) ?? [];
      free.set(keyOf(each), places);
      places.push(at);
    }
    for (const [at, each] of after.entries()) found[at] ??= free.get(keyOf(each))?.pop();
  }
  return found;
}

function expressionChanges(from: string, to: string, path: string): FieldChange[] {
  const [old = [], now = []] = [from, to].map((text) => (text.match(NUMBER) ?? []).map(Number));
  const [first, second] = [from, to].map((text) => text.replace(NUMBER, '0').replace(/\s/g, ''));
  if (first !== second || isFile(from)) return [];
  return old.flatMap((value, at): FieldChange | [] =>
    value === now[at]
      ? []
      : { kind: 'number', path, from: value, to: now[at], expression: { from, to } },
  );
}

/** `texts` are for players to read, so a number in one is no expression's. */
export function fieldChanges(
  from: Json,
  to: Json,
  texts: ReadonlySet<unknown>,
  path = '',
): FieldChange[] {
  if (from === to) return [];
  const inner = (old: unknown, now: unknown, key: string | number): FieldChange[] =>
    fieldChanges(
      (old ?? null) as Json,
      (now ?? null) as Json,
      texts,
      path ? `${path}.${key}` : `${key}`,
    );
  if (isRecord(from) && isRecord(to)) {
    const [old, now] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
    const keys = new Set([...now.keys(), ...old.keys()]);
    return [...keys].flatMap((key) => inner(old.get(key), now.get(key), key));
  }
  if (Array.isArray(from) && Array.isArray(to)) {
    const places = origins(from, to);
    const kept = new Set(places.filter((place) => place !== undefined));
    const isReordered = [...kept].some((place, at, all) => place < (all[at - 1] ?? 0));
    return [
      ...from.flatMap((each, at) => (kept.has(at) ? [] : inner(each, null, at))),
      ...to.flatMap((each, at) => inner(from[places[at] ?? -1], each, at)),
      ...(isReordered ? [{ kind: 'other', path, from, to } as const] : []),
    ];
  }
  if (typeof from === 'string' && typeof to === 'string' && !texts.has(to)) {
    const numbers = expressionChanges(from, to, path);
    if (numbers.length > 0) return numbers;
  }
  const isNumber = [from, to].every((each) => each === null || typeof each === 'number');
  return [{ kind: isNumber ? 'number' : 'other', path, from, to }];
}
