import type { Application } from 'pixi.js';
import { useEffect, useRef, type ReactElement } from 'react';
import { prefersStillness } from './motion.ts';
import { mountPixi } from './pixi-stage.ts';
import type { Burst, Sparks } from './sparks.ts';

/** By the shell that each is in, as a page may hold several games. */
const layers = new Map<Element | null, Sparks>();

/** Bursts over an element, if a `SparkLayer` is up. */
export function burstOver(element: Element, shape: Burst['shape'], color: number): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  layers.get(element.closest('.triptych'))?.burst({
    x: x + width / 2,
    y: y + height / 2,
    size: Math.max(width, height) * 0.75,
    shape,
    color,
  });
}

/** A see-through canvas over its parent. */
export function SparkLayer(): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current || prefersStillness()) return undefined;
    const shell = host.current.closest('.triptych');
    const dispose = mountPixi(
      host.current,
      { antialias: true },
      () => import('./sparks.ts'),
      (app: Application, { Sparks }) => layers.set(shell, new Sparks(app)),
    );
    return () => {
      layers.delete(shell);
      dispose();
    };
  }, []);
  return (
    <div
      ref={host}
      aria-hidden
      className="pointer-events-none absolute inset-0 z-10 overflow-hidden"
    />
  );
}
