import { SPANS, type Span } from '../effects/standard/counts.ts';
import type { Key } from '../expressions/expression.ts';

/** By name: a variable's ID, or after `#` a count of the runtime's own. */
export type Entries = Readonly<Record<string, readonly [Span, Key]>>;

export function ownerOf(kind: string, key: Key): string {
  return `${kind} ${key}`;
}

export function endsWith(lasts: Span, ending: Span): boolean {
  return SPANS.indexOf(lasts) <= SPANS.indexOf(ending);
}

const NO_OWNERS: ReadonlyMap<string, Entries> = new Map();

/** What packs keep on things, by owner. Clones share it all until one of them changes something. */
export class Store {
  private isShared = true;

  constructor(public owners = NO_OWNERS) {}

  clone(): Store {
    this.isShared = true;
    return new Store(this.owners);
  }

  get(owner: string, name: string): Key | undefined {
    return this.owners.size === 0 ? undefined : this.owners.get(owner)?.[name]?.[1];
  }

  set(owner: string, name: string, lasts: Span, value: Key | undefined): void {
    const { [name]: _earlier, ...others } = this.owners.get(owner) ?? {};
    this.put(owner, value === undefined ? others : { ...others, [name]: [lasts, value] });
  }

  put(owner: string, entries?: Entries): void {
    const isEmpty = !entries || Object.keys(entries).length === 0;
    if (isEmpty && !this.owners.has(owner)) return;
    const owners = this.isShared ? new Map(this.owners) : (this.owners as Map<string, Entries>);
    if (isEmpty) owners.delete(owner);
    else owners.set(owner, entries);
    this.owners = owners;
    this.isShared = false;
  }

  end(span: Span): void {
    for (const [owner, entries] of this.owners) {
      const all = Object.entries(entries);
      const left = all.filter(([, [lasts]]) => !endsWith(lasts, span));
      if (left.length < all.length) this.put(owner, Object.fromEntries(left));
    }
  }
}
