import type { Definition } from '@game/kernel';
import {
  amountOf,
  datum,
  holds,
  NONE,
  keysOf,
  type Expression,
  type Runtime,
} from '@game/kernel/engine';
import type { Amount, Condition, Counted, Datum, Site } from '@game/kernel/engine';
import type {
  Content,
  Pile,
  StatusDefinition,
  Aim,
  CardDefinition,
  RelicDefinition,
} from '../content/definitions.ts';
import {
  isFriendly,
  type BattleReader,
  type Card,
  type Fighter,
  type TurnCount,
} from '../effects/contract.ts';
import { timesCounted } from '../effects/counting-effects.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { plansAttack } from './forecast.ts';
import { versionedRules } from './versioned-rules.ts';
import type { BattleState } from './state.ts';
import { opponentOf } from './targeting.ts';
import type { RelicOption } from '../content/relic-options.ts';
import { rowOf } from './tokens.ts';

/** The reading half of what content is handed. */
export class Reader implements BattleReader {
  constructor(
    readonly state: BattleState,
    public site: Site,
  ) {}

  get content(): Content {
    return this.state.content;
  }

  get runtime(): Runtime | undefined {
    return this.state.runtime;
  }

  get source(): Definition | undefined {
    return this.site.source;
  }

  get self(): Fighter {
    return this.state.fighter(this.site.self);
  }

  get opponent(): Fighter | undefined {
    return opponentOf(this.state, this.site.self, this.site.other);
  }

  get player(): Fighter {
    return this.state.player;
  }

  get enemies(): readonly Fighter[] {
    return this.state.enemies;
  }

  get turn(): number {
    return this.state.turn;
  }

  get energy(): number {
    return this.state.energy;
  }

  get card(): Card | undefined {
    return this.site.subject === NONE ? undefined : this.state.deck.card(this.site.subject);
  }

  get amount(): number {
    return this.site.amount;
  }

  get energySpent(): number {
    return this.state.energySpent;
  }

  get lastHit(): number {
    return this.state.lastHit;
  }

  get gold(): number {
    return this.state.resources.gold;
  }

  get tokens(): BattleReader['tokens'] {
    return rowOf(this.state).map(({ definition }) => definition);
  }

  get potions(): BattleReader['potions'] {
    return this.state.resources.potions;
  }

  get relics(): BattleReader['relics'] {
    return this.state.player.relics.map(({ trait }) => trait);
  }

  get character(): BattleReader['character'] {
    return this.state.resources.character;
  }

  get room(): BattleReader['room'] {
    return this.state.resources.room;
  }

  get banned(): BattleReader['banned'] {
    return this.state.resources.banned;
  }

  get hasRoomForCard(): boolean {
    return this.state.hasRoomForCard;
  }

  debuffsOf({ statuses }: Fighter): readonly StatusDefinition[] {
    const versioned = versionedRules(this.content);
    return statuses
      .filter(({ trait, stacks }) => versioned.isDebuff(trait, stacks))
      .map(({ trait }) => trait);
  }

  thisTurn(count: TurnCount): number {
    return this.state[count];
  }

  isAttacking(enemy: Fighter): boolean {
    return enemy.hp > 0 && plansAttack(this.state, enemy as Combatant);
  }

  pile(pile: Pile | 'deck'): readonly Card[] {
    return this.state.deck.visible(pile);
  }

  pileSize(pile: Pile | 'deck'): number {
    return (pile === 'deck' ? this.pile(pile) : this.state.deck[pile]).length;
  }

  number(amount: Amount): number {
    return amountOf(amount, this);
  }

  holds(condition: Condition): boolean {
    return holds(condition, this);
  }

  timesCounted(effect: Counted): number {
    return timesCounted(effect, this);
  }

  isOwnSide(target: Aim): boolean {
    if (typeof target === 'string') return isFriendly(target);
    return keysOf(target.evaluate(this)).every(
      (slot) => (slot === PLAYER) === (this.site.self === PLAYER),
    );
  }

  cardsIn(cards: Expression): readonly Card[] {
    return keysOf(cards.evaluate(this)).flatMap(
      (uid) => this.state.deck.cards[uid as number] ?? [],
    );
  }

  passes(test: Expression, card: Card | CardDefinition): boolean {
    return Boolean(
      test.evaluate(this, { ...this.site.scope, it: 'uid' in card ? card.uid : card.id }),
    );
  }

  offers(relic: RelicDefinition, { when }: RelicOption): boolean {
    const { state } = this;
    return state.player.traits.find(relic) !== undefined && state.reader(relic, PLAYER).holds(when);
  }

  /** The card that a card's `counter` is on: in its hooks and modifiers itself, and elsewhere the current one. */
  protected get countedCard(): number {
    const { scope, subject } = this.site;
    return String(scope?.$holder).startsWith('card ') ? Number(scope?.this) : subject;
  }

  recall(key: string): Datum | undefined {
    const { source, self } = this.site;
    const holder =
      source?.section === 'cards'
        ? this.state.deck.cards[this.countedCard]
        : this.state.traitsOf(self).find(source);
    return holder && datum(holder.data, key);
  }
}
