// Where bots find out what content does: staged fights that depend on the packs and the character
// alone. Their seeds are fixed, so what is learnt there can be kept without changing any result.
// Avoiding broken content would hide it from the simulation that is there to find it, so a trial
// that faults is given a result that does not put a bot off.
import { createRandom } from '@game/kernel';
import { memo, weakMemo } from '@game/kernel/engine';
import { readOptions, type BattleOptions } from '../battle/options.ts';
import { NO_RESOURCES } from '../battle/resources.ts';
import { owned, prepareState, type PlayerSetup } from '../battle/setup.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition, CharacterDefinition, Content } from '../content/definitions.ts';

const FROM_START = 9;
const FROM_POOL = 10;
const SPARRING = { hp: 150, maxHp: 170 };
const PARTNER: BattleOptions['enemies'][number] = {
  hp: 400,
  moves: [
    [{ type: 'damage', amount: 15 }],
    [{ type: 'damage', amount: 6, times: 3 }],
    [{ type: 'damage', amount: 10 }],
  ],
};

export interface Sandbox {
  readonly content: Content;
  readonly character: CharacterDefinition | undefined;
}

const sandboxes = weakMemo((content: Content) =>
  memo((character: CharacterDefinition | undefined): Sandbox => ({ content, character })),
);

export function sandboxOf({ content, resources }: BattleState): Sandbox {
  return sandboxes(content)(resources.character);
}

export function isJunk({ type, unplayable }: CardDefinition): boolean {
  return unplayable || type === 'curse' || type === 'status';
}

/** Players as they might be partway through a run, by number. Their decks take the pool's cards in turn. */
export const typicalPlayers = weakMemo(({ content, character }: Sandbox) => {
  const usable = content.cards.all.filter(
    (card) =>
      !card.isUpgrade &&
      !isJunk(card) &&
      (card.character ?? character) === (character ?? card.character),
  );
  const offered = usable.filter(({ rarity }) => rarity !== 'starter' && rarity !== 'special');
  const pool = offered.length > 0 ? offered : usable;
  createRandom(0, 'pool').shuffle(pool);
  const starters = usable.filter(({ rarity }) => rarity === 'starter');
  const start = character?.deck ?? (starters.length > 0 ? starters : pool);
  const maxHp = character?.maxHp ?? content.rules.maxHp;
  const some = (cards: readonly CardDefinition[], count: number, n: number): CardDefinition[] =>
    Array.from({ length: count }, (_, i) => cards[(n * count + i) % cards.length] ?? []).flat();
  return memo((n: number): PlayerSetup => {
    const basics = [...start];
    createRandom(n, 'deck').shuffle(basics);
    return {
      hp: Math.ceil(maxHp * 0.9),
      maxHp,
      deck: [...some(basics, FROM_START, 0), ...some(pool, FROM_POOL, n)].map(owned),
      relics: (character?.relics ?? []).map(owned),
      resources: { ...NO_RESOURCES, character, gold: character?.gold ?? 0 },
    };
  });
});

const partnerOf = weakMemo(
  (content: Content) => readOptions(content, { deck: [], enemies: [PARTNER] }).enemies,
);

/** A typical player and partners who attack every turn. Nobody is near death. It has not begun. */
export function sparring(sandbox: Sandbox, n: number, partners: number): BattleState {
  return prepareState(sandbox.content, {
    player: { ...typicalPlayers(sandbox)(n), ...SPARRING },
    statuses: [],
    stacked: false,
    enemies: Array.from({ length: partners }, () => partnerOf(sandbox.content)).flat(),
  })(n);
}

export function enemyHpOf({ fighters }: BattleState): number {
  let hp = 0;
  for (let slot = 1; slot < fighters.length; slot++) hp += fighters[slot]?.hp ?? 0;
  return hp;
}
