import { areaY, cell, dot, lineY, ruleX, text, type PlotOptions } from '@observablehq/plot';
import { useState, type ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { makeEdits } from '../bench/bench.ts';
import { ownerOf } from '../bench/looks.ts';
import { bandMark, Chart, PAINT, RATE_AXIS } from '../Chart.tsx';
import { amount, percent, range, type Interval } from '../figures.ts';
import { Panel } from '../Panel.tsx';
import { Select } from '../Select.tsx';
import { useWord } from '../words.ts';
import { gridOf, type Point, type Sweep } from './sweep.ts';

const WIN_RATE = 'winRate';
const MOST_OFFERED = 6;

interface Datum {
  readonly x: number;
  readonly y: number;
  readonly value: number;
  readonly interval: Interval;
  readonly inBand: boolean;
  readonly point: Point;
}

function dataOf({ study: { band }, points }: Sweep, measure: string): Datum[] {
  return points.flatMap((point) => {
    const { winRate, ci95, metrics } = point.report;
    const found = measure === WIN_RATE ? { mean: winRate, ci95 } : metrics[measure];
    if (!found) return [];
    const [x = 0, y = 0] = point.edits.map(({ to }) => to);
    const { mean: value } = found;
    const inBand =
      measure === WIN_RATE && !!band && value >= (band.min ?? 0) && value <= (band.max ?? 1);
    return { x, y, value, interval: found.ci95 ?? [value, value], inBand, point };
  });
}

function curveOf(
  { study, axes: [axis] }: Sweep,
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
      isRate ? bandMark(study.band) : null,
      ruleX([axis?.dial.from], { stroke: PAINT.before, strokeDasharray: '5 4', clip: true }),
      areaY(data, { x: 'x', y1, y2, fill: PAINT.after, fillOpacity: 0.2 }),
      lineY(data, { x: 'x', y: 'value', stroke: PAINT.after, strokeWidth: 2 }),
      dot(data, { x: 'x', y: 'value', fill: PAINT.after, r: 4 }),
    ],
  };
}

function mapOf(
  { axes }: Sweep,
  data: Datum[],
  isRate: boolean,
  [across, up]: string[],
): PlotOptions {
  const domainOf = (axis: number): number[] => [
    ...new Set(gridOf(axes).map((edits) => edits[axis]?.to ?? 0)),
  ];
  const write = ({ value, inBand }: Datum): string =>
    `${inBand ? '✓' : ''}${isRate ? `${Math.round(100 * value)}%` : amount(value)}`;
  const place = { x: 'x', y: 'y' };
  return {
    marginLeft: 56,
    marginBottom: 40,
    padding: 0.04,
    x: { label: across, domain: domainOf(0), tickFormat: amount },
    y: { label: up, domain: domainOf(1).reverse(), tickFormat: amount },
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
export function SweepResult({ sweep }: { sweep: Sweep }): ReactElement {
  const t = useT();
  const word = useWord();
  const [measure, setMeasure] = useState(WIN_RATE);
  const { study, axes, points } = sweep;
  const isRate = measure === WIN_RATE;
  const format = isRate ? percent : amount;
  const data = dataOf(sweep, measure);
  const labels = axes.map(({ dial }) => `${t(ownerOf(study.game, dial).name)}: ${dial.path}`);
  const valuesOf = ({ edits }: Point): string => edits.map(({ to }) => to).join(', ');
  const isMap = axes.length > 1;
  const fitting = data.filter(({ inBand }) => inBand);
  return (
    <Panel title={isMap ? t({ en: 'Heat map', zh: '热力图' }) : t({ en: 'Curve', zh: '曲线' })}>
      <Select
        label={t({ en: 'Show', zh: '显示' })}
        className="block max-w-64"
        value={measure}
        options={[WIN_RATE, ...Object.keys(points[0]?.report.metrics ?? {})].map((name) => [
          name,
          word(name),
        ])}
        onChange={setMeasure}
      />
      <Chart
        label={data.map(({ point, value }) => `${valuesOf(point)}: ${format(value)}`).join('; ')}
        height={340}
        options={() => (isMap ? mapOf : curveOf)(sweep, data, isRate, labels)}
      />
      {isRate && study.band && (
        <div className="flex flex-wrap items-center gap-2 text-sm text-muted">
          {t(
            fitting.length > 0
              ? { en: 'Within the target of {band}:', zh: '落在目标 {band} 之内：' }
              : {
                  en: 'No point lies within the target of {band}.',
                  zh: '没有取值落在目标 {band} 之内。',
                },
            { band: range(study.band.min, study.band.max, percent) },
          )}
          {fitting.slice(0, MOST_OFFERED).map(({ point }) => (
            <button
              key={valuesOf(point)}
              type="button"
              className="button text-ink"
              onClick={() => makeEdits(point.edits)}
            >
              {t({ en: 'Use {values}', zh: '采用 {values}' }, { values: valuesOf(point) })}
            </button>
          ))}
        </div>
      )}
    </Panel>
  );
}
