import type { Explained, Outcome } from '@game/kernel';
import type {
  CardId,
  EnemyId,
  Pile,
  PotionId,
  RelicId,
  StatusId,
  PilePlace,
  TokenId,
} from '../content/definitions.ts';
import type { FighterId } from '../effects/contract.ts';

/** The definition that made something happen. */
export interface Cause {
  readonly section: string;
  readonly id: string;
}

interface AboutCard {
  readonly uid: number;
  readonly card: CardId;
}

/**
 * What happened, in order. `hp`, `block`, `stacks` and `energy` are the values afterwards, so a
 * screen can follow at its own pace. The union is open: ignore a `type` that you do not know.
 */
export type BattleEvent =
  | { readonly type: 'turnStarted'; readonly who: FighterId; readonly turn: number }
  | ({ readonly type: 'cardPlayed'; readonly target: number | undefined } & AboutCard)
  | ({ readonly type: 'cardDrawn' } & AboutCard)
  | ({
      readonly type: 'cardMoved' | 'cardAdded';
      readonly to: Pile;
      /** In the draw pile, if an effect named it. */
      readonly place?: PilePlace;
    } & AboutCard)
  | { readonly type: 'tokenAdded' | 'tokenLost'; readonly token: TokenId; readonly key: number }
  | {
      readonly type: 'tokenFired';
      readonly token: TokenId;
      readonly key: number;
      /** Whether it leaves the row with this firing. */
      readonly leaves: boolean;
    }
  /** Of a variable that a fighter shows. */
  | {
      readonly type: 'variableChanged';
      readonly who: FighterId;
      readonly variable: string;
      readonly change: number;
      readonly value: number;
    }
  | ({ readonly type: 'cardChanged'; readonly cost: number } & AboutCard)
  | { readonly type: 'handDiscarded' | 'shuffled'; readonly count: number }
  | { readonly type: 'moveStarted'; readonly who: number; readonly move: string }
  | { readonly type: 'hookRan'; readonly who: FighterId; readonly cause: Cause }
  | {
      readonly type: 'damaged';
      readonly who: FighterId;
      readonly by: FighterId;
      readonly cause: Cause | undefined;
      readonly attack: boolean;
      readonly damage: Explained;
      readonly blocked: number;
      readonly lost: number;
      readonly hp: number;
      readonly block: number;
    }
  | {
      readonly type: 'hpLost' | 'healed';
      readonly who: FighterId;
      readonly cause: Cause | undefined;
      readonly amount: number;
      readonly hp: number;
    }
  | {
      readonly type: 'blockGained';
      readonly who: FighterId;
      readonly cause: Cause | undefined;
      readonly amount: Explained;
      readonly block: number;
    }
  | { readonly type: 'blockDropped'; readonly who: FighterId; readonly block: number }
  | {
      readonly type: 'summoned';
      readonly who: number;
      readonly enemy: EnemyId;
      readonly statuses: readonly { readonly id: StatusId; readonly stacks: number }[];
      readonly hp: number;
    }
  | { readonly type: 'fled' | 'intentChanged'; readonly who: number }
  | { readonly type: 'potionUsed' | 'potionGained' | 'potionLost'; readonly potion: PotionId }
  | { readonly type: 'relicGained' | 'relicLost'; readonly relic: RelicId }
  /** For good. `card` is what it was before an upgrade. */
  | { readonly type: 'cardGained' | 'cardRemoved' | 'cardUpgraded'; readonly card: CardId }
  | { readonly type: 'goldChanged'; readonly change: number; readonly gold: number }
  | {
      readonly type: 'maxHpChanged';
      readonly change: number;
      readonly hp: number;
      readonly maxHp: number;
    }
  | {
      readonly type: 'statusChanged';
      readonly who: FighterId;
      readonly status: StatusId;
      readonly change: number;
      readonly stacks: number;
      readonly decayed: boolean;
    }
  | { readonly type: 'energyGained'; readonly amount: number; readonly energy: number }
  | { readonly type: 'died'; readonly who: FighterId }
  | { readonly type: 'battleEnded'; readonly outcome: Exclude<Outcome, 'ongoing'> };

/** Whether `hpLost` modifiers changed what a hit took. */
export function isLossModified({
  damage,
  blocked,
  lost,
  hp,
}: BattleEvent & { type: 'damaged' }): boolean {
  return lost !== Math.min(damage.total - blocked, hp + lost);
}

export function causeOf(source: Cause | undefined): Cause | undefined {
  return source && { section: source.section, id: source.id };
}
