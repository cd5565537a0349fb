// What effects have to work with in each place where a pack can write them.
import type { Trigger } from '@game/kernel/engine';
import { TRIGGERS } from '../battle/triggers.ts';
import type { BattleContext } from '../effects/contract.ts';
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
};

const OF_A_HIT = both({ card: true, opponent: 'living' });
const PLAYERS: BySide = { player: {} };

/** A stat belongs only to the sides that it lists. */
const MODIFIERS: Readonly<Record<StatName, BySide>> = {
  damageDealt: OF_A_HIT,
  damageTaken: OF_A_HIT,
  blockGained: both({ card: true }),
  blockKept: both({}),
  hpLost: both({}),
  healing: both({}),
  cardCost: { player: { card: true } },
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

/** None if the trigger reaches none of the holders. A code pack may fire its own for anyone. */
export function hookPositions(
  { id }: Trigger<BattleContext>,
  holders: readonly Side[],
): Position[] {
  return positionsOf(id in TRIGGERS ? HOOKS[id as keyof typeof HOOKS] : both(EXCHANGE), holders);
}

export function modifierPositions({ id }: { id: string }, holders: readonly Side[]): Position[] {
  return positionsOf(MODIFIERS[id as StatName], holders);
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
