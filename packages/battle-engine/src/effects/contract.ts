// What effect kinds, values and behaviours may see and do. The built-in ones get nothing more
// than a code pack's, and hidden state is out of reach unless looking at it counts as a reveal.
import type { Definition, Phrase, Random } from '@game/kernel';
import type * as standard from '@game/kernel/engine';
import type {
  Amount,
  Datum,
  InstanceData,
  Read,
  Shape,
  Expression,
  Scope,
} from '@game/kernel/engine';
import type { RunCommand } from '../battle/run-commands.ts';
import type {
  CardDefinition,
  CharacterDefinition,
  Content,
  Effects,
  EnemyDefinition,
  PotionDefinition,
  RelicDefinition,
  RoomDefinition,
  StatusDefinition,
  TokenDefinition,
} from '../content/definitions.ts';
import type { Pile, Aim, PilePlace } from '../content/terms.ts';
import type { Words } from '../text/words.ts';
import type { RelicOption } from '../content/relic-options.ts';

/** `falter` is harm to the enemy's own side, and `cards` any change to the player's cards. */
export const INTENT_SIGNS = [
  'attack',
  'defend',
  'buff',
  'heal',
  'debuff',
  'cards',
  'steal',
  'summon',
  'falter',
  'flee',
] as const;

export type IntentSign = (typeof INTENT_SIGNS)[number];

/** Of an expression only a battle can tell: see `isOwnSide`. */
export function isFriendly(target: Aim): boolean {
  return target === 'self' || target === 'allAllies' || target === 'weakestAlly';
}

/** What was done this turn. `played` counts the card being played. */
export type TurnCount = 'played' | 'attack' | 'skill' | 'discarded';

/** The player, or an enemy's index from the left. The dead keep theirs. */
export type FighterId = 'player' | number;

export interface Giving {
  /** Whether the stacks may fall below 0, whatever the status. */
  readonly allowNegative?: boolean;
  /** Whether no modifier changes their number. */
  readonly exact?: boolean;
}

export interface Fighter {
  readonly id: FighterId;
  readonly hp: number;
  readonly maxHp: number;
  readonly block: number;
  readonly statuses: readonly { readonly trait: StatusDefinition; readonly stacks: number }[];
  stacksOf(status: StatusDefinition): number;
  /** How often an enemy has chosen a move in this battle. */
  timesUsed(move: string): number;
  /** How many of an enemy's latest choices in a row were this move. */
  streakOf(move: string): number;
}

/** One copy of a card, as it is at one moment. */
export interface Card {
  readonly uid: number;
  readonly definition: CardDefinition;
  readonly cost: number;
  readonly data: InstanceData;
}

/** A battle as seen from one definition. Reading it changes nothing. */
export interface BattleReader extends standard.EffectReader {
  readonly content: Content;
  /** The card, status, relic or enemy that the effect or value is written in. */
  readonly source: Definition | undefined;
  readonly self: Fighter;
  /** The card's target, the player for an enemy, or the other party to a trigger. */
  readonly opponent: Fighter | undefined;
  readonly player: Fighter;
  readonly enemies: readonly Fighter[];
  readonly turn: number;
  readonly energy: number;
  /** The card being played, chosen, drawn or exhausted. */
  readonly card: Card | undefined;
  /** In a hook, the amount of the event that triggered it: the damage, the block or the HP lost. */
  readonly amount: number;
  /** What the latest card was paid with, and the HP taken by the latest damage that was not a hook's. */
  readonly energySpent: number;
  readonly lastHit: number;
  readonly gold: number;
  readonly potions: readonly PotionDefinition[];
  /** The player's row, the oldest first. */
  readonly tokens: readonly TokenDefinition[];
  readonly relics: readonly RelicDefinition[];
  /** None outside a run. */
  readonly character: CharacterDefinition | undefined;
  readonly room: RoomDefinition | undefined;
  /** What this run was started without. It is never offered or given. */
  readonly banned: {
    readonly cards: readonly CardDefinition[];
    readonly relics: readonly RelicDefinition[];
    readonly potions: readonly PotionDefinition[];
  };
  /** False once the battle holds as many cards as it can. */
  readonly hasRoomForCard: boolean;
  /** The statuses that harm a fighter: bad ones, and good ones below 0. */
  debuffsOf(fighter: Fighter): readonly StatusDefinition[];
  thisTurn(count: TurnCount): number;
  isAttacking(enemy: Fighter): boolean;
  /** The draw pile comes sorted, not in its hidden order. `deck` is the cards that the player owns. */
  pile(pile: Pile | 'deck'): readonly Card[];
  pileSize(pile: Pile | 'deck'): number;
  isOwnSide(target: Aim): boolean;
  cardsIn(cards: Expression): readonly Card[];
  /** Whether a test of `it` holds for a copy, or for a card as printed. */
  passes(test: Expression, card: Card | CardDefinition): boolean;
  /** Whether a relic is held and one of its options is open. */
  offers(relic: RelicDefinition, option: RelicOption): boolean;
  /** What this copy of the source has remembered under a key. */
  recall(key: string): Datum | undefined;
}

