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

/** What packs keep on things, by owner. An owner's entries are replaced and not changed, so clones share them. */
export class Store {
  constructor(readonly owners = new Map<string, Entries>()) {}

  get(owner: string, name: string): Key | undefined {
    return this.owners.get(owner)?.[name]?.[1];
  }

  set(owner: string, name: string, lasts: Span, value: Key | undefined): void {
    const { [name]: _earlier, ...others } = this.owners.get(owner) ?? {};
    this.put(owner, value === undefined ? others : { ...others, [name]: [lasts, value] });
  }

  put(owner: string, entries: Entries = {}): void {
    if (Object.keys(entries).length > 0) this.owners.set(owner, entries);
    else this.owners.delete(owner);
  }

  end(span: Span): void {
    for (const [owner, entries] of this.owners) {
      const left = Object.entries(entries).filter(([, [lasts]]) => !endsWith(lasts, span));
      this.put(owner, Object.fromEntries(left));
    }
  }
}
