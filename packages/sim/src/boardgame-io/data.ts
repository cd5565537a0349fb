const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const isPlain = (value: object): boolean => {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
};

/** Copies lists and plain objects. It runs for every move tried, and is many times as fast as `structuredClone`. */
export function copy<T>(value: T): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  if (!isPlain(value)) return value;
  const own: Record<string, unknown> = { ...value };
  for (const key in own) if (isObject(own[key])) own[key] = copy(own[key]);
  return own as T;
}

/** The path of the first part of `whole` that `shown` lacks or changes, such as `.G.deck`. */
export function missingFrom(shown: unknown, whole: unknown): string | undefined {
  if (Object.is(shown, whole) || whole === undefined) return undefined;
  if (!isObject(whole) || !isObject(shown)) return '';
  if (Array.isArray(whole) && whole.length !== shown.length) return '';
  for (const key in whole) {
    const rest = missingFrom(shown[key], whole[key]);
    if (rest !== undefined) return `.${key}${rest}`;
  }
  return undefined;
}

/** The path of the first difference. */
export function difference(a: unknown, b: unknown): string | undefined {
  return missingFrom(a, b) ?? missingFrom(b, a);
}

/** The path of the first object, such as a `Map`, that can be neither copied nor saved. */
export function instanceIn(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  if (!Array.isArray(value) && !isPlain(value)) return '';
  for (const [key, part] of Object.entries(value)) {
    const rest = instanceIn(part);
    if (rest !== undefined) return `.${key}${rest}`;
  }
  return undefined;
}

/** For a message. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}
