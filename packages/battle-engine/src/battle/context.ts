import type { Random } from '@game/kernel';
import { cap, NONE, roundDown, routine, withDatum } from '@game/kernel/engine';
import type { Amount, Counted, Datum, Script, Trigger } from '@game/kernel/engine';
import type {
  CardDefinition,
  Effects,
  EnemyDefinition,
  Pile,
  PotionDefinition,
  RelicDefinition,
  StatusDefinition,
  Target,
} from '../content/definitions.ts';
import type { BattleContext, Card, Fighter } from '../effects/contract.ts';
import { countTime } from '../effects/counting-effects.ts';
import { damage, dropBlock, gainBlock, gainEnergy, heal, loseHp } from './combat.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { makeCard } from './deck.ts';
import type { RunCommand } from './run-commands.ts';
import { addCard, changeCard, drawStep, moveCard, react } from './piles.ts';
import { setMove } from './plans.ts';
import {
  changeGold,
  changeMaxHp,
  gainCard,
  gainPotion,
  gainRelic,
  loseRelic,
  removeCard,
  request,
  takePotion,
} from './possessions.ts';
import { flee, summon } from './summoning.ts';
import { Reader } from './reader.ts';
import { versionedRules } from './versioned-rules.ts';
import type { BattleState } from './state.ts';
import { addStatus, clearStatus } from './statuses.ts';
import { nextCard, nextTarget } from './targeting.ts';
import { TRIGGERS } from './triggers.ts';

/** The whole state, for the engine's own routines. */
export function stateOf(context: BattleContext): BattleState {
  return (context as Context).state;
}

export const DRAW_CARDS: Script<BattleContext> = routine('drawCards', {
  draw: (context) => drawStep(stateOf(context), context.amount),
});

/** What an effect is handed. Every number from content passes `roundDown`, which refuses NaN. */
export class Context extends Reader implements BattleContext {
  get random(): Random {
    return this.state.streams.get('effects');
  }

  get pass(): number {
    const { pass, answered } = this.state.machine.frame;
    return pass + answered;
  }

  again(): void {
    this.state.machine.again();
  }

  nextTarget(target: Target, times?: Amount<BattleContext>): Fighter | undefined {
    return nextTarget(this.state, this, target, times);
  }

  nextTime(times: Amount<BattleContext>): boolean {
    return nextTarget(this.state, this, 'self', times) !== undefined;
  }

  countTime(effect: Counted): void {
    countTime(effect, this);
  }

  nextCard(from: Pile | 'deck', pick: () => readonly Card[]): Card | undefined {
    return nextCard(this.state, from, pick);
  }

  damage(target: Fighter, amount: number): void {
    if (target.hp > 0)
      damage(this.state, this.state.machine.frame, target as Combatant, roundDown(amount));
  }

  gainBlock(target: Fighter, amount: number): void {
    if (target.hp > 0)
      gainBlock(this.state, this.state.machine.frame, target as Combatant, roundDown(amount));
  }

  loseHp(target: Fighter, amount: number): void {
    loseHp(this.state, this.state.machine.frame, target as Combatant, roundDown(amount));
  }

  heal(target: Fighter, amount: number): void {
    if (target.hp > 0)
      heal(this.state, this.state.machine.frame, target as Combatant, roundDown(amount));
  }

  addStatus(target: Fighter, status: StatusDefinition, stacks: number): void {
    if (target.hp === 0) return;
    const { state, site } = this;
    const { slot } = target as Combatant;
    const by = roundDown(stacks);
    addStatus(state, target as Combatant, status, by);
    // A hook's own debuffs do not count, or any hook that answered with one would never end.
    if (slot === site.self || state.machine.frame.script.role === 'hook') return;
    const given = versionedRules(this.content).debuffGiven(status, by, target.stacksOf(status));
    if (given > 0) state.machine.fire(TRIGGERS.debuffGiven, site.self, slot, site.subject, given);
  }

  clearStatus(target: Fighter, status: StatusDefinition): void {
    if (target.hp > 0) clearStatus(this.state, target as Combatant, status);
  }

  gainEnergy(amount: number): void {
    gainEnergy(this.state, roundDown(amount));
  }

  draw(count: number): void {
    this.state.machine.queue(DRAW_CARDS, PLAYER, NONE, NONE, roundDown(count));
  }

  reveal(): void {
    this.state.shown = true;
  }

  peek(count: number): readonly Card[] {
    this.reveal();
    return this.state.deck.top(count);
  }

  randomCards(cards: readonly Card[], count: number): readonly Card[] {
    return cards.length > count ? this.state.randomCards(cards, count) : cards;
  }

  addCard(card: CardDefinition, pile: Pile): Card {
    if (!this.hasRoomForCard) throw new Error('The battle holds all the cards that it can');
    return addCard(this.state, card, pile);
  }

  copyCard({ uid }: Card, to: Pile | 'deck'): void {
    const { state } = this;
    const original = state.deck.card(uid);
    const gains = versionedRules(this.content).keepsGains ? original : undefined;
    if (to === 'deck') gainCard(state, original.definition, gains);
    else if (this.hasRoomForCard) addCard(state, original.definition, to, gains);
  }

