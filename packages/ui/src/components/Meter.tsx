import type { ReactElement } from 'react';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** Where the value is about to go. The part at stake is striped. */
  readonly soon?: number;
  /** Any CSS background. */
  readonly paint: string;
  readonly format?: (amount: number) => string;
  readonly className?: string;
}

/** A sliding bar with its numbers on it. */
export function Meter({
  label,
  value,
  max,
  soon = value,
  paint,
  format = String,
  className = '',
}: Props): ReactElement {
  const share = (amount: number): { width: string } => ({ width: `${(100 * amount) / max}%` });
  const layer = 'absolute inset-y-0 left-0 transition-[width]';
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      className={`relative h-[1.35em] overflow-hidden rounded-full bg-black/80 ring-1 ring-white/25 ${className}`}
    >
      <div
        className={`${layer} bg-[repeating-linear-gradient(135deg,#f6d58a_0_4px,#8a5a1e_4px_8px)] delay-200 duration-500`}
        style={share(value)}
      />
      <div
        className={`${layer} duration-200`}
        style={{ ...share(Math.min(value, soon)), background: paint }}
      />
      <div className="outlined relative text-center leading-[1.35em] font-bold tabular-nums">
        {format(value)}/{format(max)}
      </div>
    </div>
  );
}
