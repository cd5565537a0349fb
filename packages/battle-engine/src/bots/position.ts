import { NO_DATA } from '@game/kernel/engine';
import type { CardCopy } from '../battle/deck.ts';
import { potionSlots } from '../battle/possessions.ts';
import type { BattleState } from '../battle/state.ts';
import type { Tier } from '../content/definitions.ts';
import { counterOf } from '../effects/counting-effects.ts';
import { sandboxOf, enemyHpOf, isJunk } from './sandbox.ts';
import { threats } from './card-heuristic.ts';
import { pass } from './rollout-policy.ts';
import { HORIZON, POINTS, type Profiles } from './profile.ts';
import { cardProfiles, statusWorths, type StatusWorth } from './status-worth.ts';
import { lastingPoints } from './lasting.ts';

const LIVING_ENEMY = 8;
/** In HP. */
const DEATH = 150;
/** Below this share of max HP, each point lost counts double. */
const LOW_HP = 0.3;
/** The HP that a potion must save to be drunk now. */
const POTION: Readonly<Record<Tier, number>> = { normal: 13, elite: 7, boss: 0.5 };
/** A card in hand is worth this many that are only drawn. One that is retained also grows. */
const HAND = 1.5;
const KEPT_CARD = 9;
const GOLD = 0.1;
/** From this turn on, HP counts for less and less, so that no fight is stalled for ever. */
const PATIENCE = 12;

/** That of the battle's strongest enemy. */
export function tierOf({ fighters }: BattleState): Tier {
  let tier: Tier = 'normal';
  for (const { definition } of fighters)
    if (definition && definition.tier !== 'normal' && tier !== 'boss') tier = definition.tier;
  return tier;
}

/** Values the positions that can follow from one decision. */
export class PositionEvaluator {
  readonly profiles: Profiles;
  readonly tier: Tier;
  private readonly statusWorth: StatusWorth;
  /** The damage that the deck does in a turn. */
  private readonly pace: number;
  private readonly hpPoints: number;
  private readonly potionPoints: number;

  /** `care` is the points for each of the player's HP. */
  constructor(root: BattleState, care: number) {
    const sandbox = sandboxOf(root);
    const { deck, resources, turn } = root;
    this.profiles = cardProfiles(sandbox);
    this.statusWorth = statusWorths(sandbox);
    this.tier = tierOf(root);
    let damage = 0;
    for (let uid = 0; uid < deck.cards.length; uid++) {
      const { definition } = deck.card(uid);
      if (!definition.unplayable) damage += this.profiles(definition).damage;
    }
    this.pace = 6 + (4 * Math.max(0, damage)) / Math.max(1, deck.cards.length);
    this.hpPoints = care * Math.min(1, (PATIENCE * PATIENCE) / (turn * turn));
    const isFull = resources.potions.length >= potionSlots(root);
    this.potionPoints = POTION[this.tier] * care * (isFull ? 0.5 : 1);
  }

  /** A position at the start of the player's turn, or at the end of the battle. */
  worth(state: BattleState): number {
    const { deck, energy, player, content } = state;
    const ready =
      (deck.hand.length - content.rules.draw) * POINTS.card * HAND +
      (energy - content.rules.energy) * POINTS.energy +
      player.block * this.hpPoints * 0.4;
    return this.worthAt(state, state.outcome === 'defeat' ? 0 : player.hp, ready);
  }

  /** The worth of ending the turn here, going by the enemies' intents alone. */
  glance(state: BattleState): number {
    if (state.outcome !== 'ongoing') return this.worth(state);
    const { player, deck } = state;
    let kept = 0;
    for (let i = 0; i < deck.hand.length; i++)
      if (deck.card(deck.hand[i] as number).definition.retain) kept++;
    const hp = player.hp - Math.max(0, threats(state).incoming - player.block);
    return this.worthAt(state, Math.max(0, hp), kept * KEPT_CARD);
  }

  /** The worth of ending the turn here. It uses the state up. */
  afterEnemies(state: BattleState): number {
    pass(state, this.profiles);
    return this.worth(state);
  }

  /** `ready` is the points for the cards, energy and Block that the next turn starts with. */
  private worthAt(state: BattleState, hp: number, ready: number): number {
    const { player, resources, outcome } = state;
    const enemyHp = enemyHpOf(state);
    const low = player.maxHp * LOW_HP;
    const kept =
      (hp - Math.max(0, low - hp) + player.maxHp) * this.hpPoints +
      resources.potions.length * this.potionPoints +
      resources.gold * GOLD * this.hpPoints;
    if (hp === 0) return kept - DEATH * this.hpPoints - 2 * enemyHp;
    if (outcome === 'victory') return kept + LIVING_ENEMY;
    const turns = Math.min(HORIZON, 0.5 + enemyHp / this.pace);
    let work = 0;
    for (let slot = 1; slot < state.fighters.length; slot++) {
      const enemy = state.fighter(slot);
      if (enemy.hp === 0) continue;
      const left = Math.max(
        enemy.hp * 0.15,
        enemy.hp + enemy.block * 0.7 - this.statusWorth(enemy, turns),
      );
      work += LIVING_ENEMY + left * (enemy.definition?.minion ? 0.6 : 1);
    }
    const means =
      this.statusWorth(player, turns) +
      ready +
      this.deckPoints(state, turns) +
      lastingPoints(state);
    // However strong the player is, a fight that is not over is worse than one that is.
    return kept - work + Math.min(means, work * 0.6 + means * 0.1, work);
  }

  /** For the junk, upgrades, discounts and counters that the deck has gained. */
  private deckPoints({ deck, content }: BattleState, turns: number): number {
    const { cards, hand, draw, discard, exhaust } = deck;
    const inPlay = hand.length + draw.length + discard.length;
    let points = 0;
    for (let uid = 0; uid < cards.length; uid++) {
      const { definition, origin, costChange, data } = cards[uid] as CardCopy;
      let change = isJunk(definition) ? -POINTS.card : costChange * -2;
      if (definition !== origin && definition.isUpgrade) change += 2;
      if (data !== NO_DATA) change += 1.5 * counterOf(data);
      if (change !== 0 && !exhaust.includes(uid)) points += change;
    }
    return points * Math.min(3, (turns * content.rules.draw) / Math.max(1, inPlay));
  }
}
