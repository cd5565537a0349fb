import { describeFinding, percent, points, range, type Tone } from '@game/lab';
import type { Finding, WrittenTarget } from '@game/sim';
import { useT } from '@game/ui';
import { dot, rect, ruleY, type PlotOptions } from '@observablehq/plot';
import { memo, type ReactElement } from 'react';
import { Chart, PAINT } from '../Chart.tsx';
import { amount } from '../figures.ts';

const TONES: Readonly<Record<Tone, readonly [mark: string, paint: string]>> = {
  good: ['✓', '#8ff0a4'],
  bad: ['✗', '#ff9a8f'],
  unsure: ['?', '#f3d77a'],
};

/** Each row has a scale of its own, wide enough for the band and the interval. */
function chartOf({ min, max, estimate, interval }: Finding, paint: string): PlotOptions {
  const marks = [min, max, estimate, ...(interval ?? [])].filter(
    (each) => typeof each === 'number',
  );
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  const margin = (most - least || 1) / 4;
  const [left, right] = [least - margin, most + margin];
  return {
    margin: 0,
    x: { domain: [left, right], axis: null },
    y: { domain: [-1, 1], axis: null },
    marks: [
      rect([0], { x1: min ?? left, x2: max ?? right, fill: PAINT.band, fillOpacity: 0.2, rx: 3 }),
      interval && ruleY([0], { x1: interval[0], x2: interval[1], stroke: paint, strokeWidth: 3 }),
      dot([0], { x: () => estimate, y: () => 0, r: 4, fill: paint }),
    ],
  };
}

interface Props {
  readonly target: WrittenTarget;
  readonly title: string;
  readonly finding?: Finding;
}

function Row({ target, title, finding }: Props): ReactElement {
  const t = useT();
  const format = target.metric !== undefined ? amount : target.versus ? points : percent;
  const played = finding?.runs ? finding : undefined;
  const status = played && describeFinding(played);
  const [mark, paint] = TONES[status?.tone ?? 'unsure'];
  return (
    <tr>
      <th scope="row">
        {title}
        {played?.firstFault && <small className="block text-bad">{played.firstFault}</small>}
      </th>
      <td style={{ color: paint }}>{status && `${mark} ${t(status.word).toLowerCase()}`}</td>
      <td className="font-bold!">
        {typeof played?.estimate === 'number' && format(played.estimate)}
      </td>
      <td className="text-muted">{range(target.min, target.max, format)}</td>
      <td
        className="w-64 min-w-40"
        title={played?.interval ? range(...played.interval, format) : undefined}
      >
        {played && (
          <Chart
            label={played.interval ? range(...played.interval, format) : undefined}
            height={20}
            options={() => chartOf(played, paint)}
          />
        )}
      </td>
      <td className="text-muted">{played?.runs}</td>
    </tr>
  );
}

/** A finding keeps its identity until its next look, so hundreds of rows stay cheap. */
export const TargetRow = memo(Row);
