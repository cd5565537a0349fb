/** What a modifier can do, in the order that they are applied. */
export const OPERATIONS = ['add', 'multiply', 'set', 'atLeast', 'atMost'] as const;

export type Operation = (typeof OPERATIONS)[number];

/** One step on the way from a base number to the final one. */
export interface ModifierStep {
  readonly stat: string;
  /** The definition that made the change. */
  readonly source: { readonly section: string; readonly id: string };
  readonly operation: Operation;
  readonly by: number;
  readonly result: number;
}

/** A number with its reasons. */
export interface Explained {
  readonly base: number;
  readonly steps: readonly ModifierStep[];
  readonly total: number;
}
