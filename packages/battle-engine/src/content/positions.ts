// What effects have to work with in each place where a pack can write them.
import type { Hook, Modifier } from '@game/kernel/engine';
import { TRIGGERS } from '../battle/triggers.ts';
import type { Pile } from './definitions.ts';
import type { StatName } from './terms.ts';

export type Side = 'player' | 'enemy';

export interface Position {
  /** Who the effects run for. */
  readonly side: Side;
  /** `battle` wherever one may be under way, and `won` once its last enemy has gone. */
  readonly time: 'battle' | 'won' | 'between';
  /** Whether there is a current card, and the pile that it should lie in. */
  readonly card?: true | Pile;
  readonly opponent?: 'living' | 'dead';
  /** Whether the trigger has a size. */
  readonly amount?: true;
  /** Whether the player has no card left to play before energy is refilled. */
  readonly turnOver?: true;
  /** Whether the enemy has begun its move. */
  readonly moved?: true;
  /** The span in which it is reached only once. */
  readonly once?: 'turn' | 'battle' | 'run';
  /** Whether there is a copy of a card, or something held, to keep a count on. */
  readonly counts?: true;
  /** Whether it is held or timed in a way that no check can follow. */
  readonly loose?: true;
}

type Facts = Partial<Omit<Position, 'side'>>;
type BySide = Partial<Record<Side, Facts>>;

const both = (facts: Facts): BySide => ({ player: facts, enemy: facts });
const EXCHANGE: Facts = { card: true, opponent: 'living', amount: true };
const ENEMYS_OWN: Facts = { amount: true, turnOver: true, moved: true };

/** A trigger reaches only the sides that it lists. */
const HOOKS: Readonly<Record<keyof typeof TRIGGERS, BySide>> = {
  battleStart: both({ once: 'battle' }),
  battleEnd: { player: { time: 'won', once: 'battle' } },
  turnStart: { player: { once: 'turn' }, enemy: { once: 'turn', turnOver: true } },
  turnEnd: both({ once: 'turn', turnOver: true, moved: true }),
  handDrawn: { player: { once: 'turn' } },
  cardPlayed: { player: { card: true, opponent: 'living' } },
  cardDrawn: { player: { card: 'hand' } },
  cardDiscarded: { player: { card: 'discard' } },
  cardExhausted: { player: { card: 'exhaust' } },
  cardGained: { player: { card: true } },
  shuffled: { player: {} },
  damageDealt: { player: EXCHANGE, enemy: ENEMYS_OWN },
  debuffGiven: { player: EXCHANGE, enemy: ENEMYS_OWN },
  damageTaken: both(EXCHANGE),
  blockGained: both(EXCHANGE),
  hpLost: both(EXCHANGE),
  enemyKilled: { player: { card: true, opponent: 'dead' } },
  allyDied: { enemy: {} },
  potionUsed: { player: { opponent: 'living' } },
  goldGained: { player: { amount: true } },
  roomEntered: { player: { time: 'between' } },
  runStart: { player: { time: 'between', once: 'run' } },
  roundEnd: both({ once: 'turn', turnOver: true }),
  damaged: both(EXCHANGE),
  blockBroken: both(EXCHANGE),
  healed: both(EXCHANGE),
  died: { enemy: EXCHANGE },
  statusGained: both(EXCHANGE),
  statusLost: both(EXCHANGE),
  statusEnded: both(EXCHANGE),
  debuffTaken: both(EXCHANGE),
  moveMade: { enemy: { turnOver: true } },
  summoned: { enemy: {} },
  energyGained: { player: { amount: true } },
  cardMade: { player: { card: true } },
  cardRetained: { player: { card: 'hand', turnOver: true } },
  cardRemoved: { player: { card: true } },
  cardUpgraded: { player: { card: true } },
  handEmptied: { player: {} },
  tokenAdded: { player: {} },
  tokenFired: { player: {} },
  relicGained: { player: {} },
  goldLost: { player: { amount: true } },
  offerTaken: { player: { time: 'between', amount: true } },
};

const OF_A_HIT = both({ card: true, opponent: 'living' });
const PLAYERS: BySide = { player: {} };
const OF_A_CARD: BySide = { player: { card: true } };

/** A stat belongs only to the sides that it lists. */
const MODIFIERS: Readonly<Record<StatName, BySide>> = {
  damageDealt: OF_A_HIT,
  damageTaken: OF_A_HIT,
  blockGained: both({ card: true }),
  blockKept: both({}),
  hpLost: both({}),
  healing: both({}),
  cardCost: OF_A_CARD,
  retain: OF_A_CARD,
  exhaust: OF_A_CARD,
  ethereal: OF_A_CARD,
  innate: OF_A_CARD,
  playable: OF_A_CARD,
  xValue: OF_A_CARD,
  stacksGiven: OF_A_HIT,
  handLimit: PLAYERS,
  tokenSlots: PLAYERS,
  potionStrength: PLAYERS,
  rewardLuck: PLAYERS,
  restock: PLAYERS,
  energy: PLAYERS,
  draw: PLAYERS,
  enemyHp: PLAYERS,
  goldGained: PLAYERS,
  prices: PLAYERS,
  cardChoices: PLAYERS,
  potionSlots: PLAYERS,
};

export function position(side: Side, facts: Facts = {}): Position {
  return { side, time: 'battle', ...facts, ...(side === 'enemy' && { opponent: 'living' }) };
}

function positionsOf(bySide: BySide, holders: readonly Side[]): Position[] {
  return holders.flatMap((side) =>
    bySide[side] ? position(side, { ...bySide[side], counts: true }) : [],
  );
}

export function loosePositions(holders: readonly Side[]): Position[] {
  return positionsOf(both({ ...EXCHANGE, loose: true }), holders);
}

/** None if the trigger reaches none of the holders. A pack may raise its own for anyone. */
export function hookPositions({ on, options }: Hook, holders: readonly Side[]): Position[] {
  // The player can be saved from death, though nothing runs after it.
  if (options?.for || (options?.before && on === TRIGGERS.died)) return loosePositions(holders);
  const positions = positionsOf(
    on.id in TRIGGERS ? HOOKS[on.id as keyof typeof HOOKS] : both(EXCHANGE),
    holders,
  );
  // Before an event, its card has not moved and its move is not made.
  return options?.before
    ? positions.map((each) => ({ ...each, card: each.card && true }))
    : positions;
}

export function modifierPositions({ of, options }: Modifier, holders: readonly Side[]): Position[] {
  const isOwn = Object.hasOwn(MODIFIERS, of.id) && !options?.for;
  return isOwn ? positionsOf(MODIFIERS[of.id as StatName], holders) : loosePositions(holders);
}

export const CARD_SCRIPTS = {
  effects: position('player', { card: true, opponent: 'living', counts: true }),
  whenDrawn: position('player', { card: 'hand', counts: true }),
  whenDiscarded: position('player', { card: 'discard', counts: true }),
  whenExhausted: position('player', { card: 'exhaust', counts: true }),
  whenHeld: position('player', { card: 'hand', counts: true, turnOver: true }),
};
export const POTION = position('player', { opponent: 'living' });
export const MOVE = position('enemy', { turnOver: true, moved: true, counts: true });
export const BETWEEN_BATTLES = position('player', { time: 'between' });
