import { NONE } from '../effects/frame.ts';
import { keyField, scopeField } from '../effects/saved-frames.ts';
import { SPANS } from '../effects/standard/counts.ts';
import { field, type Field } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import { quote } from '../fields/spelling.ts';
import { deepCopy, getOwn, type Json } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Definition } from '../registry.ts';
import type { Program } from './program.ts';
import type { Runtime } from './runtime.ts';
import type { Grant } from './state.ts';
import { Store, type Entries } from './store.ts';

export type SavedRuntime = Parameters<Runtime['copyFrom']>[0];

/** Nothing for a game that has no runtime, so that its saves are as they would be without one. */
export function saveRuntime(runtime: Runtime | undefined): Json | undefined {
  if (!runtime) return undefined;
  const { store, grants, nextGrant, clock, results } = runtime;
  const saved = {
    owners: Object.fromEntries(store.owners),
    grants: grants.map((grant) => ({ ...grant, rules: grant.rules.key })),
    nextGrant,
    clock,
    results,
  };
  return deepCopy(saved as unknown as Json);
}

const count = field.int({ min: 0 });
const party = field.int({ min: NONE });

/** A variable is found by its aliases too. */
const entryName = field.map(field.string(), (name, place) =>
  name.startsWith('#') ? name : (place.resolve('variables', name) as Definition).id,
);

const entry = field.map(field.pair(keyField), ([lasts, value], place) => {
  return [field.oneOf(SPANS).read(lasts, place.at(0)), value] as const;
});

const result = field.object({ amount: field.number(), things: field.list(keyField) });

function recordOf<K extends string, V>(key: Field<K>, value: Field<V>): Field<Record<K, V>> {
  return field.map(field.entries(key, value), (pairs) => Object.fromEntries(pairs) as Record<K, V>);
}

/** Reads what `saveRuntime` wrote. A save from before a pack brought a runtime has none. */
export function runtimeField(program: Program): Field<SavedRuntime | undefined> {
  const rules = field.map(
    field.string(),
    (key, place: Place) =>
      program.grants.get(key) ??
      place.refuse(
        `The game was saved with something given by ${quote(key)}, which no longer has that effect.`,
        'Load the version of the pack that it was saved with.',
      ),
  );
  const kind = field.map(field.string(), (name, place: Place) =>
    getOwn(program.model.kinds, name) ? name : place.refuse(`${quote(name)} is no kind of thing.`),
  );
  const grant: Field<Grant> = field.object({
    id: count,
    rules,
    kind,
    key: keyField,
    other: party,
    subject: party,
    scope: scopeField,
    left: field.int(),
    since: field.int(),
    endsAt: field.optional(field.int()),
  });
  const saved = field.object({
    owners: field.entries(field.string(), recordOf(entryName, entry) as Field<Entries>),
    grants: field.list(grant, { max: LIMITS.grants }),
    nextGrant: field.int({ min: 0, max: 1e15 }),
    clock: field.int({ min: 0, max: 1e15 }),
    results: recordOf(field.string(), field.object({ last: result, open: field.optional(result) })),
  });
  return field.optional(
    field.map(saved, ({ owners, ...rest }) => ({ ...rest, store: new Store(new Map(owners)) })),
  );
}
