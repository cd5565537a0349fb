import { getOwn } from './json.ts';
import { cap } from './numbers.ts';

export type Datum = number | string | boolean;

/** What one copy of a card, relic or status remembers. It is saved with the game. */
export type InstanceData = Readonly<Record<string, Datum>>;

export const NO_DATA: InstanceData = Object.freeze({});

/** A changed copy. Data is never changed in place, so clones of a game can share it. */
export function withDatum(data: InstanceData, key: string, value: Datum): InstanceData {
  const plain = typeof value === 'string' || typeof value === 'boolean';
  return Object.freeze({ ...data, [key]: plain ? value : cap(value) });
}

export function datum(data: InstanceData, key: string): Datum | undefined {
  return getOwn(data, key);
}
