// A game's code, and boardgame.io's, print to the console and may call `Math.random`. Here they do neither.
import { createRandom, type Random, type Seed } from '@game/kernel';

interface Globals {
  readonly console: Record<
    'log' | 'info' | 'debug' | 'warn' | 'error',
    (...all: unknown[]) => void
  >;
  readonly Math: { random(): number };
}

const { console, Math: maths } = globalThis as unknown as Globals;
const ignore = (): void => {};

const MOST_WARNINGS = 20;
const warned = new Set<string>();

/** To standard error, unless it has been said. */
export function warnOnce(parts: readonly unknown[], print = console.error): void {
  const text = parts.filter((part) => typeof part === 'string').join(' ');
  if (warned.has(text) || warned.size === MOST_WARNINGS) return;
  warned.add(text);
  print.apply(console, [...parts]);
}

export interface Isolated<T> {
  readonly value: T;
  /** Whether it called `Math.random`. */
  readonly drew: boolean;
}

/** Runs `work` with a seeded `Math.random`. Standard output is the lab's report, so only warnings and errors are shown: each once, and none if `silent`. */
export function isolate<T>(seed: Seed, silent: boolean, work: () => T): Isolated<T> {
  const { log, info, debug, warn, error } = console;
  const { random } = maths;
  let stream: Random | undefined;
  console.log = console.info = console.debug = ignore;
  console.warn = console.error = silent ? ignore : (...parts) => warnOnce(parts, error);
  maths.random = () => (stream ??= createRandom(seed, 'Math.random')).next();
  try {
    return { value: work(), drew: stream !== undefined };
  } finally {
    console.log = log;
    console.info = info;
    console.debug = debug;
    console.warn = warn;
    console.error = error;
    maths.random = random;
  }
}
