import { Segmented, useT } from '@game/ui';
import { dot, ruleX, ruleY, text, type PlotOptions } from '@observablehq/plot';
import { useState, type ReactElement } from 'react';
import { Chart, TONE_PAINT } from '../Chart.tsx';
import { Panel } from '../Panel.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { raritiesOf, type RankRow } from './rows.ts';

type Against = 'rarity' | 'price';

/** The share of the room between two columns that one's pieces are spread over. */
const SPREAD = 0.7;

/** Pieces that share a column stand side by side, the weakest first, so that each interval shows. */
function placed(
  rows: readonly RankRow[],
  columnOf: (row: RankRow) => number,
): (RankRow & { x: number })[] {
  const columns = [...new Set(rows.map(columnOf))].sort((a, b) => a - b);
  const gap = Math.min(...columns.slice(1).map((column, at) => column - (columns[at] as number)));
  const width = SPREAD * (Number.isFinite(gap) ? gap : 1);
  return columns.flatMap((column) => {
    const peers = rows.filter((row) => columnOf(row) === column).reverse();
    return peers.map((row, at) => ({
      ...row,
      x: column + width * ((at + 0.5) / peers.length - 0.5),
    }));
  });
}

interface Props {
  readonly rows: readonly RankRow[];
  /** What the effects are on. */
  readonly measure: string;
  readonly format: (value: number) => string;
}

/** Each effect with its interval, against the piece's rarity or its price. */
export function RankChart({ rows, measure, format }: Props): ReactElement | undefined {
  const [t, labelFor] = [useT(), useLabel()];
  const [picked, setPicked] = useState<Against>();
  const offered = (['rarity', 'price'] as const).filter(
    (key) => new Set(rows.flatMap((row) => row[key] ?? [])).size > 1,
  );
  const against = offered.find((each) => each === picked) ?? offered[0];
  if (!against) return undefined;
  const rarities = raritiesOf(rows);
  const data = placed(
    rows.filter((row) => row.effect !== null && row[against] !== undefined),
    ({ rarity = '', price = 0 }) => (against === 'price' ? price : rarities.indexOf(rarity)),
  );
  const options = (width: number): PlotOptions => ({
    ...{ marginLeft: 48, marginBottom: 38, marginTop: 32 },
    x:
      against === 'price'
        ? { label: t(m.rankTab.price), ticks: 6, inset: 12 }
        : {
            ...{ label: null, domain: [-0.5, rarities.length - 0.5], ticks: [...rarities.keys()] },
            tickRotate: width < 90 * rarities.length ? -20 : 0,
            tickFormat: (at: number) => labelFor(rarities[at] ?? ''),
          },
    y: { grid: true, label: measure, ticks: 5, tickFormat: format },
    color: { type: 'identity' },
    marks: [
      ruleY([0], { strokeOpacity: 0.5 }),
      ruleX(data, {
        ...{ x: 'x', stroke: 'paint', strokeOpacity: 0.45 },
        y1: ({ ci95, effect }: RankRow) => ci95?.[0] ?? effect,
        y2: ({ ci95, effect }: RankRow) => ci95?.[1] ?? effect,
      }),
      dot(data, {
        ...{ x: 'x', y: 'effect', fill: 'paint', r: 3.5, tip: true },
        title: ({ title, effect }: RankRow) => `${title} ${format(effect ?? 0)}`,
      }),
      // Only the strongest, as more names would cover each other.
      text(
        data.filter(({ id, standing }) => standing && id === rows[0]?.id),
        {
          ...{ x: 'x', text: 'title', dx: 8, dy: -8, textAnchor: 'end' },
          y: ({ ci95, effect }: RankRow) => ci95?.[1] ?? effect,
        },
      ),
    ],
  });
  const title = t(m.rankTab.chart);
  return (
    <Panel title={title}>
      {offered.length > 1 && (
        <Segmented
          label={t(m.rankTab.against)}
          value={against}
          options={offered.map((each) => [
            each,
            t(each === 'price' ? m.rankTab.price : m.rankTab.rarity),
          ])}
          onChange={setPicked}
        />
      )}
      <Chart label={title} height={260} options={options} />
      <p className="text-xs text-muted">
        <span style={{ color: TONE_PAINT.bad }}>● {t(m.rankTab.strong)}</span>{' '}
        <span style={{ color: TONE_PAINT.unsure }}>● {t(m.rankTab.weak)}</span>{' '}
        {t(m.rankTab.chartNote)}
      </p>
    </Panel>
  );
}
