import { InputError } from './errors.ts';
import { Document } from './fields/document.ts';
import { field, readInput, type Read, type Shape } from './fields/field.ts';
import { checkSize, deepCopy, isRecord } from './json.ts';

/** Turns data of one format into the next. It is given a copy, which it may change and return. */
export type Migration = (data: Record<string, unknown>) => Record<string, unknown>;

/** Runs a migration. It meets data that nothing has checked yet, so a throw means that the data is damaged. */
export function migrated<T>(migrate: () => T, what: string, file: string | undefined): T {
  try {
    return migrate();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const message = `This ${what} is from an earlier release, and cannot be brought up to date (${cause}).`;
    throw new InputError('invalid', [{ file, message }]);
  }
}

export function fromLaterRelease(message: string, file: string | undefined): InputError {
  return new InputError('laterFormat', [{ file, message, fix: 'Update to open it.' }]);
}

/** A kind of stored data that carries a `format` number, and the way from each earlier format to today's. */
export class StoredFormat {
  /** What is written today. */
  readonly version: number;

  constructor(
    /** What messages call it, such as "save". */
    private readonly noun: string,
    /** The first takes format 1 to 2, and so on. To change the format, add one. */
    private readonly migrations: readonly Migration[] = [],
  ) {
    this.version = migrations.length + 1;
  }

  /**
   * The input, which stays as it is, in today's format. One from a later release throws an `InputError`.
   * One that names no format is passed on, for its reader to refuse.
   */
  upgrade(input: unknown): Document {
    const document = Document.of(input);
    const { data, file, lineOf } = document;
    if (!isRecord(data) || typeof data.format !== 'number') return document;
    const { format } = data;
    if (format > this.version)
      throw fromLaterRelease(`This ${this.noun} has format ${format}, from a later release.`, file);
    if (format === this.version || format < 1 || !Number.isInteger(format)) return document;
    checkSize(data, file);
    const steps = this.migrations.slice(format - 1);
    const latest = migrated(
      () => steps.reduce((earlier, step) => step(earlier), deepCopy(data)),
      this.noun,
      file,
    );
    return new Document({ ...latest, format: this.version }, file, lineOf);
  }

  /** Upgrades the input and reads it as `format` and these fields, or throws an `InputError`. */
  read<S extends Shape>(fields: S, input: unknown): Read<S> & { readonly format: number } {
    const schema = field.object({ format: field.int({ min: 1 }), ...fields });
    return readInput(schema, this.upgrade(input)) as Read<S> & { readonly format: number };
  }
}
