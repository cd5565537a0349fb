import type { Outcome, Badge } from '@game/kernel';
import { NONE, type InstanceData } from '@game/kernel/engine';
import type {
  CardId,
  EnemyId,
  PotionId,
  RelicId,
  StatusId,
  TokenId,
} from '../content/definitions.ts';
import type { Combatant } from './combatant.ts';
import type { CardCopy } from './deck.ts';
import { causeOf, type Cause } from './events.ts';
import { intentsOf, type Intent } from './intent.ts';
import { costOf } from './numbers.ts';
import type { BattleState } from './state.ts';
import { canPlay } from './playing.ts';
import { rowOf, tokenSlots } from './tokens.ts';
import { TRIGGERS } from './triggers.ts';

interface Badged {
  /** The variables and grants that packs keep on it, if there are any to show. */
  readonly badges?: readonly Badge[];
}

export interface TokenView extends Badged {
  readonly id: TokenId;
  /** Tells it from the others, here and in events. */
  readonly key: number;
}

export interface CardView extends Badged {
  readonly uid: number;
  readonly id: CardId;
  readonly cost: number;
  readonly data: InstanceData;
}

export interface HandCardView extends CardView {
  readonly playable: boolean;
  readonly needsTarget: boolean;
}

export interface FighterView extends Badged {
  readonly hp: number;
  readonly maxHp: number;
  readonly block: number;
  /** In the order gained. */
  readonly statuses: readonly { readonly id: StatusId; readonly stacks: number }[];
  /** The player's row, the oldest first, once it has held any or while a rule of the player's waits for one. */
  readonly tokens?: readonly TokenView[];
  readonly tokenSlots?: number;
}

export interface EnemyView extends FighterView {
  /** A scenario's dummy has none. */
  readonly id: EnemyId | undefined;
  /** The dead have none. */
  readonly intent: Intent | undefined;
}

export interface ChoiceView {
  /** What asks. */
  readonly cause: Cause | undefined;
  /** Card uids, or the indexes of the options that `describeChoice` lists. */
  readonly options: readonly number[];
  /** The options as cards, if they are cards. */
  readonly cards: readonly CardView[] | undefined;
  readonly min: number;
  readonly max: number;
  readonly picked: readonly number[];
}

/** All that the player can know of a battle. */
export interface BattleView {
  readonly outcome: Outcome;
  readonly turn: number;
  readonly energy: number;
  readonly player: FighterView;
  readonly relics: readonly { readonly id: RelicId; readonly data: InstanceData }[];
  readonly potions: readonly PotionId[];
  readonly gold: number;
  readonly enemies: readonly EnemyView[];
  readonly hand: readonly HandCardView[];
  /** Sorted by uid, not in the order it will be drawn. */
  readonly draw: readonly CardView[];
  readonly discard: readonly CardView[];
  readonly exhaust: readonly CardView[];
  /** Cards set aside, if there are any. */
  readonly aside?: readonly CardView[];
  /** Powers that have been played. */
  readonly powers: readonly CardView[];
  /** The card that a choice, or the player's death, stopped in the middle. */
  readonly playing: CardView | undefined;
  readonly choice: ChoiceView | undefined;
}

export function cardView({ uid, definition, cost, data }: CardCopy): CardView {
  return { uid, id: definition.id, cost, data };
}

/** A counter that stands at 0 is left out, since every thing of its kind has one. */
export function badgesOf({ runtime }: BattleState, kind: string, key: number): Badged | undefined {
  const badges = runtime?.badges(kind, key);
  return badges?.length ? { badges } : undefined;
}

function rowView(state: BattleState): Pick<FighterView, 'tokens' | 'tokenSlots'> | undefined {
  const tokens = rowOf(state).map(({ key, definition }) => ({
    id: definition.id,
    key,
    ...badgesOf(state, 'token', key),
  }));
  const { extras, player, isBetweenBattles } = state;
  const isInUse = extras.nextToken > 0 || player.traits.answers(TRIGGERS.tokenAdded);
  return isInUse && !isBetweenBattles ? { tokens, tokenSlots: tokenSlots(state) } : undefined;
}

function fighterView(
  state: BattleState,
  { slot, hp, maxHp, block, statuses }: Combatant,
): FighterView {
  return {
    hp,
    maxHp,
    block,
    statuses: statuses.map(({ trait, stacks }) => ({ id: trait.id, stacks })),
    ...(hp > 0 && badgesOf(state, 'fighter', slot)),
  };
}

function choiceView(state: BattleState): ChoiceView | undefined {
  const frame = state.machine.waiting;
  if (!frame?.question) return undefined;
  const { of, options, min, max, picked } = frame.question;
  const cards = of === 'cards' ? options.map((uid) => cardView(state.deck.card(uid))) : undefined;
  return {
    cause: causeOf(frame.source),
    options: [...options],
    cards,
    min,
    max,
    picked: [...picked],
  };
}

export function viewOf(state: BattleState): BattleView {
  const { deck, player, outcome } = state;
  const choice = choiceView(state);
  const intentOf = intentsOf(state);
  return {
    outcome,
    turn: state.turn,
    energy: state.energy,
    player: { ...fighterView(state, player), ...rowView(state) },
    relics: player.relics.map(({ trait, data }) => ({ id: trait.id, data })),
    potions: state.resources.potions.map(({ id }) => id),
    gold: state.resources.gold,
    enemies: state.enemies.map((enemy) => ({
      id: enemy.definition?.pack ? enemy.definition.id : undefined,
      ...fighterView(state, enemy),
      intent: enemy.hp > 0 ? intentOf(enemy) : undefined,
    })),
    hand: deck.visible('hand').map((card) => ({
      ...cardView(card),
      ...badgesOf(state, 'card', card.uid),
      cost: card.definition.costsX ? 0 : costOf(state, card),
      playable: outcome === 'ongoing' && !choice && canPlay(state, card),
      needsTarget: card.definition.needsTarget,
    })),
    draw: deck.visible('draw').map(cardView),
    discard: deck.visible('discard').map(cardView),
    exhaust: deck.visible('exhaust').map(cardView),
    ...(deck.aside.length > 0 && { aside: deck.visible('aside').map(cardView) }),
    // Between battles, all that is spent was removed from the deck.
    powers: (state.isBetweenBattles ? [] : deck.spent)
      .map((uid) => deck.card(uid))
      .filter(({ definition }) => definition.type === 'power')
      .map(cardView),
    playing: deck.playing === NONE ? undefined : cardView(deck.card(deck.playing)),
    choice,
  };
}
