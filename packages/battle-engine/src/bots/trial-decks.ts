// The decks and relics that content is tried with. Whether a trial holds a definition depends on
// that one's ID alone, so adding, removing or reordering others leaves most trials as they were.
import type { Definition } from '@game/kernel';
import { Hasher, weakMemo } from '@game/kernel/engine';
import { NO_RESOURCES } from '../battle/resources.ts';
import { owned, type PlayerSetup } from '../battle/setup.ts';
import type { CardDefinition, RelicDefinition } from '../content/definitions.ts';
import { isJunk, type Sandbox } from './sandbox.ts';

/** Of the cards that a player starts with, the share that is still there. */
const KEPT = 0.7;
/** However many there are of a kind, a trial holds no more than this share of them. */
const MOST_HELD = 0.6;
/** Stands in for the deck of a character that has none. */
const DECK_SIZE = 10;

export type Piece = CardDefinition | RelicDefinition;

/** About how many of each kind a player has gained, and the share of cards that are upgraded. */
export interface Gains {
  readonly cards: number;
  readonly oddCards: number;
  readonly relics: number;
  readonly oddRelics: number;
  readonly bossRelics: number;
  readonly upgraded: number;
}

export interface Holdings {
  readonly deck: readonly CardDefinition[];
  readonly relics: readonly RelicDefinition[];
}

const hashOf = weakMemo(({ id, section }: Definition) => new Hasher().text(section).text(id));

/** A number from 0 up to 1 that is fixed for a definition, a trial and a purpose. */
export function lot(definition: Definition, trial: number, purpose: number): number {
  return hashOf(definition).bits(trial * 64 + purpose) / 0x1_0000_0000;
}

function byId<D extends Definition>(definitions: readonly D[]): D[] {
  return definitions.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
}

/** What the character can come by. Odd ones are those that rewards and shops do not offer. */
export const poolsOf = weakMemo(({ content, character }: Sandbox) => {
  const own = <D extends Piece>(all: readonly D[]): D[] =>
    byId(all.filter((each) => (each.character ?? character) === (character ?? each.character)));
  const isOffered = ({ rarity }: Piece): boolean => ['common', 'uncommon', 'rare'].includes(rarity);
  const cards = own(content.cards.all).filter(({ isUpgrade }) => !isUpgrade);
  const usable = cards.filter((card) => !isJunk(card));
  const starters = usable.filter(({ rarity }) => rarity === 'starter');
  const relics = own(content.relics.all).filter(
    (relic) =>
      relic.hooks.length + relic.modifiers.length > 0 && !character?.relics.includes(relic),
  );
  const some = starters.length > 0 ? starters : usable;
  return {
    start: character?.deck.length
      ? byId(character.deck)
      : Array.from({ length: DECK_SIZE }, (_, i) => some[i % some.length] ?? []).flat(),
    cards: usable.filter(isOffered),
    oddCards: cards.filter((card) => isJunk(card) || !isOffered(card)),
    relics: relics.filter(isOffered),
    oddRelics: relics.filter((relic) => !isOffered(relic) && relic.rarity !== 'boss'),
    bossRelics: relics.filter(({ rarity }) => rarity === 'boss'),
  };
});

export function drawn<D extends Piece>(pool: readonly D[], count: number, trial: number): D[] {
  const share = Math.min(MOST_HELD, count / pool.length);
  return pool.filter((each) => lot(each, trial, 0) < share);
}

/** As a player might have them partway through a run. */
export function holdingsOf(sandbox: Sandbox, trial: number, gains: Gains): Holdings {
  const pools = poolsOf(sandbox);
  const deck = [
    ...pools.start.filter((card, i) => lot(card, trial, 1 + (i % 31)) < KEPT),
    ...drawn(pools.cards, gains.cards, trial),
    ...drawn(pools.oddCards, gains.oddCards, trial),
  ];
  let copy = 0;
  return {
    deck: deck.map((card, i) => {
      copy = deck[i - 1] === card ? copy + 1 : 0;
      return (lot(card, trial, 32 + (copy % 32)) < gains.upgraded && card.upgrade) || card;
    }),
    relics: [
      ...(sandbox.character?.relics ?? []).filter((relic) => lot(relic, trial, 1) < 0.9),
      ...drawn(pools.relics, gains.relics, trial),
      ...drawn(pools.oddRelics, gains.oddRelics, trial),
      ...drawn(pools.bossRelics, gains.bossRelics, trial),
    ],
  };
}

export function playerWith(
  { character }: Sandbox,
  { deck, relics }: Holdings,
  hp: number,
  maxHp: number,
): PlayerSetup {
  return {
    hp,
    maxHp,
    deck: deck.map(owned),
    relics: relics.map(owned),
    resources: { ...NO_RESOURCES, character, gold: character?.gold ?? 0 },
  };
}
