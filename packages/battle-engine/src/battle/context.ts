import type { Random } from '@game/kernel';
import {
  cap,
  NONE,
  roundDown,
  routine,
  withDatum,
  keysOf,
  type Expression,
  type Scope,
} from '@game/kernel/engine';
import type { Amount, Counted, Datum, Script, Trigger } from '@game/kernel/engine';
import type {
  CardDefinition,
  Effects,
  EnemyDefinition,
  Pile,
  PotionDefinition,
  RelicDefinition,
  StatusDefinition,
  Aim,
  PilePlace,
  TokenDefinition,
} from '../content/definitions.ts';
import type { BattleContext, Card, Fighter, Giving } from '../effects/contract.ts';
import { countTime } from '../effects/counting-effects.ts';
import { damage, dropBlock, gainBlock, gainEnergy, heal, loseHp, setHp } from './combat.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { makeCard } from './deck.ts';
import type { RunCommand } from './run-commands.ts';
import {
  addCard,
  changeCard,
  drawStep,
  moveCard,
  react,
  chooseNewCard,
  shuffleIn,
  upgradeCard,
} from './piles.ts';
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
import { clearStatus } from './statuses.ts';
import { nextCard, nextTarget } from './targeting.ts';
import { TRIGGERS } from './triggers.ts';
import { stateOf } from './state.ts';
import { scopeOfCard } from './announcing.ts';
import type { Token } from './extras.ts';
import { giveStatus } from './giving.ts';
import { potionAmount } from './numbers.ts';
import { playFreely } from './playing.ts';
import { addToken, fireToken, removeToken, rowOf } from './tokens.ts';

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

  nextTarget(target: Aim, times?: Amount<BattleContext>): Fighter | undefined {
    return nextTarget(this.state, this, target, times);
  }

  nextTime(times: Amount<BattleContext>): boolean {
    return nextTarget(this.state, this, 'self', times) !== undefined;
  }

  countTime(effect: Counted): void {
    countTime(effect, this);
  }

  nextCard(from: Pile | 'deck' | 'anywhere', pick: () => readonly Card[]): Card | undefined {
    return nextCard(this.state, from, pick);
  }

  damage(target: Fighter, amount: number, attack?: boolean): void {
    if (target.hp > 0)
      damage(this.state, this.state.machine.frame, target as Combatant, this.sized(amount), attack);
  }

  gainBlock(target: Fighter, amount: number): void {
    if (target.hp > 0)
      gainBlock(this.state, this.state.machine.frame, target as Combatant, this.sized(amount));
  }

  loseHp(target: Fighter, amount: number): void {
    loseHp(this.state, this.state.machine.frame, target as Combatant, this.sized(amount));
  }

  heal(target: Fighter, amount: number): void {
    if (target.hp > 0)
      heal(this.state, this.state.machine.frame, target as Combatant, this.sized(amount));
  }

  setHp(target: Fighter, hp: number): void {
    if (target.hp > 0)
      setHp(this.state, this.state.machine.frame, target as Combatant, roundDown(hp));
  }

  addStatus(target: Fighter, status: StatusDefinition, stacks: number, how?: Giving): void {
    if (target.hp > 0)
      giveStatus(
        this.state,
        target as Combatant,
        status,
        how?.exact ? roundDown(stacks) : this.sized(stacks),
        how,
      );
  }

  clearStatus(target: Fighter, status: StatusDefinition): void {
    if (target.hp > 0) clearStatus(this.state, target as Combatant, status);
  }

  gainEnergy(amount: number): void {
    gainEnergy(this.state, this.sized(amount));
  }

  draw(count: number): void {
    this.state.machine.queue(DRAW_CARDS, PLAYER, NONE, NONE, this.sized(count));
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

  addCard(card: CardDefinition, pile: Pile, at?: PilePlace): Card {
    if (!this.hasRoomForCard) throw new Error('The battle holds all the cards that it can');
    return addCard(this.state, card, pile, undefined, at);
  }

  copyCard({ uid }: Card, to: Pile | 'deck', at?: PilePlace): Card | undefined {
    const { state } = this;
    const original = state.deck.card(uid);
    const gains = versionedRules(this.content).keepsGains ? original : undefined;
    const made = state.deck.cards.length;
    if (to === 'deck') gainCard(state, original.definition, gains);
    else if (this.hasRoomForCard) addCard(state, original.definition, to, gains, at);
    return state.deck.cards[made];
  }

  chooseNewCard(
    roll: () => readonly CardDefinition[],
    optional: boolean,
  ): CardDefinition | undefined {
    return chooseNewCard(this.state, roll, optional ? 0 : 1);
  }

  changeCard({ uid }: Card, into: CardDefinition): void {
    changeCard(this.state, this.state.deck.card(uid), into, 0);
  }

  shuffle(piles: readonly Pile[]): void {
    shuffleIn(this.state, piles);
  }

  playCard({ uid }: Card, at: Expression | 'opponent' | 'randomOpponent', to?: Pile): void {
    const wanted =
      typeof at !== 'string'
        ? keysOf(at.evaluate(this))
        : at === 'opponent'
          ? [this.site.other]
          : [];
    const aim = (): number => {
      const living = this.state.enemies.filter(({ hp }) => hp > 0).map(({ slot }) => slot);
      return (
        living.find((slot) => wanted.includes(slot)) ??
        (living.length > 1 ? this.random.pick(living) : (living[0] as number))
      );
    };
    playFreely(this.state, this.state.deck.card(uid), aim, to);
  }

  addToken(token: TokenDefinition): void {
    if (!this.state.isBetweenBattles) addToken(this.state, token);
  }

  copyTokens(tokens: Expression | undefined): void {
    for (const token of this.tokensIn(tokens, -1)) addToken(this.state, token.definition, token);
  }

  fireTokens(tokens: Expression | undefined, times: number, keep: boolean): void {
    for (const token of this.tokensIn(tokens)) fireToken(this.state, token, roundDown(times), keep);
  }

  moveTokens(tokens: Expression | undefined, to: 'oldest' | 'newest'): void {
    const moved = this.tokensIn(tokens);
    const rest = this.state.extras.tokens.filter((token) => !moved.includes(token));
    this.state.change({ tokens: to === 'oldest' ? [...moved, ...rest] : [...rest, ...moved] });
  }

  removeTokens(tokens: Expression | undefined): void {
    for (const token of this.tokensIn(tokens)) removeToken(this.state, token);
  }

  endTurn(): void {
    if (!this.state.isBetweenBattles) this.state.change({ endsTurn: true });
  }

  extraTurn(): void {
    this.state.change({ extraTurns: this.state.extras.extraTurns + 1 });
  }

  moveCard({ uid, definition }: Card, pile: Pile, from?: Pile, at?: PilePlace): void {
    const { state } = this;
    if (from && !state.deck[from].includes(uid) && versionedRules(this.content).rechecksCards)
      return;
    const discards = pile === 'discard' && state.deck.hand.includes(uid);
    moveCard(state, uid, pile, at);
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
      state.machine.queue(
        definition.effects,
        PLAYER,
        target?.slot,
        uid,
        0,
        1,
        scopeOfCard(state, uid),
      );
  }

  loseBlock(target: Fighter, most = target.block): void {
    const lost = Math.max(0, Math.min(target.block, roundDown(most)));
    this.runtime?.report(lost);
    dropBlock(this.state, target as Combatant, target.block - lost);
  }

  summon(enemy: EnemyDefinition, hp?: number): void {
    if (this.site.self !== PLAYER)
      summon(this.state, enemy, hp === undefined ? hp : Math.max(1, roundDown(hp)));
  }

  flee(): void {
    if (this.site.self !== PLAYER) flee(this.state, this.self as Combatant);
  }

  setMove(move: string): void {
    setMove(this.state, this.self as Combatant, move);
  }

  changeGold(by: number): void {
    changeGold(this.state, this.sized(by));
  }

  changeMaxHp(by: number): void {
    changeMaxHp(this.state, this.sized(by));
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

  upgradeCard({ uid }: Card, lasting = false): void {
    upgradeCard(this.state, uid, lasting);
  }

  changeCost({ uid }: Card, by: number): void {
    const card = this.state.deck.card(uid);
    // A discount past 0 is not banked against a later rise.
    const change = Math.max(roundDown(by), -card.cost);
    if (change !== 0) changeCard(this.state, card, card.definition, cap(card.costChange + change));
  }

  remember(key: string, value: Datum): void {
    const { source, self } = this.site;
    const { deck } = this.state;
    const card = source?.section === 'cards' ? deck.cards[this.countedCard] : undefined;
    if (card) {
      const data = withDatum(card.data, key, value);
      return deck.put(makeCard(card.uid, card.definition, card.origin, data, card.costChange));
    }
    const traits = this.state.traitsOf(self);
    const held = traits.find(source);
    if (held) traits.update(held, held.stacks, withDatum(held.data, key, value));
  }

  run(effects: Effects, card?: Card, names?: Scope): void {
    const { self, other, subject, amount, scope } = this.site;
    this.state.machine.queue(
      effects,
      self,
      other,
      card?.uid ?? subject,
      amount,
      0,
      names ? { ...scope, ...names } : scope,
    );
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

  /** A number that an effect gives or takes. */
  private sized(amount: number): number {
    const { state } = this;
    const whole = roundDown(amount);
    return state.runtime && state.machine.frame.script.role === 'potion'
      ? potionAmount(state, whole)
      : whole;
  }

  /** Without a list, the oldest. */
  private tokensIn(tokens: Expression | undefined, usual = 0): Token[] {
    const row = rowOf(this.state);
    const listed = tokens
      ? keysOf(tokens.evaluate(this))
          .map((key) => row.find((each) => each.key === key))
          .filter((each) => each !== undefined)
      : row.slice(usual).slice(0, 1);
    this.runtime?.report(listed.length);
    return listed;
  }
}
