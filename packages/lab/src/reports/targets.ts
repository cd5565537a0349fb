// The summaries of a check and of a tuning.
import type { Language, Text } from '@game/kernel';
import type { CheckReport, Finding, TuneReport } from '@game/sim';
import { countVerdicts, describeFinding, statusOf, unitOf } from './findings.ts';
import { formatFigure, formatRange } from './format.ts';
import { faultWarnings, headsOf, partialNote, translator } from './summary.ts';
import type { Figure, Summary, Translate } from './summary.ts';

const HEADS: readonly Text[] = [
  { en: 'Band', zh: '目标区间' },
  { en: 'Runs', zh: '局数' },
  { en: 'Verdict', zh: '结论' },
];

const OUTCOMES = {
  met: {
    en: 'These values meet the targets on fresh seeds:',
    zh: '以下取值在新种子上达到了目标：',
  },
  inconclusive: {
    en: 'No target fails on fresh seeds, but the budget could not settle them all:',
    zh: '在新种子上没有目标未通过，但预算不足以全部确认：',
  },
  unreachable: {
    en: 'Not reachable within the bounds. The nearest miss:',
    zh: '在给定范围内无法达到目标。最接近的取值：',
  },
  noEvidence: {
    en: 'No values were found whose runs all end and measure every target. The best so far:',
    zh: '未找到能让对局都正常结束、且测得所有目标的取值。目前最好的取值：',
  },
  cutShort: {
    en: 'The search was cut short. The best so far:',
    zh: '搜索提前结束。目前最好的取值：',
  },
};

function figureOf(t: Translate, finding: Finding, ...leading: string[]): Figure {
  const { name, estimate, interval, min, max, runs } = finding;
  const { word, tone } = describeFinding(finding);
  const unit = unitOf(finding);
  const cells = [...leading, formatRange(min, max, unit), `${runs}`, t(word)];
  return { name, estimate, interval, unit, band: { min, max }, cells, tone };
}

/** Of targets whose runs broke or gave no figure. */
function warningsOf(t: Translate, { targets }: CheckReport): string[] {
  const broken = targets.filter(({ faults }) => faults > 0);
  const unmeasured = targets.filter(
    ({ estimate, runs, faults }) => estimate === null && runs > faults,
  );
  return [
    ...faultWarnings(
      t,
      Math.max(0, ...broken.map(({ faults }) => faults)),
      broken.map(({ name, firstFault }) => `${name}: ${firstFault}`),
    ),
    ...unmeasured.map(({ name, metric = '', onlyWins }) =>
      t(
        onlyWins
          ? {
              en: '{name}: no run was won and reported "{metric}".',
              zh: '{name}：没有任何获胜的对局给出“{metric}”。',
            }
          : {
              en: '{name}: no run reported "{metric}".',
              zh: '{name}：没有任何对局给出“{metric}”。',
            },
        { name, metric },
      ),
    ),
  ];
}

/** `file` names the targets. With `allowInconclusive`, one that only lacks runs is `ok`. */
export function summarizeCheck(
  report: CheckReport,
  language: Language,
  { file, allowInconclusive }: { readonly file: string; readonly allowInconclusive?: boolean },
): Summary {
  const t = translator(language);
  const { targets, seed, verdict, partial } = report;
  const warnings = warningsOf(t, report);
  const accepted = allowInconclusive ? verdict !== 'fail' : verdict === 'pass';
  const moreRuns = t({
    en: 'The runs were too few to settle an inconclusive target. A larger --budget may do so, and --allow-inconclusive accepts it.',
    zh: '对局太少，无法对无定论的目标下结论。加大 --budget 或可得出结论，--allow-inconclusive 则接受这样的目标。',
  });
  return {
    title: t({ en: '{file}, seed {seed}', zh: '{file}，种子 {seed}' }, { file, seed }),
    headlines: [t(...countVerdicts(targets))],
    heads: headsOf(t, HEADS),
    figures: targets.map((finding) => figureOf(t, finding)),
    footnotes: targets.some((finding) => statusOf(finding) === 'inconclusive') ? [moreRuns] : [],
    partial: partialNote(t, partial),
    warnings,
    ok: accepted && warnings.length === 0 && !partial,
  };
}

function outcomeOf(report: TuneReport): keyof typeof OUTCOMES {
  const { after, firstFault, outcome, outOfTrials, partial } = report;
  if (partial || (outOfTrials && outcome === 'unreachable')) return 'cutShort';
  const unmeasured = after.targets.some(({ estimate }) => estimate === null);
  return firstFault !== undefined || unmeasured ? 'noEvidence' : outcome;
}

/** It is `ok` if the values are fit to be used. */
export function summarizeTune(report: TuneReport, language: Language, file: string): Summary {
  const t = translator(language);
  const { before, after, changes, firstFault, trials, partial } = report;
  const outcome = outcomeOf(report);
  const lines = changes.map(({ name, from, to }) =>
    t('{name}: {from} → {to}', { name, from: `${from}`, to: `${to}` }),
  );
  if (lines.length === 0) lines.push(t({ en: 'no change', zh: '不作改动' }));
  const warnings = warningsOf(t, after);
  if (warnings.length === 0 && firstFault !== undefined)
    warnings.push(...faultWarnings(t, 1, [firstFault]));
  const earlier = before.targets.map((each) => formatFigure(each.estimate, unitOf(each)));
  return {
    title: t({ en: '{file}, {trials} trials', zh: '{file}，共尝试 {trials} 次' }, { file, trials }),
    headlines:
      before.verdict === 'pass'
        ? [t({ en: 'The targets are met already.', zh: '目标已经达到。' })]
        : [t(OUTCOMES[outcome]), ...lines.map((line) => `  ${line}`)],
    heads: headsOf(t, [{ en: 'Before', zh: '调整前' }, ...HEADS]),
    figures: after.targets.map((finding, at) => figureOf(t, finding, earlier[at] ?? '')),
    footnotes: [],
    partial: partialNote(t, partial),
    warnings,
    ok: outcome === 'met' || outcome === 'inconclusive',
  };
}
