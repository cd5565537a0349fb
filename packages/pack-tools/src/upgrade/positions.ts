// Where a field stands in a file's text. Printing a parsed file again would lose its layout.
import type { PackEdit } from '@game/kernel';
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, visit, type Pair } from 'yaml';

export type Span = readonly [start: number, end: number];

export type FieldFinder = (path: PackEdit['path']) => { key?: Span; value?: Span };

export function jsonFields(text: string): FieldFinder {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const spanOf = (node?: Node): Span | undefined =>
    node && [node.offset, node.offset + node.length];
  return (path) => {
    const value = root && findNodeAtLocation(root, [...path]);
    return { key: spanOf(value?.parent?.children?.[0]), value: spanOf(value) };
  };
}

/** A path leads through aliases and merge keys to where the field is written. */
export function yamlFields(text: string): FieldFinder {
  // The parser takes no carriage return alone as a line end. This moves nothing.
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    merge: true,
    logLevel: 'silent',
    uniqueKeys: false,
  });
  // The library would search the whole file for each alias.
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  const resolved = (node: unknown): unknown => targets.get(node) ?? node;
  const nameOf = ({ key }: Pair): unknown => {
    const node = resolved(key);
    return isScalar(node) ? node.value : undefined;
  };

  function pairIn(holder: unknown, name: string): Pair | undefined {
    const node = resolved(holder);
    if (isSeq(node)) return node.items.map((each) => pairIn(each, name)).find(Boolean);
    if (!isMap(node)) return undefined;
    // A merge key is a symbol.
    const merges = node.items.filter((pair) => typeof nameOf(pair) === 'symbol');
    return (
      node.items.find((pair) => String(nameOf(pair)) === name) ??
      merges.map(({ value }) => pairIn(value, name)).find(Boolean)
    );
  }

  const spanOf = (node: unknown): Span | undefined =>
    isNode(node) && node.range ? [node.range[0], node.range[1]] : undefined;
  return (path) => {
    let pair: Pair | undefined;
    let node: unknown = document.contents;
    for (const key of path) {
      const holder = resolved(node);
      pair = isSeq(holder) ? undefined : pairIn(holder, String(key));
      node = isSeq(holder) ? holder.items[Number(key)] : pair?.value;
    }
    return { key: spanOf(pair?.key), value: spanOf(node) };
  };
}
