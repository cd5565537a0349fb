import type { Text } from '../text/text.ts';

/** A fight that bots can play by itself. The lab names it by the scenario `{ fight: ID }`. */
export interface Fight {
  readonly id: string;
  readonly name: Text;
  /** Which of the module's engines plays it. */
  readonly mode: string;
  /**
   * That engine's start options, for a player who would begin a whole run with `start`, such as a
   * `character` and the pieces in `add`. Throws an `InputError` for an option that it cannot honour.
   */
  options(start: Readonly<Record<string, unknown>>): object;
}
