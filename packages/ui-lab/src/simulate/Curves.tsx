import { columnsOf } from '@game/lab';
import type { Report, Row } from '@game/sim';
import { useT } from '@game/ui';
import { areaY, lineY, ruleY, type PlotOptions } from '@observablehq/plot';
import { useState, type ReactElement } from 'react';
import { Chart, PAINT, RATE_AXIS } from '../Chart.tsx';
import { Select } from '../Select.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import type { Simulation } from './simulation.ts';
import { DASHES } from './WinRate.tsx';

/** How far runs get along a numbered table, and one of its columns. */
export function Curves({
  simulation,
  table,
}: {
  simulation: Simulation;
  table: string;
}): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const rows = simulation.sides.at(-1)?.report.tables[table] ?? [];
  const columns = columnsOf(rows).means;
  const [picked, setPicked] = useState<string>();
  const column = picked ?? columns[0] ?? '';

  const curve =
    (y: PlotOptions['y'], valueOf: (row: Row, report: Report) => number | undefined) =>
    (): PlotOptions => ({
      marginLeft: 48,
      marginBottom: 38,
      x: { label: labelFor(table), ticks: 6, tickFormat: 'd' },
      y,
      marks: [
        ruleY([0], { strokeOpacity: 0.3 }),
        simulation.sides.map(({ name, report }) => {
          const line = { x: ({ id }: Row) => Number(id), y: (row: Row) => valueOf(row, report) };
          const data = report.tables[table] ?? [];
          return [
            name === 'after'
              ? areaY(data, { ...line, fill: PAINT[name], fillOpacity: 0.12 })
              : null,
            lineY(data, {
              ...line,
              stroke: PAINT[name],
              strokeWidth: 2,
              strokeDasharray: DASHES[name],
              tip: name === 'after',
            }),
          ];
        }),
      ],
    });

  const reached = t(m.curves.reached);
  return (
    <div className="grid items-end gap-4 md:grid-cols-2">
      <div>
        <p className="text-sm text-muted">
          {reached} {t(m.curves.reachedNote)}
        </p>
        <Chart
          label={reached}
          height={220}
          options={curve({ ...RATE_AXIS, domain: [0, 1] }, (row, { runs }) => row.runs / runs)}
        />
      </div>
      <div>
        <Select
          label={t(m.curves.mean)}
          value={column}
          options={columns.map((each) => [each, labelFor(each)])}
          onChange={setPicked}
        />
        <Chart
          label={labelFor(column)}
          height={220}
          options={curve(
            { grid: true, label: null, ticks: 5, tickFormat: '~s' },
            (row) => row.means[column],
          )}
        />
      </div>
    </div>
  );
}
