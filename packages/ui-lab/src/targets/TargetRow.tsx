import { describeFinding, range, type Tone } from '@game/lab';
import type { Finding, WrittenTarget } from '@game/sim';
import { useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { TONE_PAINT } from '../Chart.tsx';
import { IntervalBar, scaleAround } from '../IntervalBar.tsx';
import { formatOf } from '../figures.ts';
import { useHasLabel, useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';

const MARKS: Readonly<Record<Tone, string>> = { good: '✓', bad: '✗', unsure: '?' };

interface Props {
  readonly target: WrittenTarget;
  readonly title: string;
  readonly finding?: Finding;
  /** What the tuner started from. */
  readonly before?: Finding;
  /** Said beside the band, such as that it is the designer's own. */
  readonly note?: string;
  readonly leading?: ReactNode;
  readonly trailing?: ReactNode;
}

/** A target with its band, and what was found. On a phone the finding goes under the name. */
export function TargetRow({
  target,
  title,
  finding,
  before,
  note,
  leading,
  trailing,
}: Props): ReactElement {
  const [t, labelFor, hasLabel] = [useT(), useLabel(), useHasLabel()];
  const { metric, versus, adding, piece, min, max } = target;
  const isChange = !!(versus ?? adding ?? piece);
  const format = formatOf(metric !== undefined ? undefined : isChange ? 'points' : 'percent');
  const played = finding?.runs ? finding : undefined;
  const { word, tone = 'unsure' } = played ? describeFinding(played) : {};
  const { estimate = null, interval = null, runs = 0, needed } = played ?? {};
  const band = t(isChange ? m.targetsTab.bandOfChange : m.targetsTab.band, {
    measure: hasLabel(metric ?? 'winRate') ? labelFor(metric ?? 'winRate') : t(m.targetsTab.mean),
    band: range(min, max, format),
  });
  return (
    <div className="flex items-center gap-2 border-b border-white/10 py-1 text-sm tabular-nums">
      {leading}
      <div className="grid min-w-0 flex-1 items-center gap-x-4 md:grid-cols-2">
        <div className="wrap-anywhere">
          {title}
          <small className="block text-muted">
            {band} {note && <b className="text-accent">{note}</b>}
          </small>
          {played?.firstFault && <small className="block text-bad">{played.firstFault}</small>}
        </div>
        {word && (
          <div className="finding grid grid-cols-[3fr_2fr] items-center gap-3">
            <div>
              <span
                style={{ color: TONE_PAINT[tone] }}
              >{`${MARKS[tone]} ${t(word).toLowerCase()}`}</span>{' '}
              <span className="whitespace-nowrap">
                {typeof before?.estimate === 'number' && `${format(before.estimate)} → `}
                <b>{estimate !== null && format(estimate)}</b>
              </span>
              <small className="block text-muted">
                {needed ? t(m.targetsTab.needed, { runs, needed }) : t(m.common.runCount, { runs })}
              </small>
            </div>
            <IntervalBar
              scale={scaleAround([min, max, estimate, ...(interval ?? [])], 1 / 4)}
              {...{ estimate, interval, band: target, paint: TONE_PAINT[tone] }}
              label={t(m.common.interval, { range: interval ? range(...interval, format) : '?' })}
            />
          </div>
        )}
      </div>
      {trailing}
    </div>
  );
}
