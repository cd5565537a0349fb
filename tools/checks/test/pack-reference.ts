// The reference pages, from the JSON Schemas that the engines' fields give.
import type { JsonSchema, Model } from '@game/kernel/engine';
import { functionReference, modelReference } from './language-reference.ts';
import { code, table } from './markdown.ts';

export interface Documented {
  title: string;
  schema: JsonSchema;
  model: Model;
}

type Fields = [name: string, schema: JsonSchema][];

const nameOf = ({ $ref }: JsonSchema) => $ref?.split('/').at(-1);

/** The schemas whose forms are words, each with its heading and the field that names the word. */
export const VOCABULARIES = [
  { key: 'effectKinds', name: 'Effect', title: 'Effects', tag: 'type', shared: [] as string[] },
  { key: 'valueKinds', name: 'Amount', title: 'Values', tag: 'value', shared: ['times', 'plus'] },
  {
    key: 'behaviours',
    name: 'BehaviourRule',
    title: 'Enemy behaviours',
    tag: 'type',
    shared: ['when'],
  },
  { key: 'abilities', name: 'Ability', title: 'Enemy abilities', tag: 'type', shared: ['every'] },
];

/** The fields of every definition, which the page's opening explains. */
const EVERYWHERE = ['id', 'aliases', 'description', 'icon', 'art', 'tags'];

/** The `text` that every effect takes. */
export function isOwnText({ description }: JsonSchema): boolean {
  return description?.startsWith('Shown in place of the generated text') ?? false;
}

/** Without those that only format 1 has. */
function fieldsOf({ properties = {} }: JsonSchema, without: string[] = []): Fields {
  return Object.entries(properties).filter(
    ([name, it]) => !it.deprecated && !without.includes(name),
  );
}

function nameIn({ required = [], allOf = [] }: JsonSchema, name: string) {
  const isRequired =
    required.includes(name) || allOf.some((it) => it.oneOf?.[0]?.required?.includes(name));
  return isRequired ? `**${code(name)}**` : code(name);
}

function defaultOf(node: JsonSchema) {
  const shown = JSON.stringify(node.default ?? [])?.replaceAll('"', '');
  return shown === '[]' || shown === '{}' ? '' : shown;
}

/** `terms` collects the named schemas that it mentions. */
function typeOf(node: JsonSchema, terms: Set<string>): string {
  const { type, anyOf, items, additionalProperties: values, minimum, maximum } = node;
  const name =
    nameOf(node) ??
    anyOf
      ?.flatMap((each) => each.anyOf ?? each)
      .map(nameOf)
      .find((each) => each === 'Amount');
  if (name) terms.add(name);
  if (name) return `_${name}_`;
  if (anyOf) return anyOf.map((each) => typeOf(each, terms)).join(' or ');
  if (node.enum) return node.enum.map(code).join(', ');
  if (items) return `list of ${typeOf(items, terms)}`;
  if (values) return `${typeOf(values, terms)} by name`;
  const range = [
    minimum !== undefined && `from ${minimum}`,
    maximum !== undefined && `to ${maximum}`,
  ];
  return [type ?? 'any', ...range].filter(Boolean).join(' ');
}

function wordTable(
  schema: JsonSchema,
  { name, title, tag, shared }: (typeof VOCABULARIES)[number],
  terms: Set<string>,
) {
  const forms = schema.definitions![name]?.anyOf?.filter((form) => form.properties![tag]!.const);
  if (!forms) return [];
  const rows = forms.map((form) => {
    const fields = fieldsOf(form, [tag, ...shared]).filter(([, field]) => !isOwnText(field));
    const listed = fields.map(([key, field]) => {
      const isPlain = field.type && !field.enum;
      const parts = [nameIn(form, key), !isPlain && typeOf(field, terms).replaceAll('`, `', '/')];
      return [...parts, defaultOf(field) && `(${defaultOf(field)})`].filter(Boolean).join(' ');
    });
    const notes = fields.flatMap(([key, it]) =>
      it.description ? `${code(key)}: ${it.description}` : [],
    );
    const word = form.properties![tag]!;
    return [code(word.const), listed.join(', '), [word.description, ...notes].join(' ')];
  });
  return [`### ${title}`, '', ...table([code(tag), 'Fields', 'Meaning'], rows)];
}

