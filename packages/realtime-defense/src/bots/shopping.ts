import type { Spot } from '../bay/bay.ts';
import type { WeaponClass } from '../content/terms.ts';
import type { DefenseAction } from '../run/actions.ts';
import { columnPrice, mayGain, priceOf, rerollPrice, sellPriceOf } from '../run/offers.ts';
import { isStocked, offerPrice } from '../run/offers.ts';
import { canReroll, canTake } from '../run/shop.ts';
import type { Offer, RunState } from '../run/state.ts';
import { ROUNDING } from './appraisal.ts';
import type { Merge, Openings } from './openings.ts';
import { strengthWithItem, type Plan } from './plan.ts';
import { kindOf, type TrialPiece } from './trial-piece.ts';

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

/** One decision in the shop. */
export class Shopper {
  private readonly openings: Openings;

  constructor(
    private readonly state: RunState,
    private readonly plan: Plan,
    private readonly only: WeaponClass | undefined,
  ) {
    this.openings = plan.openings(state);
  }

  /** Nothing once it is done. */
  next(): DefenseAction | undefined {
    const { state } = this;
    const { now, free, merge } = this.openings;
    const spare = this.spare();
    if (spare) return { type: 'sell', piece: spare.uid };
    if (merge && merge.strength > now * ROUNDING) return this.moveOf(merge);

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
    const deals = state.offers.map((offer, index) => offer && this.dealFor(offer, index));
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

  /** A piece to sell: one that has no room, or one of another class once its own can man every lane. */
  private spare(): TrialPiece | undefined {
    const { only, plan, state } = this;
    if (plan.benched.length > 0 || !only) return plan.benched[0];
    const { pieces } = plan.trial;
    const own = pieces.filter(({ kind: { weapon } }) => weapon.class === only && weapon.trajectory);
    return own.length >= state.bay.rows
      ? pieces.find(({ kind }) => kind.weapon.class !== only)
      : undefined;
  }

  private spotOf({ uid }: TrialPiece): Spot {
    return this.state.bay.spotOf(this.state.bay.find(uid));
  }

  private moveOf({ moved, kept }: Merge): DefenseAction {
    return { type: 'move', piece: moved.uid, to: this.spotOf(kept) };
  }

  private dealFor(offer: Offer, index: number): Deal | undefined {
    const { state, openings } = this;
    const buy = { type: 'buy', offer: index } as const;
    const price = offerPrice(state, offer);
    // A refund is not counted in full, so that it never trades pieces round in a circle.
    const valueOf = (strength: number, cost: number): number =>
      (strength / openings.now - 1) / (1 + Math.max(cost, price / 2));
    if (offer.item) {
      if (!mayGain(state, offer.item)) return undefined;
      const { items, trial } = openings;
      const strength = items.get(offer.item) ?? strengthWithItem(state, trial, offer.item);
      items.set(offer.item, strength);
      return { action: buy, cost: price, value: valueOf(strength, price) };
    }
    if ((this.only ?? offer.weapon.class) !== offer.weapon.class) return undefined;
    let best: Deal | undefined;
    for (const { strength, twin, sold = [], merge } of openings.of(kindOf(state.content, offer))) {
      let cost = price;
      for (const { kind } of sold) cost -= sellPriceOf(state, kind.weapon, kind.tier);
      const value = valueOf(strength, cost);
      if (best && value <= best.value) continue;
      const first: DefenseAction | undefined = sold[0]
        ? { type: 'sell', piece: sold[0].uid }
        : merge && this.moveOf(merge);
      best = { action: first ?? (twin ? { ...buy, to: this.spotOf(twin) } : buy), cost, value };
    }
    // The real bay is arranged last, so it may lack the room that the trial bay has.
    return best?.action !== buy || canTake(state, offer) ? best : undefined;
  }
}
