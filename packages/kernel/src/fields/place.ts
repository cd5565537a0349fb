import { InputError, type Problem } from '../errors.ts';
import type { Locals } from '../expressions/expression.ts';
import type { Definition } from '../registry.ts';
import type { Text } from '../text/text.ts';
import type { Document, Key, Origin } from './document.ts';

/** Turns the names that one document uses into what they name. */
export interface Names {
  resolve(section: string, name: string, place: Place): unknown;
}

/** Thrown to give up on one value. Whatever holds that value goes on to its neighbours. */
const REFUSED = new Error('A value was refused.');

/** Finding the nearest spelling is slow, and nobody reads further than this. */
const PROBLEMS_WITH_ADVICE = 200;

/** One pass over some documents, and all that was found wrong in it. */
export class Reading {
  readonly problems: Problem[] = [];
  /** What loads but can never act, with the document that it stands in. */
  readonly ineffective: { readonly document: Document; readonly problem: Problem }[] = [];
  /** What was compiled on the way and must be found again by a save, by key. */
  readonly compiled = new Map<string, unknown>();
  /** The game's expression language, while its packs are read. */
  compiler: unknown;
  /** Is shown each text that is read, and gives it the languages that other packs add. */
  translate: ((text: Text, place: Place) => Text) | undefined;
  private readonly seen = new Set<string>();

  add(problem: Problem): void {
    if (this.isNew(problem)) this.problems.push(problem);
  }

  /** A derived definition shares fields with its base, and would repeat their problems. */
  isNew({ file, path, message }: Problem): boolean {
    const { size } = this.seen;
    return this.seen.add(JSON.stringify([file, path, message])).size > size;
  }

  /** Throws if anything was wrong. */
  finish(): void {
    if (this.problems.length > 0) throw new InputError('invalid', this.problems);
  }
}

/** Runs `read` and tells whether it got through without refusing its value. */
export function attempt(read: () => void): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (error !== REFUSED) throw error;
    return false;
  }
}

/** Gives up on a value whose parts have already reported why. */
export function giveUp(): never {
  throw REFUSED;
}

/** Fields of a definition that were written somewhere else: in a patch, or in an upgrade. */
export interface Overlay {
  from?: Place;
  readonly fields: Map<string, Overlay>;
}

interface Location {
  readonly document: Document;
  readonly names: Names;
  readonly path: readonly Key[];
  /** The definition being read, and the way from it to here. */
  readonly owner?: Definition;
  readonly trail: string;
  /** What the effects here belong to, such as `card` or `hook`. */
  readonly role?: string;
  readonly overlay?: Overlay;
  /** The names that expressions here can use, beyond the game's own. */
  readonly locals?: Locals;
}

/** Where a value stands while it is read. */
export class Place {
  private constructor(
    readonly reading: Reading,
    private readonly location: Location,
  ) {}

  static root(reading: Reading, document: Document, names: Names): Place {
    return new Place(reading, { document, names, path: [], trail: '' });
  }

  get document(): Document {
    return this.location.document;
  }

  get owner(): Definition | undefined {
    return this.location.owner;
  }

  get role(): string | undefined {
    return this.location.role;
  }

  get locals(): Locals | undefined {
    return this.location.locals;
  }

  /** The field name or list index that leads here. */
  get name(): Key | undefined {
    return this.location.path.at(-1);
  }

  /** Whether the value was written in a cell of a sheet. */
  get isCell(): boolean {
    const origin = this.document.originOf?.(this.location.path);
    return origin !== undefined && origin.file !== this.document.file;
  }

  /** Names this place within its definition, the same on every load. */
  get key(): string {
    const { owner, trail } = this.location;
    return `${owner?.section}/${owner?.id}${trail}`;
  }

  /** The place of a field or an entry, or with more keys, of one deeper inside. */
  at(...keys: readonly Key[]): Place {
    // Reading asks for one key at every value, so that case is kept quick.
    if (keys.length === 1) return this.child(keys[0] as Key);
    return keys.reduce<Place>((place, key) => place.child(key), this);
  }

  /** The same place, as the start of a definition. */
  defining(owner: Definition, overlay?: Overlay): Place {
    return new Place(this.reading, { ...this.location, owner, overlay, trail: '' });
  }

  as(role: string): Place {
    return new Place(this.reading, { ...this.location, role });
  }

  binding(more: Locals): Place {
    return new Place(this.reading, { ...this.location, locals: { ...this.locals, ...more } });
  }

  resolve(section: string, name: string): unknown {
    return this.location.names.resolve(section, name, this);
  }

  /** Notes a problem and carries on. */
  report(message: string, fix?: string | (() => string)): void {
    const advise = this.reading.problems.length < PROBLEMS_WITH_ADVICE;
    const advice = typeof fix === 'function' ? (advise ? fix() : undefined) : fix;
    this.reading.add(this.problem(message, advice));
  }

  /** Notes content that can never act. Its pack still loads, as stored ones must, but fails its check. */
  ineffective(message: string, fix?: string): void {
    const problem = this.problem(message, fix);
    if (this.reading.isNew(problem))
      this.reading.ineffective.push({ document: this.document, problem });
  }

  /** Notes a problem and gives up on this value. */
  refuse(message: string, fix?: string | (() => string)): never {
    this.report(message, fix);
    return giveUp();
  }

  private child(key: Key): Place {
    const { owner, role, trail, locals } = this.location;
    const overlay = this.location.overlay?.fields.get(String(key));
    const { document, names, path } = overlay?.from?.location ?? this.location;
    return new Place(this.reading, {
      document,
      names,
      path: overlay?.from ? path : [...path, key],
      owner,
      trail: `${trail}/${key}`,
      role,
      overlay,
      locals,
    });
  }

  private problem(message: string, fix: string | undefined): Problem {
    const { document, path } = this.location;
    return { message, fix, ...locate(document, path) };
  }
}

/** Where a value of a document was written. */
export function locate(document: Document, path: readonly Key[]): Origin {
  return (
    document.originOf?.(path) ?? {
      file: document.file,
      line: document.lineOf?.(path),
      path: formatPath(path),
    }
  );
}

function formatPath(path: readonly Key[]): string {
  const plain = (key: Key): boolean => typeof key === 'string' && /^[A-Za-z_]\w*$/.test(key);
  const parts = path.map((key) => (plain(key) ? `.${key}` : `[${JSON.stringify(key)}]`));
  return parts.join('').replace(/^\./, '');
}
