import type { Random } from '@game/kernel';

const VALUES = [
  ...[null, true, -1, 0, 1, 2, 0.5, 65, 1e6, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308, -1e308],
  ...[
    '',
    '__proto__',
    'constructor',
    'a:b:c',
    '\u001b[2J',
    '$who',
    'x'.repeat(5000),
    [],
    {},
    [[]],
    [null],
  ],
];
const TOKENS = [
  '"',
  "'",
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '\n',
  '\t',
  '- ',
  '&a ',
  '*a',
  '<<: ',
  '#',
  '\0',
  '<',
  '/>',
  '1e999',
  '\uFEFF',
  '=',
];

type Holder = Record<string, unknown>;

function placesIn(data: unknown, places: [Holder, string][] = []): [Holder, string][] {
  if (typeof data !== 'object' || data === null) return places;
  // A long list of like entries would take all the attention.
  const keys = Object.keys(data);
  for (const key of Array.isArray(data) && keys.length > 8
    ? [...keys.slice(0, 4), ...keys.slice(-4)]
    : keys) {
    places.push([data as Holder, key]);
    placesIn((data as Holder)[key], places);
  }
  return places;
}

/** Well-formed data with a few values replaced, removed, repeated or taken from elsewhere in it. */
export function mutateData(original: unknown, random: Random): unknown {
  const data = structuredClone(original);
  const places = placesIn(data);
  for (let changes = random.pick([1, 1, 1, 2, 4]); changes > 0; changes--) {
    const [holder, key] = random.pick(places);
    const value = holder[key];
    const alike = places.filter(
      ([other, name]) =>
        typeof other[name] === typeof value && (name === key || Array.isArray(other)),
    );
    const [donor, name] = random.pick(alike.length > 0 ? alike : places);
    random.pick<() => unknown>([
      () => (holder[key] = structuredClone(random.pick(VALUES))),
      () => (holder[key] = structuredClone(donor[name])),
      () =>
        (holder[key] =
          typeof value === 'number'
            ? value * random.pick([-1, 0, 2, 1000, 1e9]) + random.between(-1, 1)
            : value),
      () =>
        Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key),
      () =>
        Array.isArray(holder) &&
        holder.push(...structuredClone(Array(random.pick([1, 50])).fill(value))),
    ])();
  }
  return data;
}

/** A file that is cut short, or has a stretch removed, repeated or overwritten. */
export function mutateBytes(original: Uint8Array, random: Random): Buffer {
  const at = random.between(0, original.length - 1);
  const end = at + random.pick([1, 1, 4, 40, 400]);
  const [before, stretch, after] = [
    original.subarray(0, at),
    original.subarray(at, end),
    original.subarray(end),
  ];
  const token = Buffer.from(random.pick(TOKENS).repeat(random.pick([1, 1, 1, 200])));
  return Buffer.concat(
    random.pick([
      [before],
      [before, after],
      [before, stretch, stretch, after],
      [before, token, stretch, after],
      [before, stretch.map(() => random.between(0, 255)), after],
    ]),
  );
}
