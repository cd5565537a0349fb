import type { Key } from '../fields/document.ts';
import type { Overlay, Place } from '../fields/place.ts';
import { isRecord, type Json } from '../json.ts';

/** A change to one field of a pack: a new name, a new value, or both. */
export interface PackEdit {
  /** The way to the field, in the pack as it is before any edit. */
  readonly path: readonly Key[];
  readonly key?: string;
  readonly value?: Json;
}

/** Edits, arranged like the data that they change. */
export interface EditTree {
  edit?: PackEdit;
  readonly inner: Map<Key, EditTree>;
}

export function treeOf(edits: readonly PackEdit[]): EditTree {
  const root: EditTree = { inner: new Map() };
  for (const edit of edits) {
    let node = root;
    for (const key of edit.path) {
      const next = node.inner.get(key) ?? { inner: new Map() };
      node.inner.set(key, next);
      node = next;
    }
    node.edit = edit;
  }
  return root;
}

function edited(data: unknown, tree: EditTree | undefined): unknown {
  if (!tree) return data;
  const { edit, inner } = tree;
  if (edit?.value !== undefined) return edit.value;
  if (Array.isArray(data)) return data.map((item, index) => edited(item, inner.get(index)));
  if (!isRecord(data)) return data;
  return Object.fromEntries(
    Object.entries(data)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [inner.get(key)?.edit?.key ?? key, edited(value, inner.get(key))]),
  );
}

/** The data with the edits made. What is given stays as it is, and fields keep their order. */
export function applyEdits<T>(data: T, edits: readonly PackEdit[]): T {
  return edited(data, treeOf(edits)) as T;
}

/** Leads from each renamed field back to where it stands, so that a problem names what the file says. */
export function originsOf(tree: EditTree | undefined, place: Place): Overlay {
  const fields = [...(tree?.inner ?? [])].map(([key, node]): [string, Overlay] => [
    node.edit?.key ?? String(key),
    { ...originsOf(node, place.at(key)), from: place.at(key) },
  ]);
  return { fields: new Map(fields) };
}
