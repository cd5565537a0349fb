import type { JsonSchema } from '../fields/shape.ts';
import { getOwn, isRecord } from '../json.ts';
import { m } from '../messages/index.ts';
import { inEveryLanguage, localize, type Language, type Text } from '../text/text.ts';
import type { Definitions, PackFormat } from './format.ts';
import { formsOf, packSchema } from './schema.ts';

/** Labels for the field names that all games share. */
const SHARED: Readonly<Record<string, Text>> = m.packsLabels;

/** `Final HP` for `finalHp`. */
function spell(name: string): string {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/\b[hmx]p\b/g, (short) => short.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function childOf(
  { items, properties = {}, additionalProperties }: JsonSchema,
  key: string,
): JsonSchema | undefined {
  return items ?? getOwn(properties, key) ?? (additionalProperties || undefined);
}

/** Whether data can be of this form, as far as its type and its tag tell. */
function fits(form: JsonSchema, data: unknown): boolean {
  if (!isRecord(data)) return data === undefined || form.type === 'array';
  const [tag = ''] = form.required ?? [];
  const word = form.properties?.[tag]?.const;
  return form.type === 'object' && (word === undefined || word === data[tag]);
}

/** The words that tell an object from its neighbours, such as `status poison`. */
function wordsIn({ properties = {} }: JsonSchema, data: unknown): string {
  if (!isRecord(data)) return '';
  const telling = Object.entries(properties).filter(
    ([key, each]) =>
      typeof data[key] === 'string' && each.default === undefined && !each.$ref?.endsWith('/Text'),
  );
  return telling.map(([key]) => data[key]).join(' ');
}

/** Makes `Loaded.label`. It writes the schemas when it is first called. */
export function labeller<D extends Definitions>(
  format: PackFormat<D, unknown>,
): (section: string, path?: string, data?: unknown) => Text {
  const labels = { ...SHARED, ...format.labels };
  const schemas: Partial<Record<Language, JsonSchema>> = {};

  function labelIn(language: Language, section: string, path: string, written: unknown): string {
    const nameOf = (key: string): string => localize(getOwn(labels, key) ?? spell(key), language);
    if (!path) return nameOf(section);
    const root = (schemas[language] ??= packSchema(format, language));
    const list = root.properties?.[section] ?? {};
    const parts: string[] = [];
    let [node, data] = [list.items ?? list, written];
    for (const key of path.split('.')) {
      const form = formsOf(node, root).find((each) => fits(each, data) && childOf(each, key)) ?? {};
      const words = parts.length > 0 && wordsIn(form, data);
      if (words) parts.push(`${parts.pop()} (${words})`);
      node = childOf(form, key) ?? {};
      if (form.items || Array.isArray(data)) parts.push(`${parts.pop()} ${Number(key) + 1}`);
      else parts.push(form.additionalProperties ? key : (node.title ?? nameOf(key)));
      data =
        typeof data === 'object' && data ? getOwn(data as Record<string, unknown>, key) : undefined;
    }
    return parts.join(' › ');
  }

  return (section, path = '', data) =>
    inEveryLanguage((each) => labelIn(each, section, path, data));
}
