import { useRef, useState, type RefObject } from 'react';
import { useShownEvents } from '../game/context.ts';
import { animate } from './motion.ts';
import { burstOver } from './SparkLayer.tsx';
import type { Burst } from './sparks.ts';

/** How a fighter's figure answers an event. */
export interface Reaction {
  readonly motion?: keyof typeof MOTIONS;
  /** It floats over the figure for a moment. */
  readonly text?: string;
  readonly burst?: Burst['shape'];
  /** Of the text and the burst, as `#rrggbb`. White by default. */
  readonly color?: string;
}

interface FloatingText {
  readonly id: number;
  readonly text: string;
  readonly color: string;
}

const FLOAT_MS = 1100;

const shifts = (steps: number[], facing: number): string[] =>
  steps.map((step) => `${step * facing}%`);

const turns = (steps: number[], facing: number): string[] =>
  steps.map((step) => `${step * facing}deg`);

const MOTIONS = {
  // It leans back, strikes and recovers.
  lunge: (body: Element, facing: number): void => {
    const [translate, rotate] = [shifts([0, -8, 32, 0], facing), turns([0, -7, 10, 0], facing)];
    animate(body, { translate, rotate, offset: [0, 0.25, 0.5, 1] }, 420);
  },
  recoil: (body: Element, facing: number): void => {
    const translate = shifts([0, -10, 6, -4, 2, 0], facing);
    const rotate = turns([0, -8, 2, 0], facing);
    animate(body, { translate, rotate, filter: ['brightness(3)', 'none'] }, 320);
  },
  collapse: (body: Element, facing: number): void =>
    animate(
      body,
      {
        translate: ['0 0', `${-6 * facing}% -6%`, `${-18 * facing}% 24%`],
        rotate: turns([0, -10, -75], facing),
        filter: ['brightness(3)', 'brightness(1.5)', 'brightness(0.4) grayscale(1)'],
        opacity: [1, 1, 0],
      },
      700,
    ),
  swell: (body: Element): void => animate(body, { scale: ['1', '1.12', '1'] }, 380),
};

/** Moves `body` as events are shown, and gives the texts to float over it. `facing` is 1 for the right. */
export function useReactions<Event>(
  facing: 1 | -1,
  reactionsTo: (event: Event) => readonly Reaction[],
): { body: RefObject<HTMLSpanElement | null>; floating: readonly FloatingText[] } {
  const body = useRef<HTMLSpanElement>(null);
  const serial = useRef(0);
  const [floating, setFloating] = useState<readonly FloatingText[]>([]);
  useShownEvents((event) => {
    if (!body.current) return;
    for (const { motion, text, burst, color = '#ffffff' } of reactionsTo(event as Event)) {
      if (burst) burstOver(body.current, burst, parseInt(color.slice(1), 16));
      if (motion) MOTIONS[motion](body.current, facing);
      if (text === undefined) continue;
      const id = serial.current++;
      setFloating((all) => [...all, { id, text, color }]);
      setTimeout(() => setFloating((all) => all.filter((each) => each.id !== id)), FLOAT_MS);
    }
  });
  return { body, floating };
}
