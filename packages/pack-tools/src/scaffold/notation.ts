// Data as a person would lay it out. A short run of plain values, such as an effect, goes on one line.
import { isRecord } from '@game/kernel';
import { Document, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml';

export const toJson = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

export function toYaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, (_key, node) => {
    if (isMap(node))
      node.flow = node.items.length <= 4 && node.items.every(({ value }) => isScalar(value));
    else if (isSeq(node)) node.flow = node.items.every(isScalar);
  });
  const text = document.toString({ singleQuote: true });
  // The library pads lists and maps alike, and only maps read better for it.
  const padding = new Set<number>();
  visit(parseDocument(text), {
    Seq(_key, { flow, range }) {
      if (flow && range && text[range[0] + 1] === ' ') padding.add(range[0] + 1).add(range[1] - 2);
    },
  });
  return text.replace(/ /g, (space, at: number) => (padding.has(at) ? '' : space));
}

export function toJavaScript(data: unknown, indent = ''): string {
  const json = JSON.stringify(data);
  if (typeof data === 'string') return /['\\]/.test(json) ? json : `'${data}'`;
  if (typeof data !== 'object' || data === null || json.length === 2) return json;
  const keyOf = (key: string): string => (/^[a-z]\w*$/i.test(key) ? key : toJavaScript(key));
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  const items = entries.map(
    ([key, value]) =>
      (isRecord(data) ? `${keyOf(key)}: ` : '') + toJavaScript(value, `${indent}  `),
  );
  if (entries.every(([, value]) => typeof value !== 'object'))
    return isRecord(data) ? `{ ${items.join(', ')} }` : `[${items.join(', ')}]`;
  const lines = `\n${items.map((item) => `${indent}  ${item},\n`).join('')}${indent}`;
  return isRecord(data) ? `{${lines}}` : `[${lines}]`;
}
