import { plot, rect, type Markish, type PlotOptions } from '@observablehq/plot';
import { useEffect, useRef, useState, type ReactElement } from 'react';

/** These two stay apart for every kind of colour blindness. `before` is dashed as well. */
export const PAINT = { before: '#f2b866', after: '#6fe3d2', band: '#8ff0a4', grid: '#ffffff' };

export const TONE_PAINT = { good: '#8ff0a4', bad: '#ff9a8f', unsure: '#f3d77a' };

export const RATE_AXIS = { grid: true, label: null, tickFormat: '.0%', ticks: 5 } as const;

/** A target's band, across the whole of a chart whose upright scale runs from 0 to 1. */
export function bandMark(band: { min?: number; max?: number } | undefined): Markish {
  const edges = { y1: () => band?.min ?? 0, y2: () => band?.max ?? 1 };
  return (
    band &&
    rect([band], {
      ...edges,
      fill: PAINT.band,
      fillOpacity: 0.14,
      stroke: PAINT.band,
      strokeOpacity: 0.4,
      clip: true,
    })
  );
}

interface Props {
  /** What it shows, for those who cannot see it. Without one it is decoration. */
  readonly label?: string;
  readonly height: number;
  /** It is drawn again whenever this is a new function. */
  readonly options: (width: number) => PlotOptions;
}

/** An Observable Plot that fills its width. */
export function Chart({ label, height, options }: Props): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    observer.observe(host.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0) return undefined;
    const chart = plot({
      width,
      height,
      style: { fontSize: '12px', position: 'absolute' },
      ...options(width),
    });
    chart.setAttribute('aria-hidden', 'true');
    // Plot's own style sheet would need a looser content security policy.
    chart.querySelector('style')?.remove();
    host.current?.append(chart);
    return () => chart.remove();
  }, [width, height, options]);
  return (
    <div
      ref={host}
      role={label && 'img'}
      aria-label={label}
      className="relative [--plot-background:var(--color-night)]"
      style={{ height }}
    />
  );
}
