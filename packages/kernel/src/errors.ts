import { printable } from './text/printable.ts';

/** One thing wrong with a pack, scenario, save or replay. */
export interface Problem {
  readonly message: string;
  /** What to do about it. */
  readonly fix?: string;
  readonly file?: string;
  readonly line?: number;
  /** Such as `cards[2].effects[0].status`. */
  readonly path?: string;
  /** Lines to write, which are shown under the message. */
  readonly example?: string;
  /** The ID of the pack that a save or replay lacks. */
  readonly pack?: string;
}

/** An open union: later releases may add codes. */
export type InputErrorCode =
  | 'invalid'
  | 'unreadable'
  | 'tooLarge'
  | 'laterFormat'
  | 'missingPack'
  | 'wrongGame'
  | (string & {});

const PROBLEMS_IN_MESSAGE = 200;

const INPUT_ERROR = Symbol.for('triptych.InputError');
const CONTENT_FAULT = Symbol.for('triptych.ContentFault');

/** Input that cannot be used. It lists every problem found, and nothing was changed. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(
    readonly code: InputErrorCode,
    found: readonly Problem[],
  ) {
    const problems = found.map(printableProblem);
    const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(formatProblem);
    const rest = problems.length - lines.length;
    super([...lines, ...(rest > 0 ? [`... and ${rest} more.`] : [])].join('\n'));
    this.problems = problems;
    Object.defineProperty(this, INPUT_ERROR, { value: true });
  }

  /** A user's module may bring a copy of the kernel, whose errors are as good as ours. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && INPUT_ERROR in value;
  }
}

/** Throws an `InputError` with one problem. */
export function refuse(message: string, fix?: string, file?: string): never {
  throw new InputError('invalid', [{ file, message, fix }]);
}

/** The fix for a save whose parts do not fit together. */
export const DAMAGED = 'The save is damaged; use an earlier one.';

/** Problems quote their input, which may come from anyone. */
function printableProblem(problem: Problem): Problem {
  const fields = Object.entries(problem).map(([key, value]: [string, unknown]) => [
    key,
    typeof value !== 'string'
      ? value
      : key === 'example'
        ? value.split('\n').map(printable).join('\n')
        : printable(value),
  ]);
  return Object.fromEntries(fields) as Problem;
}

function formatProblem({ message, fix, file, line, path, example }: Problem): string {
  const source = file !== undefined && line !== undefined ? `${file}:${line}` : file;
  const where = [source, path].filter(Boolean).join(': ');
  const said = [where && `${where}:`, message, fix].filter(Boolean).join(' ');
  return example ? `${said}\n\n${example.trimEnd()}\n` : said;
}

/** Content threw or looped in the middle of an action, so the game that ran it is unusable. */
export class ContentFault extends Error {
  override readonly name = 'ContentFault';

  constructor(
    readonly code: 'runawayEffects' | 'divisionByZero' | 'contentError',
    private readonly what: string,
    /** IDs of the definitions that were running, outermost first. */
    readonly chain: readonly string[] = [],
    readonly packs: readonly string[] = [],
    options?: ErrorOptions,
  ) {
    const blame = packs.length > 0 ? ` Packs: ${packs.join(', ')}.` : '';
    super(chain.length > 0 ? `${what} Chain: ${chain.join(' → ')}.${blame}` : what, options);
    Object.defineProperty(this, CONTENT_FAULT, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && CONTENT_FAULT in value;
  }

  /** Whatever was thrown, as a fault. `chain` and `packs` go in front of any that it names already. */
  static from(
    error: unknown,
    chain: readonly string[] = [],
    packs: readonly string[] = [],
  ): ContentFault {
    if (error instanceof ContentFault) {
      const [allChain, allPacks] = [
        new Set([...chain, ...error.chain]),
        new Set([...packs, ...error.packs]),
      ];
      return new ContentFault(error.code, error.what, [...allChain], [...allPacks], {
        cause: error.cause,
      });
    }
    const what = `Content failed (${error instanceof Error ? error.message : String(error)}).`;
    return new ContentFault('contentError', what, chain, packs, { cause: error });
  }
}

/** For a trial on a copy of a game. Only the real action reports a fault of the content. */
export function unlessFault<T>(trial: () => T, otherwise: T): T {
  try {
    return trial();
  } catch (error) {
    if (error instanceof ContentFault) return otherwise;
    throw error;
  }
}
