import { ContentFault } from '@game/kernel';
import type { Piece } from '../bay/bay.ts';
import type { Footprint } from '../bay/footprint.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import { toTicks } from '../content/fields.ts';
import type { StatName } from '../content/terms.ts';
import type { Move } from '../run/actions.ts';
import type { BonusChoice, RunState } from '../run/state.ts';
import { holdAlso, statsNamedBy, statsOf } from '../run/stats.ts';
import { forecastOf, ROUNDING, sharesOf, type Forecast } from './appraisal.ts';
import { alike, bestPlace, improve, push, type Layout } from './arranging.ts';
import { Openings } from './openings.ts';
import { TrialBay } from './trial-bay.ts';
import { kindOf, TrialPiece } from './trial-piece.ts';

/**
 * What a bot keeps between its turns at one game. It shops for its trial bay, and moves the
 * real pieces only once, when it is done. Anyone else may act in between.
 */
export class Plan {
  trial: TrialBay;
  /** The pieces that the trial bay has no room for. */
  benched: TrialPiece[] = [];
  /** The layout to make before the wave, and the position that it was chosen in. */
  goal: { readonly layout: Layout; readonly position: string } | undefined = undefined;
  /** Those still to be made toward it. */
  moves: Move[] = [];
  /** The cooldown of the character's skill, if it has one. */
  readonly skillTicks: number | undefined;
  /** Whether its last action in a wave was to use it. */
  hasUsedSkill = false;
  private forecast: Forecast;
  private known: Openings | undefined = undefined;

  constructor(state: RunState) {
    const skill = state.character?.skill;
    this.skillTicks = skill && toTicks(skill.cooldown);
    this.forecast = forecastOf(state);
    this.trial = new TrialBay(state.bay.footprints, this.forecast, state.stats);
  }

  openings({ content }: RunState): Openings {
    const { known, trial } = this;
    const isKnown = known?.trial === trial && known.version === trial.version;
    return isKnown ? known : (this.known = new Openings(trial, content));
  }

  /** Brings the trial bay up to date: it loses the pieces that are gone, and gains the new ones. */
  follow(state: RunState): TrialBay {
    const { bay, content, stats } = state;
    // It shops for the lanes that it is arranged for, which stand for any later wave's as well as the next's do.
    if (this.forecast.wave !== state.wave || state.runtime)
      this.forecast = { ...forecastOf(state), shares: this.forecast.shares };
    if (this.trial.footprints !== bay.footprints) this.widen(state);
    const { trial } = this;
    trial.suppose(stats, this.forecast);
    const unplaced = new Map<number, Piece>();
    for (const piece of bay.slots) if (piece) unplaced.set(piece.uid, piece);
    for (const piece of trial.pieces) {
      if (alike(piece.kind, unplaced.get(piece.uid))) unplaced.delete(piece.uid);
      else {
        trial.move(piece);
        trial.keep();
      }
    }
    this.benched = [];
    const added = [...unplaced.values()].map(
      (piece) => new TrialPiece(kindOf(content, piece), piece.uid),
    );
    for (const piece of added.sort((a, b) => b.kind.size - a.kind.size)) this.place(piece);
    return trial;
  }

  /** Arranges the trial bay for the coming wave. */
  arrange(state: RunState): void {
    this.forecast = { ...this.forecast, shares: sharesOf(state) };
    this.trial.suppose(state.stats, this.forecast);
    improve(this.trial);
  }

  private widen({ bay: { footprints }, stats }: RunState): void {
    const { pieces } = this.trial;
    this.trial = new TrialBay(footprints, this.forecast, stats);
    for (const { kind, uid, at } of pieces) {
      const place = at && footprints.at(kind.weapon, at.slot, at.turn);
      if (place) this.trial.move(new TrialPiece(kind, uid), place);
    }
    this.trial.keep();
  }

  /** Where it helps most, or else in place of a weaker piece. */
  private place(piece: TrialPiece): void {
    const { trial } = this;
    const { weapon, size } = piece.kind;
    const now = trial.strength();
    const all = trial.footprints.all(weapon);
    const places = size > 1 ? all : all.filter(({ slot }) => !trial.cells[slot]);
    const free = bestPlace(trial, piece, places);
    if (free && push(trial, piece, free.at)) return trial.keep();
    let best: { at: Footprint; ousted: TrialPiece[] } | undefined;
    let most = now * ROUNDING;
    for (const at of all) {
      const ousted = [...new Set(at.cells.flatMap((cell) => trial.cells[cell] ?? []))];
      for (const other of ousted) trial.move(other);
      trial.move(piece, at);
      const strength = trial.weigh();
      if (strength > most) [best, most] = [{ at, ousted }, strength];
    }
    this.benched.push(...(best?.ousted ?? [piece]));
    if (!best) return;
    for (const other of best.ousted) trial.move(other);
    trial.move(piece, best.at);
    trial.keep();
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
