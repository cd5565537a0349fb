import { canMerge } from '../bay/bay.ts';
import type { WeaponClass } from '../content/terms.ts';
import type { DefenseAction } from '../run/actions.ts';
import { columnPrice, mayGain, priceOf, rerollPrice, sellPriceOf } from '../run/offers.ts';
import { isStocked, offerPrice } from '../run/offers.ts';
import { canReroll } from '../run/shop.ts';
import type { Offer, RunState } from '../run/state.ts';
import { ROUNDING } from './appraisal.ts';
import { strengthWithItem } from './plan.ts';
import { trialPieceOf, type Ammo, type TrialBay, type TrialPiece } from './trial-bay.ts';

// A deal of 1 adds as much strength for its price as all that the bot has did for its own.
/** What it asks of a deal while it could reroll instead, and when it could not. */
const GOOD = 1.3;
const FAIR = 0.8;
/** A deal that it cannot pay for yet is locked if it is this good. */
const BARGAIN = 1.5;
/** With a full bay, it saves for a column that costs at most this share of all that it has. */
const COLUMN_SHARE = 0.08;
/** In one shop, where a pack may have made them free. */
const MOST_REROLLS = 20;

/** A way to take an offer: its first step, and the share of strength that it adds for each gold piece. */
interface Deal {
  readonly action: DefenseAction;
  readonly cost: number;
  readonly value: number;
}

interface Merge {
  readonly action: DefenseAction;
  readonly from: number;
  readonly to: number;
  readonly candidate: TrialPiece;
  readonly strength: number;
}

/** One decision in the shop. */
export class Shopper {
  private readonly now: number;
  private readonly free: readonly number[];

  constructor(
    private readonly state: RunState,
    private readonly trial: TrialBay,
    private readonly only: WeaponClass | undefined,
  ) {
    this.now = trial.strength();
    this.free = trial.cells.filter((cell) => !trial.slots[cell]);
  }

  /** Nothing once it is done. */
  next(): DefenseAction | undefined {
    const { state, free } = this;
    const spare = this.spare();
    if (spare) return { type: 'sell', piece: spare.uid };
    const merge = this.bestMerge();
    if (merge && merge.strength > this.now * ROUNDING) return merge.action;

    const wealth = this.wealth();
    const wavesLeft = state.content.waves.all.length - state.wave;
    const column =
      (free.length === 0 && wavesLeft > 1 ? columnPrice(state) : undefined) ?? Infinity;
    const widening = column <= wealth * COLUMN_SHARE;
    if (widening && column <= state.gold) return { type: 'buyColumn' };

    const reroll = rerollPrice(state);
    const canLook = state.gold >= reroll + this.usualPrice();
    // Early on it cannot afford to be choosy, and gold that is left after the last shop buys nothing.
    const choosy = wavesLeft === 0 && !canLook ? 1e-6 : Math.min(1, 0.3 + state.wave / 12);
    const bar = ((canLook && !widening ? GOOD : FAIR) * choosy) / wealth;
    const deals = state.offers.map((offer, index) => offer && this.dealFor(offer, index, merge));
    let best: Deal | undefined;
    for (const deal of deals)
      if (deal && deal.cost <= state.gold && deal.value > (best?.value ?? bar)) best = deal;
    if (best) return best.action;

    const wanted = deals.map((deal) => deal !== undefined && deal.value > BARGAIN / wealth);
    const offer = state.offers.findIndex((each, index) => each && each.locked !== wanted[index]);
    if (offer >= 0) return { type: 'lock', offer };
    // An emptied shop is restocked for nothing, but one with nothing to sell would be so for ever.
    const stocked =
      (reroll > 0 || this.hasStock()) && !(state.runtime && state.rerolls >= MOST_REROLLS);
    return (canLook || reroll === 0) && stocked && !widening && canReroll(state)
      ? { type: 'reroll' }
      : undefined;
  }

  private hasStock(): boolean {
    return this.state.content.weapons.all.some((weapon) => isStocked(this.state, weapon));
  }

