import type { DecimalMark } from './cells.ts';
import type { Kind } from './headings.ts';

export interface AuditOptions {
  /** For a header that does not tell. */
  readonly kind?: Kind;
  /** For a sheet whose numbers, such as 1.050, do not tell. */
  readonly decimal?: DecimalMark;
  /** The line on which each row begins, where that is not its place in the list. */
  readonly lines?: readonly number[];
  /** Named in errors. */
  readonly file?: string;
}

export interface Difference {
  /** The line in the file, from 1. */
  readonly row: number;
  /** The heading, as the sheet writes it. */
  readonly column: string;
  readonly sheet: number;
  readonly formula: number;
}

export interface Audit {
  /** How many were compared. */
  readonly cells: number;
  readonly differences: readonly Difference[];
  readonly tables: readonly {
    /** The line of its header. */
    readonly row: number;
    readonly kind: Kind;
    /** The type that enemies were taken to be, for want of a column. */
    readonly assumedType?: string;
    /** Columns of numbers that no formula matches, and a type column that names no enemy type. */
    readonly skippedColumns: readonly string[];
    /** Lines with figures that were taken for totals or remarks. */
    readonly skippedRows: readonly number[];
  }[];
}
