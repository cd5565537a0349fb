// A battle as the search for loops sees it.
import { NONE, type Amounts, type LoopMove } from '@game/kernel/engine';
import { DONE, type BattleAction } from '../battle/actions.ts';
import { PLAYER } from '../battle/combatant.ts';
import type { CardCopy } from '../battle/deck.ts';
import { costOf } from '../battle/numbers.ts';
import { canPlay } from '../battle/playing.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition } from '../content/definitions.ts';

export type Move = LoopMove<BattleAction>;

/** Copies with the same name are alike to a loop. */
const nameOf = (state: BattleState, card: CardCopy): string =>
  `${card.definition.id} ${costOf(state, card)}`;

function distinct(moves: readonly Move[]): Move[] {
  return moves.filter((move, at) => moves.findIndex(({ name }) => name === move.name) === at);
}

export function firstEnemy({ fighters }: BattleState): number {
  return fighters.findIndex(({ slot, hp }) => slot !== PLAYER && hp > 0) - 1;
}

/** A scenario names the first copy of a card, and gives any other by its index. */
function written(state: BattleState, uid: number, among: readonly number[]): string | number {
  const { definition } = state.deck.card(uid);
  const first = among.find((each) => state.deck.card(each).definition === definition);
  return first === uid ? definition.id : among.indexOf(uid);
}

/** The answers to a waiting question, if there is one. */
export function answers(state: BattleState): Move[] | undefined {
  const question = state.machine.waiting?.question;
  if (!question) return undefined;
  const { of, options, picked, min } = question;
  const picks = options.flatMap((option, at): Move | Move[] => {
    if (picked.includes(option)) return [];
    const action = { type: 'choose', option } as const;
    if (of !== 'cards') return { action, name: `option ${option}`, written: { choose: at } };
    const name = `choose ${nameOf(state, state.deck.card(option))}`;
    return { action, name, written: { choose: written(state, option, options) } };
  });
  const done = { action: DONE, name: 'done', written: 'done' };
  return distinct(picked.length >= min ? [...picks, done] : picks);
}

export function plays(state: BattleState, allows: (card: CardDefinition) => boolean): Move[] {
  const { deck } = state;
  const target = firstEnemy(state);
  const moves = deck.hand.flatMap((uid): Move | Move[] => {
    const card = deck.card(uid);
    if (!allows(card.definition) || !canPlay(state, card)) return [];
    return {
      action: { type: 'play', card: uid, target },
      name: nameOf(state, card),
      written: { play: written(state, uid, deck.hand) },
      piece: card.definition.id,
    };
  });
  return distinct(moves);
}

/** All that a player holds and can pay with, but for cards. */
export function holdingsOf({ player, resources, runtime }: BattleState): Record<string, number> {
  const held: Record<string, number> = {
    hp: player.hp,
    maxHp: player.maxHp,
    gold: resources.gold,
  };
  if (player.block > 0) held.block = player.block;
  for (const { trait, stacks } of player.statuses) if (trait.positive) held[trait.id] = stacks;
  for (const { id, value = 0, grant } of runtime?.badges('fighter', PLAYER, true) ?? [])
    if (!grant) held[id] = value;
  return held;
}

export function resourcesOf(state: BattleState): Amounts {
  const held = holdingsOf(state);
  held.energy = state.energy;
  for (const name of state.deck.hand.map((uid) => nameOf(state, state.deck.card(uid))).sort())
    held[name] = (held[name] ?? 0) + 1;
  return held;
}

export function totalsOf(state: BattleState): Amounts {
  const { enemies, energy } = state;
  const totals: Record<string, number> = { damage: 0, energy, ...holdingsOf(state) };
  for (const { hp, maxHp, statuses } of enemies) {
    totals.damage = (totals.damage ?? 0) + maxHp - hp;
    for (const { trait, stacks } of statuses)
      if (!trait.positive) totals[trait.id] = (totals[trait.id] ?? 0) + stacks;
  }
  return totals;
}

/** The few cards on top of a pile are all that a short search meets. */
const CARDS_IN_KEY = 8;

export function keyOf(state: BattleState): string {
  const { deck, machine, enemies, extras, runtime } = state;
  const names = (pile: readonly number[]): string[] =>
    pile.slice(-CARDS_IN_KEY).map((uid) => deck.card(uid).definition.id + deck.card(uid).cost);
  const question = machine.waiting?.question;
  const hand = question
    ? [names(deck.hand).sort(), names([deck.playing].filter((uid) => uid !== NONE))]
    : [];
  return [
    names(deck.draw),
    names(deck.discard).sort(),
    ...hand,
    question && [state.energy, question.options, question.picked],
    enemies.map(({ statuses }) => statuses.length),
    runtime && [deck.cards[extras.lastCard]?.definition.id, runtime.grants.length],
  ].join('|');
}