/** The named lists of choices among some terms. */
function glossary({ definitions = {} }: JsonSchema, terms: Set<string>) {
  const lists = [...terms].filter(
    (term) => (definitions[term]!.anyOf?.[0] ?? definitions[term]!).enum,
  );
  const lines = lists.map((term) => {
    const node = definitions[term]!;
    return `- _${term}_: ${typeOf(node.anyOf?.[0] ?? node, terms)}. ${node.description ?? ''}`;
  });
  return [...lines, ''];
}

export function effectReference(games: Documented[]) {
  const parts = games.flatMap(({ title, schema, model }) => {
    const terms = new Set<string>();
    const tables = VOCABULARIES.flatMap((vocabulary) => wordTable(schema, vocabulary, terms));
    return [`## ${title}`, '', ...tables, ...glossary(schema, terms), ...modelReference(model)];
  });
  return [
    '# Effect reference',
    '',
    'The effects and values that [packs](packs.md) can use. The [section reference](sections.md) says where.',
    '`npm run schemas` generates this page from their schemas.',
    '',
    'Fields in bold are required, and defaults are in brackets. An _Amount_ is a number, or a value with',
    '`times` and `plus`, rounded down: `{ value: block, times: 2 }`. A _Condition_ is a value with `atLeast`, `atMost`',
    'or `equals`, or a list of those that must all hold; with no bound it means 1 or more. Yes and no are 1 and 0.',
    'Either may also be an _Expression_ of [the language](language.md). Every effect also takes a `text`, in place of its generated one.',
    '',
    ...functionReference(),
    ...parts,
  ].join('\n');
}

/** A row for each field, and below it for the fields inside it. */
function fieldRows(form: JsonSchema, fields: Fields, terms: Set<string>, prefix = ''): string[][] {
  return fields.flatMap(([key, field]) => {
    const row = [
      prefix + nameIn(form, key),
      typeOf(field, terms),
      defaultOf(field),
      field.description ?? '',
    ];
    const entry = field.items ?? (field.additionalProperties || field);
    const inner = entry.anyOf?.at(-1) ?? entry;
    // An upgrade has the fields of its card.
    const nested = inner.properties?.name && inner.properties.icon ? [] : fieldsOf(inner);
    return [row, ...fieldRows(inner, nested, terms, `${prefix}${code(key)} › `)];
  });
}

function fieldTable(title: string, form: JsonSchema, fields: Fields, terms: Set<string>) {
  const one =
    form.oneOf && `Give exactly one of ${form.oneOf.map((it) => code(it.required)).join(', ')}.`;
  const rows = table(['Field', 'Type', 'Default', 'Meaning'], fieldRows(form, fields, terms));
  return [`### ${title}`, '', form.description ?? one ?? '', '', ...rows];
}

export function sectionReference(games: Documented[]) {
  const parts = games.flatMap(({ title, schema }) => {
    const { definitions = {} } = schema;
    const terms = new Set<string>();
    const sections = fieldsOf(schema).flatMap(([key, { items }]) => {
      const form = definitions[nameOf(items ?? {}) ?? ''];
      return form ? fieldTable(code(key), form, fieldsOf(form, EVERYWHERE), terms) : [];
    });
    const rules = schema.properties!.rules!;
    const rulesPart = rules.description
      ? ['### `rules`', '', rules.description, '']
      : fieldTable('`rules`', rules, fieldsOf(rules), terms);
    const shared = [...terms].flatMap((term) => {
      const form = definitions[term]!;
      return form.properties ? fieldTable(term, form, fieldsOf(form), terms) : [];
    });
    return [`## ${title}`, '', ...sections, ...rulesPart, ...shared, ...glossary(schema, terms)];
  });
  return [
    '# Section reference',
    '',
    'What a [pack](packs.md) can define in each game. `npm run schemas` generates this page from the pack schemas.',
    '',
    'Fields in bold are required. Every definition has an **`id`**, and may have `aliases`, its earlier IDs. One whose `name` is',
    "required may also have `tags`, a `description`, an emoji as its `icon`, and outside Keyboard Warrior a Game Icons drawing's name as its `art`.",
    'A _Text_ is one string for every language, or one for each, such as `{ en, pt }`. The [effect reference](effects.md) has each _Effect_, _Amount_,',
    '_Condition_, _BehaviourRule_ and _Ability_.',
    '',
    ...parts,
  ].join('\n');
}
