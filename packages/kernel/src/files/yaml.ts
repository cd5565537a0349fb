import { isNode, parseDocument } from 'yaml';
import { InputError } from '../errors.ts';
import { Document } from '../fields/document.ts';
import { checkSize, tooDeep } from '../json.ts';
import { lineFinder } from './decode.ts';

export function parseYaml(text: string, file: string): Document {
  const lineAt = lineFinder(text);
  const parsed = parseDocument(text, { prettyErrors: false, merge: true, logLevel: 'silent' });
  if (parsed.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION')) throw tooDeep(file);
  if (parsed.errors.length > 0) {
    const problems = parsed.errors.map(({ message, pos }) => ({
      file,
      line: lineAt(pos[0]),
      message: `The YAML is broken: ${message}.`,
    }));
    throw new InputError('unreadable', problems);
  }
  let data: unknown;
  try {
    data = parsed.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    const message = `The YAML's aliases cannot be followed: ${(error as Error).message}.`;
    throw new InputError('unreadable', [{ file, message }]);
  }
  checkSize(data, file);
  return new Document(data, file, (path) => {
    for (let length = path.length; length >= 0; length--) {
      const node: unknown = parsed.getIn(path.slice(0, length), true);
      if (isNode(node) && node.range) return lineAt(node.range[0]);
    }
    return undefined;
  });
}
