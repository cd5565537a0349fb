import satisfies from 'semver/functions/satisfies.js';
import { didYouMean, nearest } from '../fields/spelling.ts';
import type { Manifest } from './manifest.ts';

/** Which pack requires which. Building it reports duplicates, unmet requirements and cycles. */
export class PackGraph {
  /** Each pack after all it requires, then stock ones first, then by ID. Never by load order. */
  readonly order: readonly Manifest[];
  private readonly byId = new Map<string, Manifest>();
  private readonly below = new Map<string, ReadonlySet<string>>();

  constructor(manifests: readonly Manifest[]) {
    for (const pack of manifests) {
      if (!this.byId.has(pack.id)) this.byId.set(pack.id, pack);
      else
        pack.place
          .at('id')
          .report(`Two packs have the ID "${pack.id}".`, 'Load one, or rename one.');
    }
    const order: Manifest[] = [];
    const sorted = [...this.byId.values()].sort(
      (a, b) => Number(b.stock) - Number(a.stock) || (a.id < b.id ? -1 : 1),
    );
    for (const pack of sorted) this.visit(pack, [], order);
    this.order = order;
  }

  get(id: string): Manifest | undefined {
    return this.byId.get(id);
  }

  /** Whether one pack requires another, itself or through others. */
  requires(pack: string, other: string): boolean {
    return this.below.get(pack)?.has(other) ?? false;
  }

  /** The last added pack that no other requires. One that is `preferred` comes before any other. */
  top(preferred: (id: string) => boolean): Manifest | undefined {
    const free = this.order.filter(
      ({ id, stock }) => !stock && !this.order.some((other) => other.requires.has(id)),
    );
    return free.findLast(({ id }) => preferred(id)) ?? free.at(-1);
  }

  private visit(pack: Manifest, path: readonly string[], order: Manifest[]): void {
    if (this.below.has(pack.id)) return;
    const below = new Set<string>();
    const way = [...path, pack.id];
    for (const [id, range] of [...pack.requires].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const required = this.check(pack, id, range, way);
      if (!required) continue;
      this.visit(required, way, order);
      for (const lower of [id, ...(this.below.get(id) ?? [])]) below.add(lower);
    }
    this.below.set(pack.id, below);
    order.push(pack);
  }

  private check(pack: Manifest, id: string, range: string, way: string[]): Manifest | undefined {
    const place = pack.place.at('requires', id);
    const required = this.byId.get(id);
    if (!required) {
      const others = [...this.byId.keys()].filter((other) => other !== pack.id);
      const fix = nearest(id, others) ? didYouMean(id, others) : 'Load that pack too.';
      place.report(`The required pack "${id}" is not loaded.`, fix);
      return undefined;
    }
    if (way.includes(id)) {
      const cycle = [...way.slice(way.indexOf(id)), id].join(' → ');
      place.report(`Packs require each other in a cycle: ${cycle}.`, 'Remove one requirement.');
      return undefined;
    }
    if (!satisfies(required.version, range, { includePrerelease: true })) {
      place.report(
        `"${id}" is required at ${range}, but ${required.version} is loaded.`,
        'Load a matching version, or widen the range.',
      );
    }
    return required;
  }
}
