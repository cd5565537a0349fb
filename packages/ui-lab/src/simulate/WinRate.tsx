import { describeDifference, percent, points, range } from '@game/lab';
import type { TargetSpec } from '@game/sim';
import { useT } from '@game/ui';
import { areaY, lineY, type PlotOptions } from '@observablehq/plot';
import { useCallback, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { bandMark, Chart, PAINT, RATE_AXIS } from '../Chart.tsx';
import { Panel } from '../Panel.tsx';
import { useLabel } from '../labels.ts';
import type { HistoryPoint, Simulation, SideName } from './simulation.ts';

export const DASHES: Readonly<Record<SideName, string | undefined>> = {
  before: '5 4',
  after: undefined,
};

function Figure(props: {
  name: string;
  value: string;
  note: string;
  paint?: string;
  dashed?: boolean;
}): ReactElement {
  const { name, value, note, paint, dashed } = props;
  return (
    <div
      className={`border-l-4 pl-3 ${dashed ? 'border-dashed' : ''}`}
      style={{ borderColor: paint ?? '#fff4' }}
    >
      <dt className="text-sm text-muted">{name}</dt>
      <dd className="text-2xl font-bold tabular-nums wide:text-4xl" style={{ color: paint }}>
        {value}
      </dd>
      <dd className="text-sm text-muted tabular-nums">{note}</dd>
    </div>
  );
}

interface Props {
  readonly band: TargetSpec | undefined;
  readonly runs: number;
  readonly simulation: Simulation | undefined;
  /** A kept experiment has none. */
  readonly history: readonly HistoryPoint[] | undefined;
}

/** The win rate, with its interval narrowing as runs come in. */
export function WinRate({ band, runs, simulation, history: all }: Props): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const change = simulation?.changes?.winRate;
  const options = useCallback(
    (): PlotOptions => ({
      marginLeft: 44,
      marginBottom: 38,
      x: { domain: [0, runs], label: labelFor('runs'), ticks: 5 },
      y: { ...RATE_AXIS, domain: [0, 1] },
      marks: [
        bandMark(band),
        simulation?.sides.map(({ name }) => {
          const history = (all ?? []).filter(({ side }) => side === name);
          const [y1, y2] = [
            ({ ci95 }: HistoryPoint) => ci95[0],
            ({ ci95 }: HistoryPoint) => ci95[1],
          ];
          return [
            areaY(history, { x: 'runs', y1, y2, fill: PAINT[name], fillOpacity: 0.2 }),
            lineY(history, {
              x: 'runs',
              y: 'winRate',
              stroke: PAINT[name],
              strokeWidth: 2,
              strokeDasharray: DASHES[name],
            }),
          ];
        }),
      ],
    }),
    [simulation, all, band, runs, labelFor],
  );
  return (
    <Panel title={labelFor('winRate')}>
      <dl className="flex min-h-20 flex-wrap gap-x-8 gap-y-3">
        {simulation?.sides.map(({ name, report }) => (
          <Figure
            key={name}
            name={change ? labelFor(name) : t(m.winRate.won)}
            value={percent(report.winRate)}
            note={range(...report.ci95, percent)}
            paint={PAINT[name]}
            dashed={name === 'before'}
          />
        ))}
        {change?.ci95 && (
          <Figure
            name={t(m.winRate.changeInPoints)}
            value={points(change.difference ?? 0)}
            note={`${range(...change.ci95, points)}, ${t(describeDifference(change))}`}
          />
        )}
        {band && (
          <Figure
            name={t(m.common.target)}
            value={range(band.min, band.max, (rate) => `${Math.round(100 * rate)}%`)}
            note={all ? t(m.winRate.bandNote) : ''}
            paint={PAINT.band}
          />
        )}
      </dl>
      {all && <Chart label={t(m.winRate.chart)} height={240} options={options} />}
      <p className="text-xs text-muted">
        {t(m.winRate.intervalsNote)} {simulation && t(m.winRate.digest)}{' '}
        <code>{simulation?.sides.at(-1)?.report.digest}</code>
      </p>
    </Panel>
  );
}
