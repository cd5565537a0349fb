import { hashData, Streams, type InstanceData, type Seed } from '@game/kernel';
import type {
  CardDefinition,
  Content,
  EnemyDefinition,
  RelicDefinition,
  StartingStatuses,
} from '../content/definitions.ts';
import { Combatant, PLAYER } from './combatant.ts';
import { Deck, makeCard, type CardCopy } from './deck.ts';
import { BattleState } from './state.ts';
import { changeStacks } from './statuses.ts';

/** A card or relic that someone owns between battles. */
export interface Owned<D> {
  readonly definition: D;
  readonly data: InstanceData;
}

/** What the player takes into a battle, and out of it. */
export interface Belongings {
  readonly hp: number;
  readonly maxHp: number;
  readonly deck: readonly Owned<CardDefinition>[];
  readonly relics: readonly Owned<RelicDefinition>[];
}

export interface EnemySetup {
  readonly definition: EnemyDefinition;
  /** Without it, HP is rolled. */
  readonly hp: number | undefined;
  readonly statuses: StartingStatuses;
}

/** A starting position with all names resolved. */
export interface Setup {
  readonly player: Belongings;
  readonly statuses: StartingStatuses;
  /** Whether the deck is the draw pile as it lies, top first. */
  readonly stacked: boolean;
  readonly enemies: readonly EnemySetup[];
}

function enter(fighter: Combatant, statuses: StartingStatuses): void {
  for (const [status, stacks] of statuses) changeStacks(fighter, status, stacks);
}

function makeEnemy(
  { definition, hp, statuses }: EnemySetup,
  slot: number,
  streams: Streams,
): Combatant {
  const maxHp = hp ?? streams.get('enemies').between(definition.hp.min, definition.hp.max);
  const enemy = new Combatant(slot, definition, maxHp, maxHp);
  enemy.traits.add(definition, 1);
  enter(enemy, definition.statuses);
  enter(enemy, statuses);
  return enemy;
}

function byContent(a: Owned<CardDefinition>, b: Owned<CardDefinition>): number {
  const [first, second] =
    a.definition === b.definition
      ? [hashData(a.data), hashData(b.data)]
      : [a.definition.id, b.definition.id];
  return Number(first > second) - Number(first < second);
}

/** The cards by uid, and the draw pile. A stacked deck is sorted first, so uids give no order away. */
function layOut({ player, stacked }: Setup): [CardCopy[], number[]] {
  const places = player.deck.map((card, place) => ({ ...card, place }));
  if (stacked) places.sort(byContent);
  const pile = places.map((_, uid) => uid);
  if (stacked) places.forEach(({ place }, uid) => (pile[pile.length - 1 - place] = uid));
  return [
    places.map(({ definition, data }, uid) => makeCard(uid, definition, definition, data)),
    pile,
  ];
}

/** Does the work that is the same for every seed. The battles it makes have not begun. */
export function prepareState(content: Content, setup: Setup): (seed: Seed) => BattleState {
  const [cards, pile] = layOut(setup);
  const hero = new Combatant(PLAYER, undefined, setup.player.hp, setup.player.maxHp);
  for (const { definition, data } of setup.player.relics) hero.traits.add(definition, 1, data);
  enter(hero, setup.statuses);
  return (seed) => {
    const streams = new Streams(seed);
    const deck = new Deck(cards, pile.slice());
    if (!setup.stacked) streams.get('shuffle').shuffle(deck.draw);
    const fighters = [hero.clone()];
    for (const enemy of setup.enemies) fighters.push(makeEnemy(enemy, fighters.length, streams));
    return new BattleState(content, fighters, deck, streams);
  };
}

/** Upgrades, cost changes and cards from the battle stay behind. Remembered data goes along. */
export function belongingsOf({ player, deck }: BattleState): Belongings {
  return {
    hp: player.hp,
    maxHp: player.maxHp,
    deck: deck.cards.flatMap(({ origin, data }) => (origin ? [{ definition: origin, data }] : [])),
    relics: player.relics.map(({ trait, data }) => ({ definition: trait, data })),
  };
}