  /** What all that it has would cost now. */
  private wealth(): number {
    const { state } = this;
    let wealth = 1 + state.gold;
    for (const piece of state.bay.slots)
      if (piece) wealth += priceOf(state, piece.weapon, piece.tier);
    for (const item of state.items) wealth += priceOf(state, item);
    return wealth;
  }

  private usualPrice(): number {
    const prices = this.state.offers.flatMap((offer) => offer?.price ?? []);
    return prices.reduce((sum, price) => sum + price, 0) / Math.max(1, prices.length);
  }

  /** A piece to sell: one that sits on the bench, or one of another class once its own can man every lane. */
  private spare(): TrialPiece | undefined {
    const { only, trial, state } = this;
    const benched = trial.bench.find((slot) => trial.slots[slot]);
    if (benched !== undefined && this.free.length === 0) return trial.slots[benched];
    if (!only) return undefined;
    const own = trial.slots.filter((each) => each?.weapon.class === only && each.weapon.trajectory);
    return own.length >= state.bay.rows
      ? trial.slots.find((each) => each && each.weapon.class !== only)
      : undefined;
  }

  private raised({ weapon, tier }: Omit<Ammo, 'uid'>): TrialPiece {
    return trialPieceOf({ uid: -1, weapon, tier: tier + 1 }, this.state.content.rules);
  }

  /** The merge of two of its pieces that leaves it strongest. */
  private bestMerge(): Merge | undefined {
    const { trial, state } = this;
    let best: Merge | undefined;
    for (const from of trial.cells) {
      const moved = trial.slots[from];
      if (!moved) continue;
      let candidate: TrialPiece | undefined;
      for (const to of trial.cells) {
        const kept = trial.slots[to];
        if (kept?.weapon !== moved.weapon || !canMerge(moved, kept)) continue;
        candidate ??= this.raised(kept);
        const strength = trial.strengthWith(to, candidate, from, undefined);
        if (best && strength <= best.strength) continue;
        const spot = state.bay.spotOf(state.bay.find(kept.uid));
        best = {
          from,
          to,
          candidate,
          strength,
          action: { type: 'move', piece: moved.uid, to: spot },
        };
      }
    }
    return best;
  }

  private dealFor(offer: Offer, index: number, merge: Merge | undefined): Deal | undefined {
    const { state, trial, free } = this;
    const buy = { type: 'buy', offer: index } as const;
    let best: Deal | undefined;
    const price = offerPrice(state, offer);
    const consider = (strength: number, action: DefenseAction, refund = 0): void => {
      const cost = price - refund;
      // A refund is not counted in full, so that it never trades pieces round in a circle.
      const value = (strength / this.now - 1) / (1 + Math.max(cost, price / 2));
      if (!best || value > best.value) best = { action, cost, value };
    };
    if (offer.item) {
      if (mayGain(state, offer.item)) consider(strengthWithItem(state, trial, offer.item), buy);
      return best;
    }
    if ((this.only ?? offer.weapon.class) !== offer.weapon.class) return undefined;

    const candidate = trialPieceOf(
      { uid: -1, weapon: offer.weapon, tier: offer.tier },
      state.content.rules,
    );
    if (offer.weapon.shape) {
      const cell = trial.cells.find((each) => state.bay.fits(offer.weapon, each));
      if (cell !== undefined && free.length > 0)
        consider(trial.strengthWith(free[0] as number, candidate), {
          ...buy,
          to: state.bay.spotOf(cell),
        });
      return best;
    }
    for (const cell of trial.cells) {
      const there = trial.slots[cell];
      if (!there) consider(trial.strengthWith(cell, candidate), buy);
      else if (canMerge(offer, there)) {
        const to = state.bay.spotOf(state.bay.find(there.uid));
        consider(trial.strengthWith(cell, this.raised(there)), { ...buy, to });
      } else if (free.length === 0) {
        const refund = sellPriceOf(state, there.weapon, there.tier);
        consider(trial.strengthWith(cell, candidate), { type: 'sell', piece: there.uid }, refund);
      }
    }
    if (merge && free.length === 0)
      consider(trial.strengthWith(merge.from, candidate, merge.to, merge.candidate), merge.action);
    return best;
  }
}
