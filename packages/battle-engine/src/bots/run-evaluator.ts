// What a run is worth between battles, in HP.
import { potionSlots } from '../battle/possessions.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition } from '../content/definitions.ts';
import type { Offer, RunState } from '../run/progress.ts';
import { sandboxOf } from './sandbox.ts';
import { POINTS } from './profile.ts';
import { deckRating, relicRating } from './ratings.ts';
import { PRIZES } from './rooms.ts';
import { DEATH, Route } from './route.ts';
import { statusWorths } from './status-worth.ts';

/** The most fights that a card or relic is counted on to help in, and those that `PRIZES` are for. */
const MOST_FIGHTS = 13;
const PRIZE_FIGHTS = 6;
/** For what a relic does outside battle. */
const ANY_RELIC = 1;
const MAX_HP = 1.2;
const HP = 0.25;

/** Values the positions that can follow from one decision. */
export class RunEvaluator {
  private rated: number | undefined = undefined;
  /** How many fights are left, as far as they count. */
  readonly fights: number;
  private readonly goldWorth: number;

  constructor(
    private readonly root: RunState,
    private readonly memory: { route: Route | undefined },
  ) {
    const { progress, battle } = root;
    const acts = battle.content.acts.all;
    let rows = -progress.path.length;
    for (let i = acts.indexOf(progress.act); i < acts.length; i++) rows += acts[i]?.rows ?? 0;
    this.fights = Math.min(MOST_FIGHTS, 3 + rows * 0.55);
    this.goldWorth = PRIZES.gold * Math.min(1, rows / 20) * (progress.shop ? 0.55 : 0.8);
  }

  /** Made only for a decision that HP bears on. */
  get route(): Route {
    const { memory, root } = this;
    return memory.route?.serves(root) ? memory.route : (memory.route = new Route(root));
  }

  /** About what is gained by taking a card at a price. */
  bargain(card: CardDefinition, price: number): number {
    const { battle } = this.root;
    return (
      (deckRating(battle, card) - this.strength(battle)) * this.fights - price * this.goldWorth
    );
  }

  /** The deck and any change of relics, in HP saved in each hard fight. */
  strength(battle: BattleState): number {
    const isSameDeck = battle.deck.cards === this.root.battle.deck.cards;
    let strength = isSameDeck ? (this.rated ??= deckRating(battle)) : deckRating(battle);
    if (battle.player.traits.held === this.root.battle.player.traits.held) return strength;
    const { relics } = battle.player;
    const before = this.root.battle.player.relics;
    for (let i = 0; i < Math.max(relics.length, before.length); i++) {
      const [now, then] = [relics[i]?.trait, before[i]?.trait];
      if (now === then) continue;
      if (now) strength += relicRating(battle, now) + ANY_RELIC;
      if (then) strength -= relicRating(battle, then) + ANY_RELIC;
    }
    return strength;
  }

  /** With `countOffers`, what is still to be taken counts too. */
  worth(run: RunState, countOffers: boolean): number {
    const { battle, progress } = run;
    const { player, resources } = battle;
    if (battle.outcome === 'defeat') return -10 * DEATH;
    if (progress.won) return 10 * DEATH;
    // A new act may have healed the player, which is no merit of this decision.
    const hp = progress.act === this.root.progress.act ? player.hp : this.root.battle.player.hp;
    const before = this.root.battle.player.hp;
    let worth =
      (hp === before
        ? 0
        : this.route.ahead(this.root.progress, hp) - this.route.ahead(this.root.progress, before)) +
      hp * HP +
      player.maxHp * MAX_HP +
      resources.gold * this.goldWorth +
      resources.potions.length * PRIZES.potion +
      this.strength(battle) * this.fights +
      statusWorths(sandboxOf(battle))(player, 4) / POINTS.hp / 2;
    if (countOffers) for (const offer of progress.offers) worth += this.offerWorth(run, offer);
    return worth;
  }

  private offerWorth(run: RunState, offer: Offer): number {
    if (offer.taken) return 0;
    if (offer.price > 0) return 1;
    if (offer.kind === 'potion')
      return run.battle.resources.potions.length < potionSlots(run.battle) ? PRIZES.potion : 0;
    return ((offer.kind === 'relic' ? PRIZES.relic : PRIZES.card) * this.fights) / PRIZE_FIGHTS;
  }
}
