import type { DefenseEvent } from '@game/realtime-defense';
import { playSound, type Sound } from '@game/ui';
import { useRef } from 'react';
import { useWatcher } from './context.ts';

/** Each with the milliseconds that must pass before it sounds again, or a crowd would be one long roar. */
const SOUNDS: Readonly<Partial<Record<DefenseEvent['type'], readonly [Sound, number]>>> = {
  fired: ['tap', 130],
  killed: ['pop', 90],
  blast: ['thud', 300],
  lineHit: ['hit', 200],
  collected: ['coin', 70],
  phaseChanged: ['bane', 0],
  leveledUp: ['boon', 200],
  waveStarted: ['swish', 0],
  waveCleared: ['victory', 0],
  lineFell: ['defeat', 0],
  chestOpened: ['boon', 0],
  itemGained: ['coin', 0],
  bought: ['coin', 0],
  sold: ['coin', 0],
  columnBought: ['clang', 0],
  merged: ['boon', 0],
  moved: ['flick', 0],
  rerolled: ['swish', 0],
};

export function useSounds(): void {
  const heard = useRef(new Map<string, number>());
  useWatcher({
    events(events) {
      const now = performance.now();
      for (const { type } of events) {
        const [sound, gap = 0] = SOUNDS[type] ?? [];
        if (!sound || now - (heard.current.get(type) ?? -Infinity) <= gap) continue;
        heard.current.set(type, now);
        playSound(sound);
      }
    },
  });
}
