import type { DefenseEvent } from '@game/realtime-defense';
import { playSound, type Sound } from '@game/ui';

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

/** Returns a function that plays the sounds of events. */
export function soundPlayer(): (events: readonly DefenseEvent[]) => void {
  const heard = new Map<string, number>();
  return (events) => {
    const now = performance.now();
    for (const { type } of events) {
      const [sound, gap = 0] = SOUNDS[type] ?? [];
      if (!sound || now - (heard.get(type) ?? -Infinity) <= gap) continue;
      heard.set(type, now);
      playSound(sound);
    }
  };
}
