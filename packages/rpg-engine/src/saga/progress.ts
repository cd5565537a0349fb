// The part of a game that is plain data. Fields are reassigned, but what they hold never changes,
// so copies and views share it.
import type { Outcome, Text } from '@game/kernel';
import type { GearPlace } from '../content/definitions.ts';

/** One piece of equipment. */
export type Gear = {
  readonly uid: number;
  readonly equipment: string;
  readonly quality: string;
  readonly plus: number;
};

export type Worn = Readonly<Partial<Record<GearPlace, Gear>>>;

export type Place =
  | { readonly at: 'town' | 'tower' }
  | { readonly at: 'area'; readonly id: string }
  | { readonly at: 'dungeon'; readonly id: string; readonly room: number };

export type PieceIds = Readonly<Record<'skills' | 'items' | 'equipment', readonly string[]>>;

export type Bounty = { readonly enemy: string; readonly count: number };

/** An enemy by name, any of a type, or the guardian of a floor of the tower; at a level. */
export type Opponent = {
  readonly enemy?: string;
  readonly type?: string;
  readonly floor?: number;
  readonly level: number;
};

export const ACCOUNTS = [
  'battles',
  'hardBattles',
  'victories',
  'defeats',
  'rounds',
  'quests',
  'exp',
  'expFromQuests',
  'stones',
  'stonesFromDungeons',
  'finds',
  'goldFromBattles',
  'goldFromQuests',
  'goldFromSales',
  'goldFromAdventures',
  'goldOnPotions',
  'goldOnEnhancement',
  'goldOnEquipment',
  'goldOnAdventures',
  'goldLost',
] as const;

/** Running totals. A hard battle has an enemy of any type but the plain one. */
export type Ledger = Record<(typeof ACCOUNTS)[number], number>;

/** Where things stood when a stretch of play began. */
export type Mark = {
  readonly level: number;
  readonly ledger: Readonly<Ledger>;
  readonly expOverCap?: number;
};

/** What the detailed metrics are made from. */
export type Details = {
  /** One for each realm that a campaign has been in. */
  readonly realms: readonly Mark[];
  /** A skirmish's first enemies as they stood: HP and attack together, and their mean defense. */
  readonly foes?: Readonly<Record<'hp' | 'attack' | 'defense', number>>;
};

export type Progress = {
  outcome: Outcome;
  level: number;
  exp: number;
  /** What the level cap has discarded. The ledger counts it, as designers pace what content offers. */
  expOverCap?: number;
  mp: number;
  gold: number;
  stones: number;
  items: Readonly<Record<string, number>>;
  /** Potions that wait for a free place. */
  waiting?: Readonly<Record<string, number>>;
  /** HP and MP that a change of equipment left no room for. Changing back returns them. */
  spareHp?: number;
  spareMp?: number;
  worn: Worn;
  bag: readonly Gear[];
  nextUid: number;
  /** Skills that were taught. The others come with levels. */
  taught: readonly string[];
  prepared: readonly string[];
  talents: readonly string[];
  /** The allies who join every battle. */
  party?: readonly string[];
  /** Those who have been met, each with what it wears. */
  companions?: Readonly<Record<string, Worn>>;
  /** What the start option `add` gave, less the items that have been used or sold. It takes no room. */
  added?: PieceIds;
  /** What the hero never comes by. */
  removed?: PieceIds;
  /** Each enemy met, with the best grade against it. */
  codex: Readonly<Record<string, string | null>>;
  /** Times of day that have passed. */
  time: number;
  weather: string;
  place: Place;
  /** Wins since the last rest, and in this realm. */
  streak: number;
  realmBattles: number;
  /** The highest floor of the tower that was cleared. */
  floor: number;
  /** With where each goal's count stood when the quest was taken. */
  quests: readonly { readonly id: string; readonly from: readonly number[] }[];
  questsDone: readonly string[];
  bounty: (Bounty & { readonly from: number }) | undefined;
  board: readonly Bounty[];
  stock: readonly Gear[];
  /** The town's services that have been used since the stock was new. */
  usedServices?: readonly string[];
  stories: Readonly<Record<string, Text>>;
  adventure: string | undefined;
  /** The options of an effect that waits for the player. */
  prompt: readonly Text[] | undefined;
  ambush: { readonly enemyType: string; readonly count: number } | undefined;
  /** In a skirmish, the fights still to come. */
  fights: readonly (readonly Opponent[])[];
  /** Whether those pay as a campaign's do. */
  paysSpoils?: boolean;
  sitting: Mark;
  /** Kept only in a game that was started `detailed`. */
  details: Details | undefined;
  /** Actions since the last level was gained. */
  stuckFor: number;
};

export function emptyLedger(): Ledger {
  return Object.fromEntries(ACCOUNTS.map((account) => [account, 0])) as Ledger;
}