/** A battle while an effect runs. Hooks that the effect sets off run after it returns. */
export interface BattleContext extends BattleReader, standard.EffectContext {
  /** How many times this effect has run before, through `again` or a choice. */
  readonly pass: number;
  /** Runs this effect once more, after all that it set off. */
  again(): void;
  /**
   * The living fighter to act on now, if any. It runs the effect again until every target has had
   * its `times` turns, so hooks finish between hits.
   */
  nextTarget(target: Aim, times?: Amount): Fighter | undefined;
  /** The card to act on now. It runs the effect again for each that `pick` gave, unless that has left the pile by then. */
  nextCard(from: Pile | 'deck' | 'anywhere', pick: () => readonly Card[]): Card | undefined;
  /** By default an attack in a card or move, and plain damage elsewhere. */
  damage(target: Fighter, amount: number, attack?: boolean): void;
  setHp(target: Fighter, hp: number): void;
  gainBlock(target: Fighter, amount: number): void;
  loseHp(target: Fighter, amount: number): void;
  heal(target: Fighter, amount: number): void;
  addStatus(target: Fighter, status: StatusDefinition, stacks: number, how?: Giving): void;
  clearStatus(target: Fighter, status: StatusDefinition): void;
  gainEnergy(amount: number): void;
  draw(count: number): void;
  /** Stops undo and previews here, because what follows is a surprise. */
  reveal(): void;
  /** The top of the draw pile, first card first. Looking stops undo. */
  peek(count: number): readonly Card[];
  /** So many of the cards, picked by chance. */
  randomCards(cards: readonly Card[], count: number): readonly Card[];
  /** A card added to the draw pile is shuffled in. One that a full hand cannot take is discarded. It needs `hasRoomForCard`. */
  addCard(card: CardDefinition, pile: Pile, at?: PilePlace): Card;
  /** Asks as `chooseCards` does, among cards that are not made yet. It gives nothing while it waits, or if none is picked. */
  chooseNewCard(
    roll: () => readonly CardDefinition[],
    optional: boolean,
  ): CardDefinition | undefined;
  /** For the rest of the battle. */
  changeCard(card: Card, into: CardDefinition): void;
  /** Shuffles the draw pile, with the cards of these piles in it. */
  shuffle(piles: readonly Pile[]): void;
  /** In full and for free. If `at` gives no living enemy, it is aimed at a random one. */
  playCard(card: Card, at: Expression | 'opponent' | 'randomOpponent', to?: Pile): void;
  addToken(token: TokenDefinition): void;
  /** Without a list, the newest. */
  copyTokens(tokens: Expression | undefined): void;
  moveTokens(tokens: Expression | undefined, to: 'oldest' | 'newest'): void;
  /** Without a list, these two take the oldest. */
  fireTokens(tokens: Expression | undefined, times: number, keep: boolean): void;
  removeTokens(tokens: Expression | undefined): void;
  /** Once the action under way is over. */
  endTurn(): void;
  extraTurn(): void;
  /** The copy has what the card has gained: its count, its changed cost and all that it remembers. */
  copyCard(card: Card, to: Pile | 'deck', at?: PilePlace): Card | undefined;
  /** A card moved to the draw pile goes on top. With `from`, one that has left that pile stays where it is. */
  moveCard(card: Card, pile: Pile, from?: Pile, at?: PilePlace): void;
  /** For the rest of the battle, or outside one for good. */
  upgradeCard(card: Card, lasting?: boolean): void;
  /** Runs a card's effects without playing it. */
  echoCard(card: Card): void;
  loseBlock(target: Fighter, most?: number): void;
  summon(enemy: EnemyDefinition, hp?: number): void;
  flee(): void;
  setMove(move: string): void;
  /** These six last beyond the battle. */
  changeGold(by: number): void;
  changeMaxHp(by: number): void;
  gainCard(card: CardDefinition): void;
  removeCard(card: Card): void;
  setRelic(relic: RelicDefinition, held: boolean): void;
  setPotion(potion: PotionDefinition, held: boolean): void;
  /** Leaves something for the run to do once the effects, or the battle, are over. */
  request(command: RunCommand): void;
  /** For the rest of the battle. */
  changeCost(card: Card, by: number): void;
  /**
   * Keeps a value on the status, relic or enemy that the effect is written in, or in a card on
   * `card`. It is saved, and a card's or relic's is handed back after the battle, unless its key
   * starts with `~`.
   */
  remember(key: string, value: Datum): void;
  /** Runs nested effects, about another card if one is given, and with more names bound. */
  run(effects: Effects, card?: Card, names?: Scope): void;
  /** Fires a code pack's trigger, named by its full ID. */
  fire(trigger: string, owner: Fighter, other?: Fighter, amount?: number): void;
  /** The first call asks and gives `undefined`. The effect then runs again and gets the picks. */
  chooseCards(cards: readonly Card[], min: number, max: number): readonly Card[] | undefined;
  /** Like `chooseCards`, for one of the `options` that the kind's `prompt` lists: the first so many, or those at some indexes. */
  chooseOption(among: number | readonly number[]): number | undefined;
}

/** Collects what a move would do, for its intent. */
export interface Forecast extends standard.Forecast {
  attack(base: number, hits: number): void;
  note(sign: IntentSign): void;
}

export interface EffectKind<S extends Shape = Shape> extends standard.EffectKind<
  S,
  BattleContext,
  Words
> {
  /** What it adds to an enemy's intent. */
  forecast?(effect: Read<S>, battle: BattleReader, forecast: Forecast): void;
  /** What to ask when it stops for a choice. Without one, `describe` is shown. */
  prompt?(effect: Read<S>, words: Words): Prompt;
}

export interface Prompt {
  readonly title: Phrase;
  readonly options?: readonly Phrase[];
  /** What each option does. */
  readonly details?: readonly Phrase[];
  /** For each option, what it takes. One that is not offered and has no text here is left unsaid. */
  readonly needs?: readonly Phrase[];
}

export type ValueKind<S extends Shape = Shape> = standard.ValueKind<S, BattleReader, Words>;

/** A way for an enemy to pick its next move. */
export interface Behaviour<S extends Shape = Shape> {
  readonly doc?: string;
  readonly fields: S;
  /** Returns a move's name. `picks` counts how often this rule has picked before. */
  choose(rule: Read<S>, battle: BattleReader, random: Random, picks: number): string;
}
