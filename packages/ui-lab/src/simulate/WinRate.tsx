import type { Difference } from '@game/sim';
import { useT, type Translate } from '@game/ui';
import { areaY, lineY, type PlotOptions } from '@observablehq/plot';
import { useCallback, type ReactElement } from 'react';
import type { Study } from '../bench/study.ts';
import { bandMark, Chart, PAINT, RATE_AXIS } from '../Chart.tsx';
import { percent, points, range } from '../figures.ts';
import { Panel } from '../Panel.tsx';
import { useWord } from '../words.ts';
import type { Moment, Reading, SideName } from './reading.ts';

export const DASHES: Readonly<Record<SideName, string | undefined>> = {
  before: '5 4',
  after: undefined,
};

export function verdictOf({ clear, difference }: Difference, t: Translate): string {
  if (!clear) return t({ en: 'no clear difference', zh: '无明显差异' });
  return (difference ?? 0) > 0 ? t({ en: 'higher', zh: '升高' }) : t({ en: 'lower', zh: '降低' });
}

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

/** The win rate, with its interval narrowing as runs come in. */
export function WinRate({ study, reading }: { study: Study; reading?: Reading }): ReactElement {
  const t = useT();
  const word = useWord();
  const { band, runs } = study;
  const change = reading?.changes?.winRate;
  const options = useCallback(
    (): PlotOptions => ({
      marginLeft: 44,
      marginBottom: 38,
      x: { domain: [0, runs], label: word('runs'), ticks: 5 },
      y: { ...RATE_AXIS, domain: [0, 1] },
      marks: [
        bandMark(band),
        reading?.sides.map(({ name }) => {
          const trail = reading.trail.filter(({ side }) => side === name);
          const [y1, y2] = [({ ci95 }: Moment) => ci95[0], ({ ci95 }: Moment) => ci95[1]];
          return [
            areaY(trail, { x: 'runs', y1, y2, fill: PAINT[name], fillOpacity: 0.2 }),
            lineY(trail, {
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
    [reading, band, runs, word],
  );
  return (
    <Panel title={word('winRate')}>
      <dl className="flex min-h-20 flex-wrap gap-x-8 gap-y-3">
        {reading?.sides.map(({ name, report }) => (
          <Figure
            key={name}
            name={change ? word(name) : t({ en: 'Won', zh: '获胜' })}
            value={percent(report.winRate)}
            note={range(...report.ci95, percent)}
            paint={PAINT[name]}
            dashed={name === 'before'}
          />
        ))}
        {change?.ci95 && (
          <Figure
            name={t({ en: 'Change, in points', zh: '变化（百分点）' })}
            value={points(change.difference ?? 0)}
            note={`${range(...change.ci95, points)}, ${verdictOf(change, t)}`}
          />
        )}
        {band && (
          <Figure
            name={t({ en: 'Target', zh: '目标' })}
            value={range(band.min, band.max, (rate) => `${Math.round(100 * rate)}%`)}
            note={t({ en: 'The green band', zh: '图中绿色区域' })}
            paint={PAINT.band}
          />
        )}
      </dl>
      <Chart
        label={t({
          en: 'The win rate and its 95% interval, as runs come in',
          zh: '随对局增加的胜率及其 95% 区间',
        })}
        height={240}
        options={options}
      />
      <p className="text-xs text-muted">
        {t({ en: 'Ranges and shading are 95% intervals.', zh: '范围与阴影均为 95% 区间。' })}{' '}
        {reading && t({ en: 'Digest', zh: '摘要' })}{' '}
        <code>{reading?.sides.at(-1)?.report.digest}</code>
      </p>
    </Panel>
  );
}
