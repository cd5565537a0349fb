import { refuse } from './errors.ts';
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
    return (
      this.byId.get(id) ??
      refuse(`There is no ${this.noun} "${id}".`, didYouMean(id, this.byId.keys()))
    );
  }
}

/** `strike` for `cards:strike`. */
export function bareName(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** The definition that an event is about. `sections` has the section of each field that holds an ID. */
export function subjectOf<Section extends string>(
  event: object,
  sections: Readonly<Record<string, Section>>,
): { readonly section: Section; readonly id: string } | undefined {
  for (const [key, id] of Object.entries(event))
    if (sections[key] && typeof id === 'string') return { section: sections[key], id };
  return undefined;
}

/** All that these lead to, through any field, effect or hook, themselves included. */
export function reachedFrom(roots: readonly Definition[]): Set<object> {
  const seen = new Set<object>(roots);
  for (const holder of seen) {
    const inside: Iterable<unknown> =
      holder instanceof Map || holder instanceof Set ? [...holder] : Object.values(holder);
    for (const value of inside) if (typeof value === 'object' && value) seen.add(value);
  }
  return seen;
}
