import type { Text } from '@game/kernel';
import type { Checked, Finding, Verdict } from '@game/sim';
import type { Terminal } from '../../terminal/terminal.ts';
import { warnOfFaults } from './present.ts';
import { shownRange, type Figure, type Sheet, type Tone } from './sheet.ts';

const VERDICTS: Readonly<Record<Verdict, readonly [Text, Tone]>> = {
  pass: [{ en: 'pass', zh: '通过' }, 'good'],
  fail: [{ en: 'FAIL', zh: '未通过' }, 'bad'],
  inconclusive: [{ en: 'inconclusive', zh: '无定论' }, 'unsure'],
};

export function unitOf({ metric, paired }: Finding): Figure['unit'] {
  if (metric !== undefined) return undefined;
  return paired ? 'points' : 'percent';
}

export function findingsTable(
  { t }: Terminal,
  { targets }: Checked,
): Pick<Sheet, 'columns' | 'figures'> {
  return {
    columns: [
      t({ en: 'Band', zh: '目标区间' }),
      t({ en: 'Runs', zh: '局数' }),
      t({ en: 'Verdict', zh: '结论' }),
    ],
    figures: targets.map((finding): Figure => {
      const { name, estimate, interval, min, max, runs } = finding;
      const [word, tone] = VERDICTS[finding.verdict];
      const unit = unitOf(finding);
      const cells = [shownRange(min, max, unit), `${runs}`, t(word)];
      return { name, estimate, interval, unit, band: { min, max }, cells, tone };
    }),
  };
}

export function warnOfBrokenTargets(terminal: Terminal, { targets }: Checked): boolean {
  const broken = targets.filter(({ faults }) => faults > 0);
  const count = Math.max(0, ...broken.map(({ faults }) => faults));
  return warnOfFaults(
    terminal,
    count,
    broken.map(({ name, firstFault }) => `${name}: ${firstFault}`),
  );
}
