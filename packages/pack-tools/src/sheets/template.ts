// Fills the `each` of a pack's `sheets` from one row. The game's schema says what each cell is read as.
import type { DecimalMark } from '@game/balance/audit';
import { InputError, isRecord, type Problem } from '@game/kernel';
import { formsOf, type JsonSchema } from '@game/kernel/engine';
import { isEmpty, keywordIn, valueOfCell, wordsIn } from './cells.ts';
import type { Row } from './table.ts';

type Key = string | number;

/** A value, with where each part of it came from. */
export interface Filled {
  value: unknown;
  /** The cell that it was read from. */
  readonly cell?: string;
  /** Its path in the template, if it is the same in every row. */
  readonly template?: readonly Key[];
  /** Whether it may be the name of a definition. */
  readonly isName?: boolean;
  readonly parts?: ReadonlyMap<Key, Filled>;
}

const WHOLE_CELL = /^\$(?![{$])(.+)$|^\$\{([^{}]+)\}$/;
const WITHIN = /\$\$|\$\{([^{}]+)\}/g;

const wholeCell = (text: unknown): string | undefined =>
  typeof text === 'string' ? WHOLE_CELL.exec(text)?.slice(1).find(Boolean) : undefined;

export function headingsIn(template: unknown): string[] {
  if (typeof template === 'object' && template) return Object.values(template).flatMap(headingsIn);
  if (typeof template !== 'string') return [];
  const whole = wholeCell(template);
  return whole ? [whole] : [...template.matchAll(WITHIN)].flatMap(([, heading]) => heading ?? []);
}

export class RowFiller {
  readonly problems: Problem[] = [];
  private readonly textForms: readonly JsonSchema[];

  constructor(
    private readonly root: JsonSchema,
    private readonly file: string,
    private readonly row: Row,
    private readonly marks: readonly DecimalMark[],
  ) {
    const text = root.definitions?.Text?.anyOf ?? [];
    this.textForms = text.flatMap((form) => [
      form,
      ...Object.values({ ...form.properties, ...form.patternProperties }),
    ]);
  }

  definition(template: Readonly<Record<string, unknown>>, schema: JsonSchema): Filled {
    return this.object(template, formsOf(schema, this.root), [], true);
  }

  private fill(template: unknown, schemas: readonly JsonSchema[], path: readonly Key[]): Filled {
    const forms = this.formsOf(schemas);
    const headings = headingsIn(template);
    if (headings.length === 0) {
      const value: unknown = JSON.parse(JSON.stringify(template).replaceAll('$$', '$'));
      return { value, template: path };
    }
    if (Array.isArray(template)) return this.list(template, forms, path);
    if (isRecord(template)) return this.object(template, forms, path, false);
    const { value, name: cell } = this.row.cell(headings[0] as string);
    try {
      if (!wholeCell(template)) return { cell, value: this.within(template as string, forms) };
      return { cell, ...this.cell(value, forms) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push(
        ...error.problems.map((each) => ({ ...each, file: this.file, path: cell })),
      );
      return { cell, value: null };
    }
  }

  private formsOf(schemas: readonly (JsonSchema | false | undefined)[]): JsonSchema[] {
    return schemas.flatMap((schema) => (schema ? formsOf(schema, this.root) : []));
  }

  private cell(
    cell: unknown,
    forms: readonly JsonSchema[],
  ): Pick<Filled, 'value' | 'isName' | 'parts'> {
    if (forms.some((form) => this.textForms.includes(form)))
      return { value: isEmpty(cell) ? undefined : wordsIn(cell) };
    if (forms.length === 0 || forms.some(({ type }) => type !== 'array')) {
      const value = valueOfCell(cell, forms, this.marks);
      return { value, isName: typeof value === 'string' && keywordIn(cell, forms) === undefined };
    }
    const items = this.formsOf(forms.map((form) => form.items));
    const parts = wordsIn(cell)
      .split(/[,;|\n\uff0c\uff1b\u3001]/)
      .map((item) => this.cell(item, items))
      .filter(({ value }) => value !== undefined);
    const value = parts.length > 0 ? parts.map((part) => part.value) : undefined;
    return { value, parts: new Map(parts.entries()) };
  }

  /** A text with cells in it is blank if one of them is. */
  private within(template: string, forms: readonly JsonSchema[]): string | undefined {
    const cells = headingsIn(template).map((heading) => this.row.cell(heading).value);
    if (cells.some(isEmpty)) return undefined;
    // In an expression, a number must have a decimal point.
    const isExpression = forms.some(({ type }) => type === 'number' || type === 'integer');
    return template.replace(WITHIN, (_all, heading: string | undefined) => {
      if (heading === undefined) return '$';
      const { value } = this.row.cell(heading);
      return isExpression ? String(valueOfCell(value, [], this.marks)) : wordsIn(value);
    });
  }

  private list(template: unknown[], forms: readonly JsonSchema[], path: readonly Key[]): Filled {
    const items = forms.flatMap((form) => form.items ?? []);
    const kept = template
      .map((item, index) => this.fill(item, items, [...path, index]))
      .filter(({ value }) => value !== undefined);
    const value = kept.length > 0 ? kept.map((item) => item.value) : undefined;
    return { value, parts: new Map(kept.entries()) };
  }

  /** Of an effect's forms, that of its `type`. */
  private shapesOf(template: Record<string, unknown>, forms: readonly JsonSchema[]): JsonSchema[] {
    const shapes = forms.filter(({ type }) => type === 'object');
    const tagged = shapes.filter(({ required: [tag = ''] = [], properties }) => {
      const [word, heading] = [properties?.[tag] ?? {}, wholeCell(template[tag])];
      const written = heading ? this.row.cell(heading).value : template[tag];
      return word.const !== undefined && keywordIn(written, [word]) !== undefined;
    });
    return tagged.length > 0 ? tagged : shapes;
  }

  private object(
    template: Record<string, unknown>,
    forms: readonly JsonSchema[],
    path: readonly Key[],
    isDefinition: boolean,
  ): Filled {
    const shapes = this.shapesOf(template, forms);
    const parts = new Map<Key, Filled>();
    let lacks = false;
    for (const [key, inner] of Object.entries(template)) {
      const schemas = shapes.flatMap(
        ({ properties, patternProperties = {}, additionalProperties }) =>
          properties?.[key] ?? Object.values(patternProperties)[0] ?? (additionalProperties || []),
      );
      const part = this.fill(inner, schemas, [...path, key]);
      parts.set(key, part);
      const isNeeded = shapes.length > 0 && shapes.every((shape) => needs(shape, key));
      if (part.value !== undefined || !(isNeeded || (isDefinition && key === 'id'))) continue;
      if (isDefinition && Array.isArray(inner)) part.value = [];
      else if (!isDefinition) lacks = true;
      else {
        const message = `The cell is blank, but each row needs "${key}".`;
        const fix = 'Fill it in, or delete the row.';
        this.problems.push({ file: this.file, path: part.cell ?? this.row.name, message, fix });
      }
    }
    // `{ type: draw, count: $draw }` with no number at all is not meant to draw the usual one.
    const isUnused = [...parts.values()].every((part) =>
      part.template ? typeof part.value !== 'number' : part.value === undefined,
    );
    const entries = [...parts].flatMap(([key, { value }]) =>
      value === undefined ? [] : [[key, value]],
    );
    return { value: lacks || isUnused ? undefined : Object.fromEntries(entries), parts };
  }
}

/** A field with an older name is needed under one of the two. */
function needs({ required = [], allOf = [] }: JsonSchema, key: string): boolean {
  return (
    required.includes(key) || allOf.some(({ oneOf }) => oneOf?.some((each) => needs(each, key)))
  );
}
