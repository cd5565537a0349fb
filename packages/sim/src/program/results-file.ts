// What a program wrote, checked line by line.
import { isRecord, printable } from '@game/kernel';
import type { Ending } from '../batch/result.ts';

/** What went wrong, as the words that follow "The program". */
export interface Trouble {
  readonly code: string;
  readonly what: string;
}

/** Turns the payoffs of a run into its ending, or throws. */
export type Seating = (run: number, payoffs: number[], metrics: Ending['metrics']) => Ending;

export interface Written {
  /** By run, in the file's order. */
  readonly answers: ReadonlyMap<number, Ending | Trouble>;
  /** How many lines belong to no run that was asked for, and the first of them. */
  readonly strays: number;
  readonly stray: Trouble | undefined;
}

const LONGEST_QUOTE = 160;

export function quoted(text: string): string {
  return printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Sorted, because many languages order a map's keys differently in each process. */
function metricsOf(written: unknown): Ending['metrics'] {
  // Lua and PHP write an empty map as a list.
  if (written === undefined || written === null || (Array.isArray(written) && !written.length))
    return {};
  if (!isRecord(written)) throw new Error('"metrics" must be an object of numbers.');
  const entries = Object.keys(written)
    .sort()
    .map((name) => {
      const value = typeof written[name] === 'boolean' ? Number(written[name]) : written[name];
      if (!Number.isFinite(value)) throw new Error(`The metric "${quoted(name)}" is no number.`);
      return [name, (value as number) + 0] as const;
    });
  return Object.fromEntries(entries);
}

function endingOf(run: number, line: Record<string, unknown>, seating: Seating): Ending {
  const { outcome, results } = line;
  const metrics = metricsOf(line.metrics);
  if (results !== undefined && results !== null) {
    if (Array.isArray(results) && results.length > 1 && results.every(Number.isFinite))
      return seating(run, results as number[], metrics);
    throw new Error('"results" must list a number for each of two or more seats.');
  }
  if (outcome === 'victory' || outcome === 'defeat') return { won: outcome === 'victory', metrics };
  throw new Error('It needs an "outcome" of "victory" or "defeat", or "results".');
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function readResults(text: string, runs: readonly number[], seating: Seating): Written {
  const asked = new Set<unknown>(runs);
  const answers = new Map<number, Ending | Trouble>();
  let strays = 0;
  let stray: Trouble | undefined;
  for (const [row] of text.matchAll(/[^\r\n]+/g)) {
    // This takes off a byte-order mark too.
    const line = row.trim();
    if (!line) continue;
    const data = parsed(line);
    if (!isRecord(data) || !asked.has(data.run)) {
      strays++;
      const [code, kind] = !isRecord(data)
        ? ['malformedResult', 'a line that is no JSON object']
        : typeof data.run === 'number'
          ? ['unknownResult', 'a result for a run that it was not given']
          : ['malformedResult', 'a result without the number of its "run"'];
      stray ??= { code, what: `wrote ${kind}: ${quoted(line)}` };
      continue;
    }
    const run = data.run as number;
    if (answers.has(run)) {
      answers.set(run, { code: 'repeatedResult', what: 'wrote more than one result for it.' });
      continue;
    }
    try {
      answers.set(run, endingOf(run, data, seating));
    } catch (error) {
      const what = `wrote a malformed result. ${(error as Error).message} It wrote: ${quoted(line)}`;
      answers.set(run, { code: 'malformedResult', what });
    }
  }
  return { answers, strays, stray };
}
