import { percent, verdictAt, type Experiment, type Sweep, type SweepPoint } from '@game/lab';
import type { TargetSpec } from '@game/sim';
import { useT } from '@game/ui';
import { areaY, cell, dot, lineY, ruleX, text, type PlotOptions } from '@observablehq/plot';
import { useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { numberTitle } from '../setup/appearance.ts';
import { bandFor, type Workbench } from '../setup/workbench.ts';
import { bandMark, Chart, PAINT, RATE_AXIS } from '../Chart.tsx';
import { amount, type Interval } from '../figures.ts';
import { Panel } from '../Panel.tsx';
import { isCurrent, Result } from '../Result.tsx';
import { Select } from '../Select.tsx';
import { useLabel } from '../labels.ts';
import { Suggestions, valuesOf } from './Suggestions.tsx';

const WIN_RATE = 'winRate';

/** With the target for its win rate, if there is one. */
type Swept = Sweep & { readonly band: TargetSpec | undefined };

interface Datum {
  readonly x: number;
  readonly y: number;
  readonly value: number;
  readonly interval: Interval;
  readonly inBand: boolean;
  readonly point: SweepPoint;
}

function dataOf({ band, points }: Swept, measure: string): Datum[] {
  return points.flatMap((point) => {
    const { winRate, ci95, metrics, runs, faults } = point.report;
    const found = measure === WIN_RATE ? { mean: winRate, ci95 } : metrics[measure];
    if (!found || faults.count === runs) return [];
    const [x = 0, y = 0] = point.edits.map(({ to }) => to);
    const { mean: value } = found;
    const inBand = measure === WIN_RATE && !!band && verdictAt(point, band) === 'pass';
    return { x, y, value, interval: found.ci95 ?? [value, value], inBand, point };
  });
}

function curveOf(
  { band, axes: [axis] }: Swept,
  data: Datum[],
  isRate: boolean,
  [label]: string[],
): PlotOptions {
  const [y1, y2] = [({ interval }: Datum) => interval[0], ({ interval }: Datum) => interval[1]];
  return {
    marginLeft: 48,
    marginBottom: 40,
    x: { label, domain: [axis?.min, axis?.max], ticks: 6, inset: 6 },
    y: isRate ? { ...RATE_AXIS, domain: [0, 1] } : { grid: true, label: null, zero: true },
    marks: [
      isRate ? bandMark(band) : null,
      ruleX([axis?.parameter.from], { stroke: PAINT.before, strokeDasharray: '5 4', clip: true }),
      areaY(data, { x: 'x', y1, y2, fill: PAINT.after, fillOpacity: 0.2 }),
      lineY(data, { x: 'x', y: 'value', stroke: PAINT.after, strokeWidth: 2 }),
      dot(data, { x: 'x', y: 'value', fill: PAINT.after, r: 4 }),
    ],
  };
}

function mapOf(
  { values: [xs = [], ys = []] }: Sweep,
  data: Datum[],
  isRate: boolean,
  [across, up]: string[],
): PlotOptions {
  const write = ({ value, inBand }: Datum): string =>
    `${inBand ? '✓' : ''}${isRate ? `${Math.round(100 * value)}%` : amount(value)}`;
  const place = { x: 'x', y: 'y' };
  return {
    marginLeft: 56,
    marginBottom: 40,
    padding: 0.04,
    x: { label: across, domain: xs, tickFormat: String },
    y: { label: up, domain: ys.toReversed(), tickFormat: String },
    color: {
      type: 'linear',
      range: ['#3b1a4a', '#0f7f86'],
      interpolate: 'hcl',
      domain: isRate ? [0, 1] : undefined,
    },
    marks: [
      cell(data, { ...place, fill: 'value', rx: 4 }),
      cell(
        data.filter(({ inBand }) => inBand),
        { ...place, stroke: PAINT.band, strokeWidth: 2, inset: 1, rx: 4 },
      ),
      text(data, { ...place, text: write, fill: 'white', fontWeight: 600 }),
    ],
  };
}

/** A sweep's curve or heat map, and the values in it that meet the target. */
export function SweepResult({
  experiment,
  bench,
}: {
  experiment: Experiment<'sweep'>;
  bench: Workbench;
}): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const [measure, setMeasure] = useState(WIN_RATE);
  const sweep = { ...experiment.result, band: bandFor(bench, experiment.setup) };
  const { band, axes, points } = sweep;
  const isRate = measure === WIN_RATE;
  const format = isRate ? percent : amount;
  const data = dataOf(sweep, measure);
  const labels = axes.map(({ parameter }) => numberTitle(t, bench.game, parameter));
  const isMap = axes.length > 1;
  const broken = points.filter(({ report }) => report.faults.count > 0);
  return (
    <Result experiment={experiment} bench={bench}>
      <Panel title={isMap ? t(m.sweepResult.heatMap) : t(m.sweepResult.curve)}>
        <Select
          label={t(m.sweepResult.show)}
          className="block max-w-64"
          value={measure}
          options={[WIN_RATE, ...Object.keys(points[0]?.report.metrics ?? {})].map((name) => [
            name,
            labelFor(name),
          ])}
          onChange={setMeasure}
        />
        <Chart
          label={data.map(({ point, value }) => `${valuesOf(point)}: ${format(value)}`).join('; ')}
          height={340}
          options={() => (isMap ? mapOf : curveOf)(sweep, data, isRate, labels)}
        />
        {broken.length > 0 && (
          <p role="alert" className="text-sm text-bad">
            {t(m.sweepResult.runsBrokeAt, { values: broken.map(valuesOf).join('; ') })}
          </p>
        )}
        {isRate && band && isCurrent(experiment, bench) && (
          <Suggestions bench={bench} points={points} band={band} />
        )}
      </Panel>
    </Result>
  );
}
