// The summaries of a check and of a tuning.
import type { Language, Text } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import type { CheckReport, Finding, ShortBudget, TuneReport } from '@game/sim';
import { m } from '../messages/index.ts';
import { countVerdicts, describeFinding, statusOf, unitOf } from './findings.ts';
import { formatFigure, formatRange } from './format.ts';
import { faultWarnings, headsOf, type Figure, type Summary } from './summary.ts';

const NEEDS_SHOWN = 5;
const HEADS: readonly Text[] = [m.targets.band, m.common.runs, m.common.verdict];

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
      t(onlyWins ? m.targets.unmeasuredInWins : m.targets.unmeasured, { name, metric }),
    ),
  ];
}

/** One line for all the targets that have the same budget and need the same. */
export function describeShortBudgets(short: readonly ShortBudget[], language: Language): string[] {
  const t = translator(language);
  const groups = new Map<string, ShortBudget[]>();
  for (const each of short) {
    const key = `${each.budget} ${each.needed}`;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()].map(([first, ...others]) =>
    t(m.targets.shortBudget, { ...first, others: others.length }),
  );
}

export function describeConflicts({ conflicts }: TuneReport, language: Language): string[] {
  const t = translator(language);
  return conflicts.map((set) => {
    const names = set.map((name) => `"${name}"`).join(', ');
    return t(set.length > 1 ? m.targets.conflict : m.targets.outOfReach, { names });
  });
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
  const unsettled = targets.filter((finding) => statusOf(finding) === 'inconclusive');
  const needs = unsettled.flatMap(({ name, needed }) =>
    needed ? t(m.targets.needed, { name, needed }) : [],
  );
  return {
    title: t(m.targets.checkTitle, { file, seed }),
    headlines: [t(...countVerdicts(targets))],
    heads: headsOf(t, HEADS),
    figures: targets.map((finding) => figureOf(t, finding)),
    footnotes:
      unsettled.length > 0 ? [t(m.targets.inconclusiveNote), ...needs.slice(0, NEEDS_SHOWN)] : [],
    partial: partial ? t(m.summary.partial) : undefined,
    warnings,
    ok: accepted && warnings.length === 0 && !partial,
  };
}

function outcomeOf(report: TuneReport): keyof typeof m.targets.outcomes {
  const { after, firstFault, outcome, outOfTrials, partial } = report;
  if (partial || (outOfTrials && outcome === 'unreachable')) return 'cutShort';
  const unmeasured = after.targets.some(({ estimate }) => estimate === null);
  return firstFault !== undefined || unmeasured ? 'noEvidence' : outcome;
}

/** It is `ok` if the values are fit to be used. */
export function summarizeTune(
  report: TuneReport & { readonly programFault?: string },
  language: Language,
  file: string,
): Summary {
  const t = translator(language);
  const { before, after, changes, firstFault, trials, partial } = report;
  const outcome = outcomeOf(report);
  const lines = changes.map(({ name, from, to }) =>
    t('{name}: {from} → {to}', { name, from: `${from}`, to: `${to}` }),
  );
  if (lines.length === 0) lines.push(t(m.targets.noChange));
  const warnings = warningsOf(t, after);
  if (warnings.length === 0 && report.programFault !== undefined)
    warnings.push(t(m.targets.programFault), `  ${report.programFault}`);
  if (warnings.length === 0 && firstFault !== undefined)
    warnings.push(...faultWarnings(t, 1, [firstFault]));
  const earlier = before.targets.map((each) => formatFigure(each.estimate, unitOf(each)));
  return {
    title: t(m.targets.tuneTitle, { file, trials }),
    headlines:
      before.verdict === 'pass'
        ? [t(m.targets.alreadyMet)]
        : [
            t(m.targets.outcomes[outcome]),
            ...lines.map((line) => `  ${line}`),
            ...describeConflicts(report, language),
          ],
    heads: headsOf(t, [m.targets.before, ...HEADS]),
    figures: after.targets.map((finding, at) => figureOf(t, finding, earlier[at] ?? '')),
    footnotes: [],
    partial: partial ? t(m.summary.partial) : undefined,
    warnings,
    ok: outcome === 'met' || outcome === 'inconclusive',
  };
}
