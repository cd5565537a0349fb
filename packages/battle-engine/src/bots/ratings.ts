// What cards, relics and decks are worth, in HP saved in a hard fight.
import { memo, weakMemo } from '@game/kernel/engine';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition, Content, RelicDefinition } from '../content/definitions.ts';
import { POOLS } from '../content/terms.ts';
import { hasGroups } from '../run/encounters.ts';
import { keyOf } from './changes.ts';
import { rateAll, rateChanges, type Ratings } from './rating-trials.ts';
import { sandboxBelow } from './layers.ts';
import { calibrated, sandboxOf, type Sandbox } from './sandbox.ts';
import type { Piece } from './trial-decks.ts';

/** Runs are won more often if pieces count for this much more than the trials find. */
const CARD_BONUS = 1.7;
const UPGRADE_BONUS = 1.6;
const RELIC_FACTOR = 1.5;
/** What each further copy of a good card is worth, against the one before. */
const REPEAT = 0.55;
const TYPICAL_DECK = 19;
/** A deck counts as holding this many more cards that make no difference, so that it is not thinned to nothing. */
const PULL = 8;

function canBeRun(content: Content): boolean {
  const acts = content.acts.all;
  return (
    acts.length > 0 && acts.every((act) => POOLS.some((pool) => hasGroups(content, act, pool)))
  );
}

function ratingsIn(sandbox: Sandbox): Ratings {
  const below = sandboxBelow(sandbox);
  if (!below || !canBeRun(below.content))
    return calibrated(sandbox, 'ratings', () => rateAll(sandbox));
  const before = ratingsIn(below);
  return {
    ...before,
    ...calibrated(sandbox, 'ratings', () => rateChanges(sandbox, below, before)),
  };
}

const ratings = weakMemo((sandbox: Sandbox) => {
  const table = ratingsIn(sandbox);
  return memo((piece: Piece) => table[keyOf(piece)] ?? 0);
});

export function relicRating(battle: BattleState, relic: RelicDefinition): number {
  return ratings(sandboxOf(battle))(relic) * RELIC_FACTOR;
}

const cardsIn = weakMemo((sandbox: Sandbox) =>
  memo(
    (card: CardDefinition) =>
      ratings(sandbox)(card) + CARD_BONUS + (card.isUpgrade ? UPGRADE_BONUS : 0),
  ),
);

export function cardRatings(battle: BattleState): (card: CardDefinition) => number {
  return cardsIn(sandboxOf(battle));
}

/** A deck, with any card that is `added`, is as good as its mean card. So one below the mean is better skipped or removed. */
export function deckRating(battle: BattleState, added?: CardDefinition): number {
  const rate = cardRatings(battle);
  const { cards } = battle.deck;
  const good: CardDefinition[] = [];
  let sum = 0;
  let size = 0;
  for (let uid = 0; uid <= cards.length; uid++) {
    const card = uid < cards.length ? cards[uid]?.origin : added;
    if (!card) continue;
    let rating = rate(card);
    if (rating > 0) {
      const family = card.upgrade ?? card;
      for (const other of good) if (other === family) rating *= REPEAT;
      good.push(family);
    }
    sum += rating;
    size++;
  }
  return (sum * (TYPICAL_DECK + PULL)) / (size + PULL);
}
