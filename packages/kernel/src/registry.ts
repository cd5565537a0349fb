import { InputError } from './errors.ts';
import { didYouMean } from './fields/spelling.ts';

declare const brand: unique symbol;

/** A `pack:name` string that the compiler will not take for an ID of another kind. */
export type Id<Kind extends string> = string & { readonly [brand]: Kind };

/** Immutable content, as loaded from a pack. */
export interface Definition<I extends string = string> {
  readonly id: I;
  /** The ID of the pack that defines it. */
  readonly pack: string;
  /** The pack section it stands in, such as `cards`. */
  readonly section: string;
}

/** The definitions of one kind in one loaded game. */
export class Registry<D extends Definition> {
  /** In an order that does not depend on the order packs were loaded in. */
  readonly all: readonly D[];
  private readonly byId: ReadonlyMap<string, D>;

  constructor(
    private readonly noun: string,
    definitions: readonly D[],
  ) {
    this.all = Object.freeze([...definitions]);
    this.byId = new Map(definitions.map((definition) => [definition.id, definition]));
    Object.freeze(this);
  }

  find(id: string): D | undefined {
    return this.byId.get(id);
  }

  /** Like `find`, but an unknown ID is an error. */
  get(id: string): D {
    const definition = this.byId.get(id);
    if (definition) return definition;
    const fix = didYouMean(id, this.byId.keys());
    throw new InputError('invalid', [{ message: `There is no ${this.noun} "${id}".`, fix }]);
  }
}

/** `strike` for `cards:strike`. */
export function bareName(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}
