import { hashData, type Definition, type Seed } from '@game/kernel';
import { NO_DATA, Streams, weakMemo, type InstanceData, type Variable } from '@game/kernel/engine';
import type {
  CardDefinition,
  Content,
  RelicDefinition,
  StartingStatuses,
  TokenDefinition,
} from '../content/definitions.ts';
import { needsRuntime } from '../language/needs-runtime.ts';
import { Combatant, PLAYER } from './combatant.ts';
import { Context } from './context.ts';
import { Deck, makeCard, uidsUpTo, type CardCopy } from './deck.ts';
import type { RunResources } from './resources.ts';
import { enlist, enter, type EnemySetup } from './summoning.ts';
import { BattleState } from './state.ts';
import { carryOver } from './carry-over.ts';
import { appendToken } from './tokens.ts';

/** A card or relic that someone owns between battles. */
export interface Owned<D> {
  readonly definition: D;
  readonly data: InstanceData;
}

export function owned<D>(definition: D): Owned<D> {
  return { definition, data: NO_DATA };
}

/** What the player takes into a battle, and out of it. */
export interface PlayerSetup {
  readonly hp: number;
  readonly maxHp: number;
  readonly deck: readonly Owned<CardDefinition>[];
  readonly relics: readonly Owned<RelicDefinition>[];
  readonly resources: RunResources;
}

/** A starting position with all names resolved. */
export interface Setup {
  readonly player: PlayerSetup;
  readonly statuses: StartingStatuses;
  /** Whether the deck is the draw pile as it lies, top first. */
  readonly stacked: boolean;
  readonly enemies: readonly EnemySetup[];
  readonly tokens?: readonly TokenDefinition[];
  /** The player's. */
  readonly variables?: readonly (readonly [Variable, number])[];
  /** Whether its maker will put in content that its own rules would not bring. */
  readonly isOpen?: boolean;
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
  const { deck } = player;
  const pile = uidsUpTo(deck.length);
  const order = stacked
    ? deck.map((card, place) => ({ ...card, place })).sort(byContent)
    : undefined;
  order?.forEach(({ place }, uid) => (pile[pile.length - 1 - place] = uid));
  const cards: CardCopy[] = [];
  for (const { definition, data } of order ?? deck)
    cards.push(makeCard(cards.length, definition, definition, data));
  return [cards, pile];
}

const byLevel = weakMemo((all: Content['difficulties']['all']) =>
  all.toSorted((a, b) => a.level - b.level),
);

/** Gives the player what comes before their statuses. */
export function equip(
  hero: Combatant,
  content: Content,
  difficulty: number,
  relics: PlayerSetup['relics'],
): void {
  for (const handicap of byLevel(content.difficulties.all))
    if (handicap.level <= difficulty) hero.traits.add(handicap, 1);
  hero.traits.addAll(
    relics.map(({ definition, data }) => ({ trait: definition, stacks: 1, data })),
  );
}

function definitionsIn({ player, statuses, enemies, tokens = [] }: Setup): Definition[] {
  const all: Definition[] = [...player.resources.potions, ...tokens];
  for (const { definition } of player.deck) all.push(definition);
  for (const { definition } of player.relics) all.push(definition);
  for (const [status] of statuses) all.push(status);
  for (const enemy of enemies) {
    all.push(enemy.definition);
    for (const [status] of enemy.statuses) all.push(status);
  }
  return all;
}

const innateness = (deck: Deck, uid: number): number => Number(deck.card(uid).definition.innate);

/** Does the work that is the same for every seed. The battles it makes have not begun. */
export function prepareState(
  content: Content,
  setup: Setup,
): (seed: Seed, before?: BattleState) => BattleState {
  const [cards, pile] = layOut(setup);
  const hero = new Combatant(PLAYER, undefined, setup.player.hp, setup.player.maxHp);
  equip(hero, content, setup.player.resources.difficulty, setup.player.relics);
  enter(hero, setup.statuses);
  const hasInnate = !setup.stacked && cards.some(({ definition }) => definition.innate);
  const isNeeded =
    (setup.isOpen === true && content.program.isUsed) ||
    needsRuntime(content, setup.player.resources.character, () => definitionsIn(setup));
  return (seed, before) => {
    const streams = new Streams(seed);
    const deck = new Deck(cards, pile.slice());
    if (!setup.stacked && setup.enemies.length > 0) streams.get('shuffle').shuffle(deck.draw);
    if (hasInnate) deck.draw.sort((a, b) => innateness(deck, a) - innateness(deck, b));
    const hasRuntime = isNeeded || before?.runtime !== undefined;
    const state = new BattleState(content, [hero.clone()], deck, streams, Context, hasRuntime);
    state.resources = setup.player.resources;
    if (state.runtime) {
      if (before) carryOver(before, state);
      for (const token of setup.tokens ?? []) appendToken(state, token);
      for (const [{ id, lasts }, value] of setup.variables ?? [])
        state.runtime.store.set(`fighter ${PLAYER}`, id, lasts, value);
    }
    for (const enemy of setup.enemies) enlist(state, enemy, state.fighters.length);
    return state;
  };
}

/** Without the keys that last for one battle. */
export function lasting(data: InstanceData): InstanceData {
  if (data === NO_DATA) return data;
  const kept = Object.entries(data).filter(([key]) => !key.startsWith('~'));
  return kept.length === Object.keys(data).length ? data : Object.freeze(Object.fromEntries(kept));
}

/** Upgrades, cost changes and cards from the battle stay behind. Remembered data goes along. */
export function playerSetupOf({ player, deck, resources }: BattleState): PlayerSetup {
  const cards: Owned<CardDefinition>[] = [];
  for (const { origin, data } of deck.cards)
    if (origin) cards.push({ definition: origin, data: lasting(data) });
  return {
    hp: player.hp,
    maxHp: player.maxHp,
    deck: cards,
    relics: player.relics.map(({ trait, data }) => ({ definition: trait, data: lasting(data) })),
    resources,
  };
}
