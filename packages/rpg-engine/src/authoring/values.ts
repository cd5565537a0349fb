// The JSON Schema and the effect reference are made from these types and their comments.

/** A code pack's effect kind or value. In TypeScript its name is written in full. */
export type Added<Tag extends string> = { readonly [K in Tag]: `${string}:${string}` } & Readonly<
  Record<string, unknown>
>;

type Whose = 'self' | 'target';

/** A number to look up. One that answers yes or no is 1 or 0. */
export type Value =
  | {
      /** HP in percent, rounded up. */
      readonly value: 'hpPercent';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** The hero's MP in percent, rounded up. */
      readonly value: 'mpPercent';
    }
  | {
      /** The round's number; 0 outside battle. */
      readonly value: 'round';
    }
  | {
      /** Whether the round's number is a multiple of `rounds`. */
      readonly value: 'every';
      readonly rounds: number;
    }
  | {
      /** How many foes stand. */
      readonly value: 'foes';
    }
  | {
      /** How many allies stand, without the owner. */
      readonly value: 'allies';
    }
  | {
      /** The stacks of a status. */
      readonly value: 'stacks';
      readonly status: string;
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** Whether the fighter defends. */
      readonly value: 'defending';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** Whether the owner has more speed than the target. */
      readonly value: 'faster';
    }
  | {
      /** Whether the fighter's move this round is the one that it made in the last. */
      readonly value: 'repeating';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** Whether the hit or skill in question has this element; a plain attack's is `none`. */
      readonly value: 'element';
      readonly is: string;
    }
  | {
      /** Whether that element beats the one it is aimed at. */
      readonly value: 'effective';
    }
  | {
      /** Whether this is the weather. */
      readonly value: 'weather';
      readonly is: string;
    }
  | Added<'value'>;

/** A number, or `value × times + plus`, rounded down. */
export type Amount = number | (Value & { readonly times?: number; readonly plus?: number });

type Test = Value & {
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly equals?: number;
};

/** One test, or a list that must all hold. A test with no bound asks for at least 1. */
export type Condition = Test | readonly Test[];
