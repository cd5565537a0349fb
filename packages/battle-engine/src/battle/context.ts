import { cap, NONE, roundDown, routine, withDatum } from '@game/kernel';
import type { Amount, Datum, Random, Script, Trigger } from '@game/kernel';
import type { CardDefinition, Effects, StatusDefinition } from '../content/definitions.ts';
import type { BattleContext, Card, Fighter, Pile, Target } from '../effects/contract.ts';
import { damage, gainBlock, gainEnergy, heal, loseHp } from './combat.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { addCard, changeCard, drawStep, moveCard } from './piles.ts';
import { Reader } from './reader.ts';
import type { BattleState } from './state.ts';
import { addStatus } from './statuses.ts';
import { nextTarget } from './targeting.ts';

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
    if (target.hp > 0) addStatus(this.state, target as Combatant, status, roundDown(stacks));
  }

  gainEnergy(amount: number): void {
    gainEnergy(this.state, roundDown(amount));
  }

  draw(count: number): void {
    this.state.machine.queue(DRAW_CARDS, PLAYER, NONE, NONE, roundDown(count));
  }

  peek(count: number): readonly Card[] {
    const { deck } = this.state;
    this.state.shown = true;
    return deck.draw
      .toReversed()
      .slice(0, Math.max(0, count))
      .map((uid) => deck.card(uid));
  }

  addCard(card: CardDefinition, pile: Pile): void {
    addCard(this.state, card, pile);
  }

  moveCard(card: Card, pile: Pile): void {
    moveCard(this.state, card.uid, pile);
  }

  upgradeCard({ uid }: Card): void {
    const card = this.state.deck.card(uid);
    if (card.definition.upgrade)
      changeCard(this.state, card, card.definition.upgrade, card.costChange);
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
    if (source?.section === 'cards') {
      const card = deck.card(subject);
      return deck.put({ ...card, data: withDatum(card.data, key, value) });
    }
    const held = this.state.traitsOf(self).find(source);
    if (held) held.data = withDatum(held.data, key, value);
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

  chooseOption(count: number): number | undefined {
    const options = Array.from({ length: count }, (_, index) => index);
    return this.state.machine.choose('options', options, 1, 1)?.[0];
  }
}
