import type { Engine, Piece } from '@game/kernel';
import { Streams } from '@game/kernel/engine';
import type { Setup } from '../src/index.ts';
import { Coin } from './coin-game.ts';

export interface Charms {
  readonly side?: string;
  readonly add?: { readonly charms?: readonly string[] };
}

export const charm = (id: string, more?: Partial<Piece>): Piece => ({
  id,
  kind: 'charms',
  ...more,
});

/**
 * A coin whose odds come from the charms held. With `ownLuck`, each set flips another coin on the
 * same seed, as in a game where any change sends the run another way.
 */
export function charmed(
  odds: (held: readonly string[], options: Charms) => number,
  ownLuck = false,
): Setup<Coin, Charms> {
  const engine: Engine<Coin, Charms> = {
    game: 'charms',
    mode: 'flip',
    rulesVersion: 1,
    packs: [],
    start(seed, options) {
      const held = options.add?.charms ?? [];
      const crash = held.includes('cursed') ? 1 : 0;
      const chance = new Streams(ownLuck ? `${seed} ${held.join()}` : seed);
      return new Coin({ win: odds(held, options), crash }, chance);
    },
    restore() {
      throw new Error('A simulation restores no game.');
    },
  };
  return { engine, options: {}, bot: () => 'flip' };
}

/** Odds that are `base` and the sum of these effects. */
export const adding =
  (base: number, effects: Record<string, number>) => (held: readonly string[]) =>
    held.reduce((sum, id) => sum + (effects[id] ?? 0), base);

export const plainCharms = (count: number) =>
  Array.from({ length: count }, (_, at) => charm(`plain${at}`));