  moveCard({ uid, definition }: Card, pile: Pile, from?: Pile): void {
    const { state } = this;
    if (from && !state.deck[from].includes(uid) && versionedRules(this.content).rechecksCards)
      return;
    const discards = pile === 'discard' && state.deck.hand.includes(uid);
    moveCard(state, uid, pile);
    if (!discards) return;
    state.discarded++;
    react(state, definition.whenDiscarded, uid);
    state.machine.fire(TRIGGERS.cardDiscarded, PLAYER, NONE, uid);
  }

  echoCard({ uid, definition }: Card): void {
    const { state, site } = this;
    const living = state.enemies.filter(({ hp }) => hp > 0);
    const same = living.find(({ slot }) => slot === site.other);
    const target =
      same ?? (definition.needsTarget && living.length > 0 ? this.random.pick(living) : undefined);
    if (!definition.unplayable)
      state.machine.queue(definition.effects, PLAYER, target?.slot, uid, 0, 1);
  }

  loseBlock(target: Fighter): void {
    dropBlock(this.state, target as Combatant);
  }

  summon(enemy: EnemyDefinition): void {
    if (this.site.self !== PLAYER) summon(this.state, enemy);
  }

  flee(): void {
    if (this.site.self !== PLAYER) flee(this.state, this.self as Combatant);
  }

  setMove(move: string): void {
    setMove(this.state, this.self as Combatant, move);
  }

  changeGold(by: number): void {
    changeGold(this.state, roundDown(by));
  }

  changeMaxHp(by: number): void {
    changeMaxHp(this.state, roundDown(by));
  }

  gainCard(card: CardDefinition): void {
    gainCard(this.state, card);
  }

  removeCard({ uid }: Card): void {
    removeCard(this.state, uid);
  }

  setRelic(relic: RelicDefinition, held: boolean): void {
    (held ? gainRelic : loseRelic)(this.state, relic);
  }

  setPotion(potion: PotionDefinition, held: boolean): void {
    const index = this.potions.indexOf(potion);
    if (held) gainPotion(this.state, potion);
    else if (index >= 0) takePotion(this.state, index, 'potionLost');
  }

  request(command: RunCommand): void {
    request(this.state, command);
  }

  upgradeCard({ uid }: Card): void {
    const card = this.state.deck.card(uid);
    const { id, upgrade } = card.definition;
    if (!upgrade) return;
    if (!this.state.isBetweenBattles) return changeCard(this.state, card, upgrade, card.costChange);
    this.state.deck.put(makeCard(uid, upgrade, card.origin && upgrade, card.data));
    this.state.emit?.({ type: 'cardUpgraded', card: id });
  }

  changeCost({ uid }: Card, by: number): void {
    const card = this.state.deck.card(uid);
    // A discount past 0 is not banked against a later rise.
    const change = Math.max(roundDown(by), -card.cost);
    if (change !== 0) changeCard(this.state, card, card.definition, cap(card.costChange + change));
  }

  remember(key: string, value: Datum): void {
    const { source, self, subject } = this.site;
    const { deck } = this.state;
    if (source?.section === 'cards' && subject !== NONE) {
      const card = deck.card(subject);
      const data = withDatum(card.data, key, value);
      return deck.put(makeCard(subject, card.definition, card.origin, data, card.costChange));
    }
    const traits = this.state.traitsOf(self);
    const held = traits.find(source);
    if (held) traits.update(held, held.stacks, withDatum(held.data, key, value));
  }

  run(effects: Effects, card?: Card): void {
    const { self, other, subject, amount } = this.site;
    this.state.machine.queue(effects, self, other, card?.uid ?? subject, amount);
  }

  fire(trigger: string, owner: Fighter, other?: Fighter, amount = 0): void {
    const found = this.content.compiled(trigger) as Trigger<BattleContext> | undefined;
    if (found?.id !== trigger) throw new Error(`No pack adds the trigger "${trigger}"`);
    const otherSlot = (other as Combatant | undefined)?.slot ?? NONE;
    this.state.machine.fire(
      found,
      (owner as Combatant).slot,
      otherSlot,
      this.site.subject,
      roundDown(amount),
    );
  }

  chooseCards(cards: readonly Card[], min: number, max: number): readonly Card[] | undefined {
    const picks = this.state.machine.choose(
      'cards',
      cards.map(({ uid }) => uid),
      min,
      max,
    );
    return picks?.map((uid) => this.state.deck.card(uid));
  }

  chooseOption(among: number | readonly number[]): number | undefined {
    const options =
      typeof among === 'number' ? Array.from({ length: among }, (_, index) => index) : among;
    const { machine, isBetweenBattles } = this.state;
    if (!isBetweenBattles || options.length !== 1 || machine.frame.answer)
      return machine.choose('options', options, 1, 1)?.[0];
    // A scene with one way on is still asked, or the player would never see it.
    machine.frame.question = { of: 'options', options, min: 1, max: 1, picked: [] };
    machine.again();
    return undefined;
  }
}
