import type { Language } from '@game/kernel';
import { translator } from '@game/kernel/engine';
import type { ContentChange, Diff, MeasuredChange, Subject } from '../diff/result.ts';
import { m } from '../messages/index.ts';
import { changeCells, subjectName, verdictWord } from './diff-rows.ts';
import { headsOf, type Figure, type Section } from './summary.ts';

const CELLS = [
  ...[m.diff.kind, m.diff.field, m.batches.before, m.batches.after, m.common.runs],
  ...[m.diff.verdictBefore, m.diff.verdictAfter, m.diff.note],
];

/** All of a diff in one table with unrounded numbers, for `toCsv`. */
export function diffAsTable(diff: Diff, language: Language): Pick<Section, 'heads' | 'figures'> {
  const t = translator(language);
  const writer = { t, quote: (text: string) => text };
  const ofChange = (change: ContentChange): Figure => {
    const { kind, path = '', from, to, expression } = change;
    const [name, ...texts] = changeCells(t, change);
    const values = [from, to].map((value, at) =>
      typeof value === 'number' ? value : (texts[at] as string),
    );
    const estimate = typeof from === 'number' && typeof to === 'number' ? to - from : null;
    const note = expression ? `${expression.from} → ${expression.to}` : '';
    return { name, estimate, interval: null, cells: [kind, path, ...values, '', '', '', note] };
  };
  const ofFigure = (subject: Subject, change: MeasuredChange): Figure => {
    const { name, metric = '', before, after, runs, problem = '' } = change;
    const values = [before, after].map((side) => side?.estimate ?? '');
    const verdicts = [before, after].map((side) => (side?.verdict ? verdictWord(t, side) : ''));
    return {
      name: subjectName(writer, { subject, name }),
      estimate: change.difference,
      interval: change.ci95,
      cells: [subject, metric, ...values, runs, ...verdicts, problem],
    };
  };
  return {
    heads: headsOf(t, CELLS, [m.summary.figure, m.diff.difference]),
    figures: [
      ...diff.changes.map(ofChange),
      ...(diff.winRate ? [ofFigure('winRate', diff.winRate)] : []),
      ...diff.characters.map((each) => ofFigure('character', each)),
      ...diff.targets.map((each) => ofFigure('target', each)),
      ...diff.skipped.map(({ subject, name, reason }) => ({
        name: subjectName(writer, { subject, name }),
        estimate: null,
        interval: null,
        cells: ['skipped', '', '', '', '', '', '', t(m.diff.reasons[reason])],
      })),
    ],
  };
}
