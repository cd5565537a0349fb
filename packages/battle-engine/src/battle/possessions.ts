// What outlasts a battle: gold, max HP, the deck, relics and potions.
import { cap, NO_DATA, NONE, Traits } from '@game/kernel/engine';
import type { CardDefinition, PotionDefinition, RelicDefinition } from '../content/definitions.ts';
import { STATS } from '../content/terms.ts';
import { isStatus, PLAYER } from './combatant.ts';
import { makeCard, type CardCopy } from './deck.ts';
import { MAX_COMMANDS, type RunCommand } from './run-commands.ts';
import { statOf } from './numbers.ts';
import { changed } from './resources.ts';
import { versionedRules } from './versioned-rules.ts';
import type { BattleState } from './state.ts';
import { TRIGGERS } from './triggers.ts';
import { announce, ask } from './announcing.ts';

const MOST_SPARE_POTIONS = 12;

/** Takes no more than there is. Returns how far the gold really moved. */
export function changeGold(state: BattleState, by: number): number {
  const before = state.resources.gold;
  let change = by > 0 ? statOf(state, by, STATS.goldGained) : by;
  if (state.runtime && change > 0)
    change = ask(state, TRIGGERS.goldGained, { amount: change }).amount;
  const gold = Math.max(0, cap(before + change));
  if (gold === before) return 0;
  state.resources = changed(state.resources, { gold });
  state.emit?.({ type: 'goldChanged', change: gold - before, gold });
  if (gold > before) state.machine.fire(TRIGGERS.goldGained, PLAYER, NONE, NONE, gold - before);
  else announce(state, TRIGGERS.goldLost, { amount: before - gold });
  state.runtime?.report(Math.abs(gold - before));
  return gold - before;
}

export function changeMaxHp(state: BattleState, by: number): void {
  const { player } = state;
  const change = Math.max(1, cap(player.maxHp + by)) - player.maxHp;
  if (change === 0) return;
  const before = player.hp;
  player.maxHp += change;
  player.hp = Math.min(player.maxHp, player.hp + Math.max(0, change));
  state.emit?.({ type: 'maxHpChanged', change, hp: player.hp, maxHp: player.maxHp });
  if (player.hp < before)
    state.machine.fire(TRIGGERS.hpLost, PLAYER, NONE, NONE, before - player.hp);
}

/** In battle it lands on the discard pile. */
export function gainCard(
  state: BattleState,
  definition: CardDefinition,
  original?: CardCopy,
): void {
  const { deck } = state;
  if (state.resources.banned.cards.includes(definition) || !state.hasRoomForCard) return;
  const uid = deck.cards.length;
  deck.put(makeCard(uid, definition, definition, original?.data, original?.costChange));
  deck.discard.push(uid);
  if (state.runtime) {
    if (original) state.runtime.copyThing('card', original.uid, uid);
    if (ask(state, TRIGGERS.cardGained, { card: uid }).cancelled) return discardForGood(state, uid);
    state.runtime.report(1, uid);
  }
  state.emit?.({ type: 'cardGained', card: definition.id });
  state.machine.fire(TRIGGERS.cardGained, PLAYER, NONE, uid);
}

function discardForGood({ deck }: BattleState, uid: number): void {
  const card = deck.card(uid);
  if (deck.lift(uid)) deck.spent.push(uid);
  deck.put(makeCard(uid, card.definition, undefined, card.data, card.costChange));
}

export function removeCard(state: BattleState, uid: number): void {
  const { origin } = state.deck.card(uid);
  if (origin && ask(state, TRIGGERS.cardRemoved, { card: uid }).cancelled) return;
  discardForGood(state, uid);
  if (!origin) return;
  state.emit?.({ type: 'cardRemoved', card: origin.id });
  state.runtime?.report(1, uid);
  announce(state, TRIGGERS.cardRemoved, { card: uid });
}

export function gainRelic(state: BattleState, relic: RelicDefinition): void {
  const { player } = state;
  if (player.traits.find(relic) || state.resources.banned.relics.includes(relic)) return;
  // Relics come before statuses in the order of hooks.
  const { held } = player.traits;
  const ordered = [
    ...held.filter((each) => !isStatus(each)),
    { trait: relic, stacks: 1, data: NO_DATA },
    ...held.filter(isStatus),
  ];
  player.traits = new Traits();
  player.traits.addAll(ordered);
  state.emit?.({ type: 'relicGained', relic: relic.id });
  state.machine.queue(relic.pickup, PLAYER, NONE, NONE, 0, 1);
  announce(state, TRIGGERS.relicGained, { details: { relic: relic.id } });
}

export function loseRelic(state: BattleState, relic: RelicDefinition): void {
  if (!state.player.traits.find(relic)) return;
  state.player.traits.remove(relic);
  state.machine.dropHooks(PLAYER, relic);
  state.emit?.({ type: 'relicLost', relic: relic.id });
}

export function potionSlots(state: BattleState): number {
  return Math.min(99, statOf(state, state.content.rules.potionSlots, STATS.potionSlots));
}

/** Leaves something for the run to do. */
export function request(state: BattleState, command: RunCommand): void {
  const { resources } = state;
  // More would only make a run slower to refuse them.
  if (resources.commands.length > MAX_COMMANDS) return;
  state.resources = changed(resources, { commands: [...resources.commands, command] });
}

/** One that the belt has no room for is left for the run to offer. */
export function gainPotion(state: BattleState, potion: PotionDefinition): void {
  const { resources } = state;
  if (resources.banned.potions.includes(potion)) return;
  if (resources.potions.length >= potionSlots(state)) {
    const offered = resources.commands.filter(({ type }) => type === 'rewardPotion').length;
    if (versionedRules(state.content).rechecksOffers && offered < MOST_SPARE_POTIONS)
      request(state, { type: 'rewardPotion', potion });
    return;
  }
  state.resources = changed(resources, { potions: [...resources.potions, potion] });
  state.emit?.({ type: 'potionGained', potion: potion.id });
}

export function takePotion(
  state: BattleState,
  index: number,
  type: 'potionUsed' | 'potionLost',
): PotionDefinition {
  const { resources } = state;
  const potion = resources.potions[index] as PotionDefinition;
  state.resources = changed(resources, { potions: resources.potions.toSpliced(index, 1) });
  state.emit?.({ type, potion: potion.id });
  return potion;
}
