// What a card does at once, found by playing it in the middle of a few sparring fights.
import { memo, NONE, unlessFault, weakMemo } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import { makeCard } from '../battle/deck.ts';
import { playCard, startBattle } from '../battle/flow.ts';
import { addCard } from '../battle/piles.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition } from '../content/definitions.ts';
import { withCounter } from '../effects/counting-effects.ts';
import { measured } from './layers.ts';
import { enemyHpOf, type Sandbox } from './sandbox.ts';
import { sparring } from './sparring.ts';
import { isPlayersMove, playHand, playTurns } from './rollout-policy.ts';
import { answerAll } from './picks.ts';
import { POINTS, byTurns, type Profile, type Profiles } from './profile.ts';
import { lastingPoints } from './lasting.ts';

const SCENES = 12;
/** The counter that a card is tried with, to see how it grows. */
const GROWN = 2;
const FLAT_STACK = 3;

export interface Trial {
  readonly before: BattleState;
  readonly after: BattleState;
  /** The card's own attacks, and what modifiers added to them and to its block. */
  readonly totals: { hits: number; damage: number; block: number };
}

const ANY_CARD: Profile = {
  energy: 1,
  damage: 5,
  hits: 1,
  splash: 0,
  block: 0,
  draws: 0,
  growth: { damage: 0, block: 0, other: 0 },
  other: 0,
  usesRow: false,
  lasting: byTurns(() => 0),
};
const allAlike: Profiles = () => ANY_CARD;

/** Half are late in a turn, so that cards which count Block or earlier plays show what they can do. */
function scene(sandbox: Sandbox, n: number, partners: number): BattleState[] {
  const state = sparring(sandbox, n, partners);
  startBattle(state);
  playTurns(state, allAlike, 1 + (n % 3));
  if (n % 2 === 1) {
    state.energy--;
    playHand(state, allAlike);
  }
  return isPlayersMove(state) ? [state] : [];
}

const scenes = weakMemo((sandbox: Sandbox) =>
  memo((partners: number) =>
    Array.from({ length: SCENES }, (_, n) =>
      unlessFault(() => scene(sandbox, n, partners), []),
    ).flat(),
  ),
);

function tryCard(from: BattleState, card: CardDefinition, counter: number): Trial[] {
  const before = from.clone();
  before.energy = Math.max(card.cost, before.content.rules.energy);
  const after = before.clone();
  const { uid } = addCard(after, card, 'hand');
  if (!after.deck.hand.includes(uid)) return [];
  if (counter > 0) after.deck.put(makeCard(uid, card, undefined, withCounter(counter)));
  const totals = { hits: 0, damage: 0, block: 0 };
  after.emit = (event) => {
    if (event.type === 'damaged' && event.attack && event.who !== 'player') {
      totals.hits++;
      totals.damage += event.damage.total - event.damage.base;
    } else if (event.type === 'blockGained' && event.who === 'player')
      totals.block += event.amount.total - event.amount.base;
  };
  playCard(after, uid, card.needsTarget ? PLAYER + 1 : NONE);
  answerAll(after, allAlike);
  return [{ before, after, totals }];
}

export function trialsOf(
  sandbox: Sandbox,
  card: CardDefinition,
  partners = 1,
  counter = 0,
): Trial[] {
  if (card.unplayable) return [];
  return scenes(sandbox)(partners).flatMap((from) =>
    unlessFault(() => tryCard(from, card, counter), []),
  );
}

export function meanChange(trials: readonly Trial[], of: (state: BattleState) => number): number {
  return (
    trials.reduce((sum, { before, after }) => sum + of(after) - of(before), 0) /
    (trials.length || 1)
  );
}

function signedStacks({ fighters }: BattleState): number {
  let sum = 0;
  for (const { slot, statuses } of fighters)
    for (const { trait, stacks } of statuses)
      sum += trait.positive === (slot === PLAYER) ? stacks : -stacks;
  return sum;
}

/** These count a status by its sign alone. They are for the fights that find out more. */
export const roughProfiles = measured((sandbox, card: CardDefinition): Profile => {
  const trials = trialsOf(sandbox, card);
  if (trials.length === 0) return ANY_CARD;
  const damage = -meanChange(trials, enemyHpOf);
  const inCrowd = damage > 0 ? -meanChange(trialsOf(sandbox, card, 2), enemyHpOf) : damage;
  const refund = card.costsX ? 0 : meanChange(trials, ({ energy }) => energy) + card.cost;
  const stacks = FLAT_STACK * meanChange(trials, signedStacks) + meanChange(trials, lastingPoints);
  const block = meanChange(trials, ({ player }) => player.block);
  // A card that ends the turn throws the hand away.
  const endsTurn = meanChange(trials, ({ turn }) => turn) > 0;
  const draws = endsTurn
    ? -sandbox.content.rules.draw
    : meanChange(trials, ({ deck }) => deck.hand.length);
  const mean = (key: keyof Trial['totals']): number =>
    trials.reduce((sum, { totals }) => sum + totals[key], 0) / trials.length;
  const grown = trialsOf(sandbox, card, 1, GROWN);
  const gained = (of: (state: BattleState) => number): number =>
    (meanChange(grown, of) - meanChange(trials, of)) / GROWN;
  return {
    energy: Math.max(1, sandbox.content.rules.energy),
    damage: damage - mean('damage'),
    hits: mean('hits'),
    splash: Math.max(0, inCrowd - damage),
    block: block - mean('block'),
    draws,
    growth: {
      damage: -gained(enemyHpOf),
      block: gained(({ player }) => player.block),
      other: gained(
        (state) =>
          state.energy * POINTS.energy +
          state.deck.hand.length * POINTS.card +
          signedStacks(state) * FLAT_STACK,
      ),
    },
    other: refund * POINTS.energy + meanChange(trials, ({ player }) => player.hp) * POINTS.hp,
    usesRow: trials.some(({ before, after }) => before.extras.tokens !== after.extras.tokens),
    lasting: byTurns(() => (card.type === 'power' ? Math.max(10, stacks) : stacks)),
  };
});
