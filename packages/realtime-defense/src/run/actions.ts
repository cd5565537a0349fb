import type { Spot } from '../bay/bay.ts';

export type DefenseAction =
  /** Lets whole ticks pass, up to 3,600. It stops early at a level-up or at the wave's end. */
  | { readonly type: 'advance'; readonly ticks: number }
  /** Picks up a drop of XP, by its `id` in the frame. */
  | { readonly type: 'collect'; readonly drop: number }
  /** Aims the character's skill at a lane, from 0. */
  | { readonly type: 'useSkill'; readonly lane: number }
  /**
   * Onto an equal piece it merges, and any others make room. Allowed at any time. `turn` is the
   * quarter turns clockwise that a shape is to have, from 0 to 3; by default those that it has.
   */
  | { readonly type: 'move'; readonly piece: number; readonly to: Spot; readonly turn?: number }
  | { readonly type: 'sell'; readonly piece: number }
  /** Without `to`, ammo takes the first free cell, then the bench, and then merges with an equal piece. */
  | { readonly type: 'buy'; readonly offer: number; readonly to?: Spot; readonly turn?: number }
  /** Keeps an offer through rerolls and waves, or lets it go again. */
  | { readonly type: 'lock'; readonly offer: number }
  | { readonly type: 'reroll' | 'buyColumn' | 'startWave' }
  | { readonly type: 'pickBonus'; readonly index: number }
  | { readonly type: 'openChest' | 'keepItem' | 'sellItem' }
  /** After the last wave. Either way, the run counts as won. */
  | { readonly type: 'goEndless' | 'retire' };

/** An open union: later releases may add codes. */
export type DefenseRefusalCode =
  | 'runOver'
  | 'wrongPhase'
  | 'notEnoughGold'
  | 'noRoom'
  | 'allLocked'
  | 'notReady'
  | 'noTarget'
  | 'noSuchPiece'
  | 'noSuchSpot'
  | 'noSuchOffer'
  | 'invalidAction'
  | (string & {});

export const MOST_TICKS = 3600;

export type Move = Extract<DefenseAction, { type: 'move' }>;
