import type { Problem } from '../errors.ts';

export type Key = string | number;

export type Origin = Pick<Problem, 'file' | 'line' | 'path'>;

const DOCUMENT = Symbol.for('triptych.Document');

/** Parsed data that knows where it came from, so that problems can name a file and line. */
export class Document {
  constructor(
    readonly data: unknown,
    readonly file?: string,
    /** The line of the value at a path, or of the nearest value around it. */
    readonly lineOf?: (path: readonly Key[]) => number | undefined,
    /** Why a part of the file is not in `data`. */
    readonly unread?: Problem,
    /** Where the value at a path was written, if that is another file, such as a sheet. */
    readonly originOf?: (path: readonly Key[]) => Origin | undefined,
  ) {
    Object.defineProperty(this, DOCUMENT, {});
  }

  /** A user's module may bring a copy of the kernel, which must read our documents. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && DOCUMENT in value;
  }

  /** Lets a function take either a document or bare data. */
  static of(input: unknown, file?: string): Document {
    return input instanceof Document ? input : new Document(input, file);
  }
}
