import { LIMITS } from '@game/kernel';
import { SaxesParser } from 'saxes';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** `text` is the element's own, without that of the elements inside it. */
type Visitor = (attributes: Attributes, text: string) => void;

/**
 * Calls a visitor as each element ends, without building a tree. Visitors are named `parent/element`,
 * without namespace prefixes, which each program picks for itself. Throws if the XML is malformed.
 */
export function visitXml(xml: string, visitors: Readonly<Record<string, Visitor>>): void {
  const parser = new SaxesParser();
  const open: { name: string; text: string }[] = [];
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('opentag', ({ name }) => {
    if (open.length >= LIMITS.nesting) throw new RangeError('The XML is nested too deeply.');
    open.push({ name: name.slice(name.indexOf(':') + 1), text: '' });
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ attributes }) => {
    const { name, text } = open.pop() as (typeof open)[number];
    visitors[`${open.at(-1)?.name}/${name}`]?.(attributes, text);
  });
  parser.write(xml).close();
}
