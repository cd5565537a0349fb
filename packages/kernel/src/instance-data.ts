import { getOwn, setOwn } from './json.ts';
import { cap } from './numbers.ts';

export type Datum = number | string | boolean;

/** What one copy of a card, relic or status remembers. It is saved with the game. */
export type InstanceData = Readonly<Record<string, Datum>>;

export const NO_DATA: InstanceData = Object.freeze({});

/** A changed copy. Data is never changed in place, so clones of a game can share it. */
export function withDatum(data: InstanceData, key: string, value: Datum): InstanceData {
  const plain = typeof value === 'string' || typeof value === 'boolean';
  const kept = plain ? value : cap(value);
  const copy: Record<string, Datum> = data === NO_DATA ? {} : { ...data };
  if (key === '__proto__') setOwn(copy, key, kept);
  else copy[key] = kept;
  return copy;
}

export function datum(data: InstanceData, key: string): Datum | undefined {
  return getOwn(data, key);
}
