import { field, recordField, type Field } from '../fields/field.ts';

const { doc, optional, string } = field;

/** An entry of a pack's `sheets`. The program that reads the pack's files turns it into definitions. */
export interface SheetEntry {
  readonly file: string;
  readonly section: string;
  readonly worksheet?: string;
  readonly decimal?: 'point' | 'comma';
  readonly upgrades?: string;
  readonly each: Readonly<Record<string, unknown>>;
}

export function sheetsField(sections: readonly string[]): Field<readonly SheetEntry[]> {
  return field.list(
    field.object({
      file: doc(string(), 'A CSV, TSV or XLSX file beside the pack.'),
      section: field.oneOf(sections),
      worksheet: doc(optional(string()), 'Which one, if several have these columns.'),
      decimal: doc(optional(field.oneOf(['point', 'comma'])), 'If its numbers do not show it.'),
      upgrades: doc(
        optional(
          string({
            pattern: /^[^*]+\*$|^[^*]*\*[^*]+$/,
            fix: 'Write one like "*+" or "upgraded *".',
          }),
        ),
        "The headings of a card's upgraded numbers, with `*` for the usual heading.",
      ),
      each: doc(
        recordField(field.json()),
        'One definition, with `$heading` for a cell of its row, or `${heading}` within a text.',
      ),
    }),
  );
}
