import { percent, range, verdictAt, type SweepPoint } from '@game/lab';
import type { TargetSpec } from '@game/sim';
import { Button, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { makeEdits } from '../numbers/parameters.ts';
import type { Workbench } from '../setup/workbench.ts';

const MOST_SUGGESTED = 6;

export const valuesOf = ({ edits }: SweepPoint): string => edits.map(({ to }) => to).join(', ');

interface Props {
  readonly bench: Workbench;
  readonly points: readonly SweepPoint[];
  readonly band: TargetSpec;
}

/** The values of a sweep that meet the target, and those that more runs might show to. */
export function Suggestions({ bench, points, band }: Props): ReactElement {
  const t = useT();
  const fitting = points.filter((point) => verdictAt(point, band) === 'pass');
  const doubtful = points.filter((point) => verdictAt(point, band) === 'inconclusive');
  return (
    <div className="space-y-2 text-sm text-muted">
      <div className="flex flex-wrap items-center gap-2">
        {t(fitting.length > 0 ? m.suggestions.withinTarget : m.suggestions.noneWithinTarget, {
          band: range(band.min, band.max, percent),
        })}
        {fitting.slice(0, MOST_SUGGESTED).map((point) => (
          <Button
            key={valuesOf(point)}

            className="text-ink"
            onClick={() => makeEdits(bench, point.edits)}
          >
            {t(m.suggestions.use, { values: valuesOf(point) })}
          </Button>
        ))}
      </div>
      {fitting.length === 0 && doubtful.length > 0 && (
        <>
          <p>{t(m.suggestions.inconclusive)}</p>
          <ul className="flex flex-wrap gap-x-6 tabular-nums">
            {doubtful.map((point) => (
              <li key={valuesOf(point)}>
                <b className="text-ink">{valuesOf(point)}</b> (
                {range(...point.report.ci95, percent)})
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
