import { ContentFault } from '@game/kernel';
import type { ItemDefinition } from '../content/definitions.ts';
import type { BonusChoice, RunState } from '../run/state.ts';
import { holdItems, statsOf } from '../run/stats.ts';
import { outlookOf } from './appraisal.ts';
import { improve, type Layout } from './arranging.ts';
import { Sketch, tokenOf, type Token } from './sketch.ts';

/** Stands for what a hook does, which numbers alone do not show. */
const HOOK_WORTH = 0.02;

/**
 * What a bot keeps between its turns at one game. It shops with the sketch in mind, and moves the
 * real pieces only once, when it is done. Anyone else may act in between.
 */
export class Plan {
  sketch: Sketch;
  /** The layout to make before the wave, and the position that it was chosen in. */
  goal: { readonly layout: Layout; readonly position: string } | undefined = undefined;
  private arrangedFor = 0;

  constructor(state: RunState) {
    this.sketch = new Sketch(state.bay, outlookOf(state), state.stats);
  }

  /** Brings the sketch up to date: it loses the pieces that are gone, and gains the new ones. */
  follow(state: RunState): Sketch {
    const { bay, content, stats } = state;
    const old = this.sketch.slots;
    if (this.sketch.columns !== bay.columns) {
      this.sketch = new Sketch(bay, outlookOf(state), stats);
      const open = bay.open();
      old.forEach((token, slot) => open.includes(slot) && this.sketch.put(slot, token));
    }
    const { sketch } = this;
    sketch.suppose(stats, outlookOf(state));
    sketch.slots.forEach((token, slot) => {
      const piece = token && bay.slots[bay.find(token.uid)];
      if (token && (piece?.weapon !== token.weapon || piece.tier !== token.tier))
        sketch.put(slot, undefined);
    });
    for (const piece of bay.slots) {
      if (piece && !sketch.slots.some((token) => token?.uid === piece.uid))
        this.place(tokenOf(piece, content.rules));
    }
    if (state.stage === 'shop' && this.arrangedFor !== state.wave) {
      this.arrangedFor = state.wave;
      improve(sketch, 1);
    }
    return sketch;
  }

  private place(token: Token): void {
    const { sketch } = this;
    let [best, most] = [sketch.bench.find((slot) => !sketch.slots[slot]), -Infinity];
    for (const cell of sketch.cells) {
      const strength = sketch.slots[cell] ? -Infinity : sketch.strengthWith(cell, token);
      if (strength > most) [best, most] = [cell, strength];
    }
    sketch.put(best as number, token);
  }
}

/** The strength after a change to a sample of the run, which is then taken back. */
function strengthAfter(state: RunState, sketch: Sketch, change: () => void): number {
  const { items, traits, gains, stats } = state;
  try {
    change();
    sketch.suppose(statsOf(state));
    return sketch.strength();
  } catch (error) {
    // Steering round broken content would hide it from the simulation that is there to find it.
    if (error instanceof ContentFault) return Infinity;
    throw error;
  } finally {
    Object.assign(state, { items, traits, gains, stats });
    sketch.suppose(stats);
  }
}

export function strengthWithItem(state: RunState, sketch: Sketch, item: ItemDefinition): number {
  const strength = strengthAfter(state, sketch, () => holdItems(state, [...state.items, item]));
  return item.hooks.length > 0 ? strength * (1 + HOOK_WORTH) : strength;
}

export function strengthWithBonus(state: RunState, sketch: Sketch, choice: BonusChoice): number {
  const { stat, amount } = choice.bonus;
  return strengthAfter(state, sketch, () => {
    state.gains = { ...state.gains, [stat]: (state.gains[stat] ?? 0) + amount * choice.quality };
  });
}
