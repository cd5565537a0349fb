import type {
  BonusId,
  DropId,
  EnemyId,
  ItemId,
  StatusId,
  WeaponId,
} from '../content/definitions.ts';

interface At {
  readonly x: number;
  readonly y: number;
}

interface NewPiece {
  readonly piece: number;
  readonly weapon: WeaponId;
  readonly tier: number;
}

/** What happened, for sounds, sparks and logs. The union is open: ignore a `type` that you do not know. */
export type DefenseEvent =
  /** Once in a tick, however often the piece fired in it. */
  | { readonly type: 'fired'; readonly piece: number; readonly lane: number }
  | ({
      readonly type: 'hit';
      readonly target: number;
      readonly damage: number;
      readonly crit: boolean;
    } & At)
  | ({ readonly type: 'blast'; readonly radius: number } & At)
  | ({
      readonly type: 'killed';
      readonly enemy: EnemyId;
      readonly gold: number;
      readonly chest: boolean;
    } & At)
  | ({ readonly type: 'escaped'; readonly enemy: EnemyId } & At)
  | ({ readonly type: 'ability'; readonly enemy: EnemyId; readonly ability: string } & At)
  | ({ readonly type: 'phaseChanged'; readonly enemy: EnemyId; readonly phase: number } & At)
  /** `enemy` is unset for a bolt. */
  | {
      readonly type: 'lineHit';
      readonly lane: number;
      readonly damage: number;
      readonly enemy: EnemyId | undefined;
    }
  /** It is at the lane's front enemy. */
  | ({ readonly type: 'skillUsed'; readonly lane: number } & At)
  | { readonly type: 'healed'; readonly amount: number }
  /** `drop` is unset for XP. */
  | ({ readonly type: 'collected'; readonly xp: number; readonly drop?: DropId } & At)
  | { readonly type: 'statusGained'; readonly status: StatusId }
  | { readonly type: 'leveledUp'; readonly level: number }
  | { readonly type: 'bonusPicked'; readonly bonus: BonusId }
  | { readonly type: 'waveStarted' | 'waveCleared'; readonly wave: number }
  | { readonly type: 'lineFell' }
  | { readonly type: 'chestOpened' | 'itemGained'; readonly item: ItemId }
  | { readonly type: 'moved'; readonly piece: number }
  | ({ readonly type: 'bought' } & NewPiece)
  /** `bought` if one of the two came straight from the shop. */
  | ({ readonly type: 'merged'; readonly bought: boolean } & NewPiece)
  | { readonly type: 'sold'; readonly gold: number }
  | { readonly type: 'rerolled' | 'columnBought' };
