import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';

/** Plain data. A field that is `undefined` counts as absent. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a field without ever finding `constructor` and its kin on the prototype. */
export function getOwn<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Writes a field, even one named `__proto__`. */
export function setOwn(record: object, key: string | number, value: unknown): void {
  Object.defineProperty(record, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

/** JSON with sorted keys, so equal data gives equal text. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? 'null';
  const fields = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${fields.join(',')}}`;
}

export function deepCopy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepCopy) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, deepCopy(item)])) as T;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function tooDeep(file: string | undefined, line?: number): InputError {
  const message = `Lists and objects are nested more than ${LIMITS.nesting} deep.`;
  return new InputError('tooLarge', [{ file, line, message, fix: 'Flatten them.' }]);
}

export function tooLarge(file: string | undefined): InputError {
  const message = `It is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`;
  return new InputError('tooLarge', [{ file, message }]);
}

/** Refuses data that no file within the limits could hold. That covers data that contains itself. */
export function checkSize(data: unknown, file: string | undefined): void {
  let bytes = 0;
  const visit = (value: unknown, depth: number): void => {
    bytes += typeof value === 'string' ? value.length + 2 : 2;
    if (bytes > LIMITS.fileBytes) throw tooLarge(file);
    if (typeof value !== 'object' || value === null) return;
    if (depth > LIMITS.nesting) throw tooDeep(file);
    for (const item of Object.values(value)) visit(item, depth + 1);
  };
  visit(data, 1);
}
