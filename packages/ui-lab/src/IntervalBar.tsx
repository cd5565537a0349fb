import type { ReactElement } from 'react';
import { PAINT } from './Chart.tsx';
import type { Interval } from './figures.ts';

interface Props {
  /** The values at its left and right edges. */
  readonly scale: Interval;
  readonly estimate: number | null;
  readonly interval: Interval | null;
  /** Where it should lie. Without one, a line marks 0. */
  readonly band?: { readonly min?: number; readonly max?: number };
  readonly paint: string;
  readonly label: string;
}

/** Wide enough for these values, with some room at each end. */
export function scaleAround(
  values: readonly (number | null | undefined)[],
  room: number,
): Interval {
  const known = values.filter((each): each is number => Number.isFinite(each));
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const margin = (most - least || 1) * room;
  return [least - margin, most + margin];
}

/** An estimate as a dot on its interval, in one row of a table. Hundreds of them are cheaper than one chart each. */
export function IntervalBar({
  scale,
  estimate,
  interval,
  band,
  paint,
  label,
}: Props): ReactElement {
  const [left, right] = scale;
  const share = (value: number): number =>
    Math.min(100, Math.max(0, (100 * (value - left)) / (right - left) || 0));
  const at = (value: number): string => `${share(value)}%`;
  const [from, to] = [band?.min ?? left, band?.max ?? right];
  return (
    <svg role="img" aria-label={label} className="block h-6 w-full overflow-visible">
      <title>{label}</title>
      {band ? (
        <rect
          x={at(from)}
          width={`${share(to) - share(from)}%`}
          height="100%"
          rx={3}
          fill={PAINT.band}
          fillOpacity={0.2}
        />
      ) : (
        <line x1={at(0)} x2={at(0)} y1="-50%" y2="150%" stroke={PAINT.grid} strokeOpacity={0.35} />
      )}
      {interval && (
        <line
          x1={at(interval[0])}
          x2={at(interval[1])}
          y1="50%"
          y2="50%"
          stroke={paint}
          strokeWidth={2.5}
        />
      )}
      {estimate !== null && <circle cx={at(estimate)} cy="50%" r={4} fill={paint} />}
    </svg>
  );
}
