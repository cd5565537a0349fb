// What the command and the browser both say of a target.
import type { Text } from '@game/kernel';
import type { Finding, Verdict } from '@game/sim';
import { m } from '../messages/index.ts';
import type { Unit } from './format.ts';
import type { Tone } from './summary.ts';

/** A verdict, or why a target can have none. */
type Status = Verdict | 'broken' | 'unmeasured';

const STATUSES: Readonly<Record<Status, Text>> = m.findings.statuses;

const TONES: Readonly<Partial<Record<Status, Tone>>> = { pass: 'good', inconclusive: 'unsure' };

/** It is `inconclusive` only for want of runs. */
export function statusOf({ verdict, faults, estimate }: Finding): Status {
  if (verdict !== 'inconclusive') return verdict;
  if (faults > 0) return 'broken';
  return estimate === null ? 'unmeasured' : verdict;
}

export function describeFinding(finding: Finding): { word: Text; tone: Tone } {
  const status = statusOf(finding);
  return { word: STATUSES[status], tone: TONES[status] ?? 'bad' };
}

export function unitOf({ metric, paired }: Pick<Finding, 'metric' | 'paired'>): Unit | undefined {
  if (metric !== undefined) return undefined;
  return paired ? 'points' : 'percent';
}

/** How many have each verdict, as a text and its slots. */
export function countVerdicts(findings: readonly Finding[]): [Text, Record<Verdict, number>] {
  const counts = { pass: 0, fail: 0, inconclusive: 0 };
  for (const { verdict } of findings) counts[verdict]++;
  return [m.findings.counts, counts];
}
