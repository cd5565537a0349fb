// Which card to play next, by what each usually does and the modifiers of the moment.
import { cap, NO_DATA, NONE } from '@game/kernel/engine';
import { PLAYER, type Combatant } from '../battle/combatant.ts';
import type { CardCopy } from '../battle/deck.ts';
import { threatOf } from '../battle/forecast.ts';
import { attackDamage, blockAmount, costOf } from '../battle/numbers.ts';
import type { BattleState } from '../battle/state.ts';
import { counterOf } from '../effects/counting-effects.ts';
import { enemyHpOf } from './sandbox.ts';
import { HORIZON, POINTS, type Profile, type Profiles } from './profile.ts';
import { canPlay } from '../battle/playing.ts';

/** Stops a free card from looking endlessly better than one that costs energy. */
const LEAST_COST = 0.4;
const USUAL_DAMAGE = 18;
/** Modifiers are tried on a hit and a block of this size. */
const USUAL_SIZE = 8;
const LAST_KILL = 99;
/** The points for each point of damage blocked, and for a card that stays in hand. */
const BLOCK = 4.5;
const KEPT = 6;
/** Statuses do more in a real deck, which was drafted for them, than in sparring. */
const LASTING = 1.1;
/** A card that draws less than this throws the hand away. */
const EMPTIES_HAND = -1.5;

/** The damage to come, the enemy that does most of it for its HP, and that enemy's part. */
export interface Threats {
  incoming: number;
  slot: number;
  threat: number;
}

export function threats(state: BattleState): Threats {
  const found = { incoming: 0, slot: PLAYER, threat: 0 };
  let most = 0;
  for (let slot = 1; slot < state.fighters.length; slot++) {
    const enemy = state.fighter(slot);
    if (enemy.hp === 0) continue;
    const threat = threatOf(state, enemy);
    const urgency = (threat + 12) / (enemy.hp + enemy.block);
    found.incoming += threat;
    if (urgency <= most) continue;
    most = urgency;
    found.slot = slot;
    found.threat = threat;
  }
  return found;
}

/** Its numbers are whole, which V8 stores without a box. */
export interface Choice {
  readonly card: CardCopy;
  readonly cost: number;
  readonly damage: number;
  readonly block: number;
  /** The points for what it draws, if there is energy left to play that. */
  readonly draws: number;
  /** For all else that it does. */
  readonly points: number;
  /** Of the cards that will be played, the one with the highest goes first. */
  readonly haste: number;
}

const whole = (value: number): number => cap(Math.round(value));

/** What is given up by playing a card that could be kept. One that is played once should ripen first. */
function patienceWith({ growth }: Profile, exhaust: boolean): number {
  return KEPT + Math.max(0, growth.damage + growth.block + growth.other) * (exhaust ? 4 : 2);
}

/** Draws and energy, then statuses, then Block, then attacks, and last what uses up the energy or the hand. */
function hasteOf({ draws, other, hits }: Profile, lasting: number, costsX: boolean): number {
  const order = (draws > 0.5 || other > 2 ? 4 : 0) + (lasting > 1 ? 2 : 0) + (hits > 0 ? 0 : 1);
  return costsX || draws < EMPTIES_HAND ? order - 9 : order;
}

function optionsOf(state: BattleState, profiles: Profiles, target: Combatant): Choice[] {
  const { deck, player, energy, enemiesAlive } = state;
  const turns = Math.min(HORIZON, Math.ceil(enemyHpOf(state) / USUAL_DAMAGE));
  const options: Choice[] = [];
  let perHit: number | undefined;
  let perBlock: number | undefined;
  for (let i = 0; i < deck.hand.length; i++) {
    const card = deck.card(deck.hand[i] as number);
    const { unplayable, costsX, retain, exhaust } = card.definition;
    const cost = (state.runtime ? !canPlay(state, card) : unplayable)
      ? Infinity
      : costOf(state, card);
    if (cost > energy) continue;
    const profile = profiles(card.definition);
    const { hits, draws, growth, other } = profile;
    const counter = card.data === NO_DATA ? 0 : counterOf(card.data);
    const share = costsX ? cost / profile.energy : 1;
    const lasting = (profile.lasting[turns] as number) * LASTING;
    let damage = profile.damage + counter * growth.damage;
    let block = profile.block + counter * growth.block;
    if (hits > 0)
      damage +=
        hits * (perHit ??= attackDamage(state, USUAL_SIZE, player, target, NONE) - USUAL_SIZE);
    if (block > 0) block += perBlock ??= blockAmount(state, USUAL_SIZE, player, NONE) - USUAL_SIZE;
    const splash = profile.splash * (enemiesAlive - 1);
    const patience = retain && turns > 1 ? patienceWith(profile, exhaust) : 0;
    options.push({
      card,
      cost,
      damage: whole(damage * share),
      block: whole(block * share),
      draws: draws > EMPTIES_HAND ? whole(draws * POINTS.card) : 0,
      points: whole((splash + other + lasting + counter * growth.other) * share - patience),
      haste: hasteOf(profile, lasting, costsX),
    });
  }
  return options;
}

/** Spends the energy on what gives most for it, and lists those cards in the order to play them. */
export function bestCards(state: BattleState, profiles: Profiles, seen: Threats): Choice[] {
  const { player, enemiesAlive } = state;
  const target = state.fighter(seen.slot);
  const options = optionsOf(state, profiles, target);
  let { energy } = state;
  let open = Math.max(0, seen.incoming - player.block);
  let life = target.hp + target.block;
  // Those that are chosen move to the front.
  let count = 0;
  while (count < options.length) {
    let best = NONE;
    let bestRate = 0;
    for (let i = count; i < options.length; i++) {
      const { cost, damage, block, draws, points: rest } = options[i] as Choice;
      if (cost > energy) continue;
      let points = damage + rest + Math.min(block, open) * BLOCK * (open >= player.hp ? 3 : 1);
      if (damage >= life)
        points += enemiesAlive === 1 ? LAST_KILL : 5 + Math.min(open, seen.threat) * POINTS.hp;
      if (energy > cost) points += draws;
      // With energy to spare, a card that seems to do nothing may still set something off.
      const rate = (points + 0.1) / Math.max(LEAST_COST, cost);
      if (rate <= bestRate) continue;
      best = i;
      bestRate = rate;
    }
    if (best === NONE) break;
    const chosen = options[best] as Choice;
    options[best] = options[count] as Choice;
    let place = count++;
    for (; place > 0 && (options[place - 1] as Choice).haste < chosen.haste; place--)
      options[place] = options[place - 1] as Choice;
    options[place] = chosen;
    // After a kill all is weighed anew.
    if (chosen.damage >= life) break;
    energy -= chosen.cost;
    open = Math.max(0, open - chosen.block);
    life -= chosen.damage;
  }
  while (options.length > count) options.pop();
  return options;
}
