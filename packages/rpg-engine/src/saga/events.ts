import type { Damage, DamageFactors, Score } from '@game/balance';
import type { ModifierStep } from '@game/kernel';
import type { Move } from '../battle/fighter.ts';
import type { Currency, Skippable } from '../effects/contract.ts';
import type { Gear, Place } from './progress.ts';

export type BattleResult = 'victory' | 'defeat' | 'fled';

/** What a victory pays, and the factors that made it so. */
export interface Spoils {
  readonly baseExp: number;
  /** With the difficulty in it. */
  readonly baseGold: number;
  readonly difficulty: number;
  readonly streak: number;
  readonly levelGap: number;
  /** What the level cap leaves, and what it takes. */
  readonly exp: number;
  readonly expOverCap: number;
  readonly gold: number;
}

/** What a sitting has brought. */
export type Gains = Readonly<
  Record<
    'levels' | 'battles' | 'victories' | 'rounds' | 'quests' | 'exp' | 'gold' | 'stones' | 'finds',
    number
  >
>;

type Source = { readonly section: string; readonly id: string };

/** A hit, with all that its seven steps were made of. */
export interface HitEvent {
  readonly type: 'hit';
  readonly from: number;
  readonly who: number;
  /** What is left. */
  readonly hp: number;
  /** None for a plain attack. */
  readonly source: Source | undefined;
  readonly element: string;
  readonly against: string;
  readonly attack: number;
  readonly ratio: number;
  readonly defending: boolean;
  /** The parts of the sky that changed it. */
  readonly environment: readonly { readonly source: Source; readonly percent: number }[];
  readonly factors: DamageFactors;
  readonly steps: readonly ModifierStep[];
  readonly damage: Damage;
  /** Whether its base was an `amount`, and not the attack times the ratio. */
  readonly isFormula?: boolean;
  readonly skip?: readonly Skippable[];
  /** What the steps came to, if hooks then changed it. */
  readonly rolled?: number;
}

/** `who` is a slot: 0 for the hero. An open union: later releases may add events. */
export type SagaEvent =
  | HitEvent
  | Readonly<
      | { type: 'battleBegan'; enemies: readonly string[] }
      | { type: 'roundBegan'; round: number }
      | { type: 'moved'; who: number; move: Move }
      | { type: 'stunned' | 'dodged' | 'missed' | 'fell' | 'left'; who: number }
      | { type: 'revived'; who: number; hp: number }
      | { type: 'allyJoined'; who: number; ally: string; hp: number }
      | { type: 'recruited' | 'dismissed' | 'companionMet'; ally: string }
      | { type: 'companionEquipped'; ally: string; gear: Gear }
      /** A step of enhancement has given a piece another perk. */
      | { type: 'tempered'; passive: string }
      /** It could not be used when the turn came, and a plain attack is made instead. */
      | { type: 'skillBarred'; who: number; skill: string }
      | { type: 'variableChanged'; who: number; variable: string; by: number; value: number }
      | { type: 'hpChanged'; who: number; by: number; hp: number; source: Source | undefined }
      | { type: 'mpChanged'; by: number; mp: number }
      | {
          type: 'statusChanged';
          who: number;
          status: string;
          stacks: number;
          rounds: number | undefined;
        }
      | { type: 'triggered'; who: number; source: Source }
      | { type: 'summoned'; who: number; enemy: string; level: number; hp: number }
      | { type: 'attuned'; who: number; element: string }
      | { type: 'fleeFailed' }
      /** The hero could not pay for it when the turn came, and attacks instead. */
      | { type: 'skillFailed'; skill: string }
      /** Follows the end of a battle that was broken off, as if the hero had fled. */
      | { type: 'stalemate' }
      | {
          type: 'battleEnded';
          result: BattleResult;
          rounds: number;
          score: Score;
          spoils: Spoils | undefined;
        }
      /** Below 0 for a loss or a purchase. Experience is what the level cap left of it. */
      | { type: 'paid'; currency: Currency; amount: number }
      /** Experience was offered that the level cap discarded. */
      | { type: 'expCapped' }
      | { type: 'itemGained'; item: string; count: number }
      /** There was no room for it. `itemGained` follows once there is. */
      | { type: 'itemWaiting'; item: string; count: number }
      /** `overflow` means that there was no room for it. */
      | { type: 'itemSold'; item: string; count: number; overflow: boolean }
      | { type: 'gearGained' | 'equipped' | 'enhanced'; gear: Gear }
      | { type: 'gearSold'; gear: Gear; overflow: boolean }
      | { type: 'levelGained'; level: number }
      | { type: 'skillLearnt'; skill: string }
      | { type: 'awakened'; passive: string }
      | { type: 'brokeThrough' | 'codexFilled'; realm: string }
      | { type: 'questTaken' | 'questDone'; quest: string }
      | { type: 'bountyTaken' | 'bountyDone'; enemy: string }
      /** `first` is set on the first visit to an area, which now has its story. */
      | { type: 'arrived'; place: Place; first: boolean }
      | { type: 'weatherChanged'; weather: string }
      | { type: 'lairFound'; area: string }
      | { type: 'adventureBegan'; adventure: string }
      | { type: 'adventureEnded'; adventure: string; choice: number; outcome: number }
      | { type: 'dungeonCleared'; dungeon: string }
      | { type: 'floorCleared'; floor: number }
      | { type: 'rested' }
      | { type: 'sittingEnded'; gains: Gains }
    >;
