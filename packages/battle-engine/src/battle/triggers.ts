import { createTrigger, type Trigger } from '@game/kernel';
import type { BattleContext } from '../effects/contract.ts';

const OPENINGS = {
  battleStart: { en: 'at the start of battle', zh: '战斗开始时' },
  battleEnd: { en: 'after a victory', zh: '战斗胜利后' },
  turnStart: { en: 'at turn start', zh: '回合开始时' },
  turnEnd: { en: 'at turn end', zh: '回合结束时' },
  cardPlayed: { en: 'when you play a card', zh: '每当你打出一张牌' },
  cardDrawn: { en: 'when you draw a card', zh: '每当你抽一张牌' },
  cardExhausted: { en: 'when a card is exhausted', zh: '每当有牌被消耗' },
  damageDealt: { en: 'on each hit of an attack', zh: '每次攻击命中时' },
  damageTaken: { en: 'when attacked', zh: '受到攻击时' },
  blockGained: { en: 'on gaining {Block}', zh: '获得{Block}时' },
  hpLost: { en: 'on losing HP', zh: '失去生命时' },
  enemyKilled: { en: 'when an enemy dies', zh: '每当有敌人死亡' },
};

/** An open union: later releases and code packs add triggers. */
export type TriggerName = keyof typeof OPENINGS | (string & {});

export const TRIGGERS = Object.fromEntries(
  Object.entries(OPENINGS).map(([id, text], index) => [id, createTrigger(id, text, index)]),
) as Readonly<Record<keyof typeof OPENINGS, Trigger<BattleContext>>>;
