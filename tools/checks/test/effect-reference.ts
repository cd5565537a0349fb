import { wordsOf, type Schema } from './pack-schema.ts';

/** One table of the reference: a union of the schema, and the fields that all its members share. */
export interface Vocabulary {
  title: string;
  union: string;
  tag: string;
  shared: string[];
}

const code = (text: unknown) => `\`${text}\``;

function choicesOf(node: Schema, schema: Schema): string[] {
  if (node.$ref) return choicesOf(schema.definitions![node.$ref.split('/').at(-1)!]!, schema);
  return (
    node.enum ??
    (node.const ? [node.const] : (node.anyOf ?? []).flatMap((each) => choicesOf(each, schema)))
  );
}

function tableOf(schema: Schema, { title, union, tag, shared }: Vocabulary, terms: Set<string>) {
  const rows = [...wordsOf(schema, union, tag)].map(
    ([word, { properties = {}, required = [] }]) => {
      const fields = Object.entries(properties).filter(
        ([name]) => name !== tag && !shared.includes(name),
      );
      const listed = fields.map(([name, field]) => {
        const term = field.$ref?.split('/').at(-1);
        const choices = choicesOf(field, schema);
        if (term && choices.length > 0) terms.add(term);
        const kind = choices.length > 0 ? (term ?? choices.join('/')) : term === 'Amount' && term;
        const label = required.includes(name) ? `**${code(name)}**` : code(name);
        return [label, kind && `_${kind}_`, field.default !== undefined && `(${field.default})`]
          .filter(Boolean)
          .join(' ');
      });
      const notes = fields.flatMap(([name, field]) =>
        field.description ? `${code(name)}: ${field.description}` : [],
      );
      const meaning = [properties[tag]!.description, ...notes].join(' ').replaceAll('\n', ' ');
      return `| ${code(word)} | ${listed.join(', ')} | ${meaning} |`;
    },
  );
  return [`### ${title}`, '', `| ${code(tag)} | Fields | Meaning |`, '| - | - | - |', ...rows, ''];
}

export function effectReference(
  games: { title: string; schema: Schema; vocabularies: Vocabulary[] }[],
) {
  const sections = games.flatMap(({ title, schema, vocabularies }) => {
    const terms = new Set<string>();
    const tables = vocabularies.flatMap((vocabulary) => tableOf(schema, vocabulary, terms));
    const glossary = [...terms].map((term) => {
      const node = schema.definitions![term]!;
      return `- _${term}_: ${choicesOf(node, schema).map(code).join(', ')}. ${node.description?.replaceAll('\n', ' ') ?? ''}`;
    });
    return [`## ${title}`, '', ...tables, ...glossary, ''];
  });
  return [
    '# Effect reference',
    '',
    'The words that [packs](packs.md) are written in. `npm run schemas` makes this page from the JSON Schemas.',
    '',
    'Fields in bold are required, and defaults are in brackets. An _Amount_ is a number, or a value with',
    '`times` and `plus`, rounded down: `{ value: block, times: 2 }`. A `when` is a value with `atLeast`, `atMost`',
    'or `equals`, or a list of those that must all hold; with no bound it asks for 1 or more. Yes and no are 1 and 0.',
    '',
    ...sections,
  ].join('\n');
}
