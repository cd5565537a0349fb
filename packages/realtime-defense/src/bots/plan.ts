import { ContentFault } from '@game/kernel';
import type { Piece } from '../bay/bay.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import type { StatName } from '../content/terms.ts';
import type { Move } from '../run/actions.ts';
import type { BonusChoice, RunState } from '../run/state.ts';
import { holdAlso, statsNamedBy, statsOf } from '../run/stats.ts';
import { forecastOf, type Forecast } from './appraisal.ts';
import { alike, improve, type Layout } from './arranging.ts';
import { freeSlots, TrialBay, trialPieceOf, type TrialPiece } from './trial-bay.ts';

/**
 * What a bot keeps between its turns at one game. It shops for its trial bay, and moves the
 * real pieces only once, when it is done. Anyone else may act in between.
 */
export class Plan {
  trial: TrialBay;
  /** The layout to make before the wave, and the position that it was chosen in. */
  goal: { readonly layout: Layout; readonly position: string } | undefined = undefined;
  /** Those still to be made toward it. */
  moves: Move[] = [];
  private forecast: Forecast;
  private arrangedFor = 0;

  constructor(state: RunState) {
    this.forecast = forecastOf(state);
    this.trial = new TrialBay(state.bay, this.forecast, state.stats);
  }

  /** Brings the trial bay up to date: it loses the pieces that are gone, and gains the new ones. */
  follow(state: RunState): TrialBay {
    const { bay, content, stats } = state;
    if (this.forecast.wave !== state.wave || state.runtime) this.forecast = forecastOf(state);
    const old = this.trial.slots;
    const isRefilled =
      bay.hasLarge && String(freeSlots(bay)) !== String([...this.trial.cells, ...this.trial.bench]);
    if (this.trial.columns !== bay.columns || isRefilled) {
      this.trial = new TrialBay(bay, this.forecast, stats);
      const open = freeSlots(bay);
      old.forEach((candidate, slot) => open.includes(slot) && this.trial.put(slot, candidate));
    }
    const { trial } = this;
    trial.suppose(stats, this.forecast);
    const unplaced = new Map<number, Piece>();
    for (const piece of bay.slots) if (piece && !piece.weapon.shape) unplaced.set(piece.uid, piece);
    trial.slots.forEach((candidate, slot) => {
      if (!candidate) return;
      if (alike(candidate, unplaced.get(candidate.uid))) unplaced.delete(candidate.uid);
      else trial.put(slot, undefined);
    });
    for (const piece of unplaced.values()) this.place(trialPieceOf(piece, content.rules));
    if (state.stage === 'shop' && this.arrangedFor !== state.wave) {
      this.arrangedFor = state.wave;
      improve(trial, 1);
    }
    return trial;
  }

  private place(candidate: TrialPiece): void {
    const { trial } = this;
    let [best, most] = [trial.bench.find((slot) => !trial.slots[slot]), -Infinity];
    for (const cell of trial.cells) {
      const strength = trial.slots[cell] ? -Infinity : trial.strengthWith(cell, candidate);
      if (strength > most) [best, most] = [cell, strength];
    }
    trial.put(best as number, candidate);
  }
}

/** The strength after a change to a sample of the run, which is then taken back. */
function strengthAfter(
  state: RunState,
  trial: TrialBay,
  changed: readonly StatName[],
  change: () => void,
): number {
  const { items, traits, gains, stats } = state;
  try {
    change();
    return trial.strengthUnder(statsOf(state, changed));
  } catch (error) {
    // Steering round broken content would hide it from the simulation that is there to find it.
    if (error instanceof ContentFault) return Infinity;
    throw error;
  } finally {
    Object.assign(state, { items, traits, gains, stats });
  }
}

export function strengthWithItem(state: RunState, trial: TrialBay, item: ItemDefinition): number {
  const strength = strengthAfter(state, trial, statsNamedBy(item), () => holdAlso(state, item));
  const { read, guessed } = trial.forecast.rulesOf(item);
  // Only a first copy gets the guess, so that a rule that does little cannot draw much gold.
  return strength * (1 + read + (state.items.includes(item) ? 0 : guessed));
}

export function strengthWithBonus(state: RunState, trial: TrialBay, choice: BonusChoice): number {
  const { stat, amount } = choice.bonus;
  return strengthAfter(state, trial, [stat], () => {
    state.gains = { ...state.gains, [stat]: (state.gains[stat] ?? 0) + amount * choice.quality };
  });
}
