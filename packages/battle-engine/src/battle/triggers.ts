import { createTriggers } from '@game/kernel/engine';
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
  allyDied: { en: 'when an ally dies', zh: '每当有同伴死亡' },
  handDrawn: { en: 'after you draw your hand', zh: '每回合抽牌后' },
  cardDiscarded: { en: 'when you discard a card', zh: '每当你丢弃一张牌' },
  shuffled: { en: 'when you reshuffle', zh: '每当你洗牌' },
  debuffGiven: { en: 'on applying a debuff', zh: '施加负面状态时' },
  potionUsed: { en: 'when you drink a potion', zh: '每当你使用药水' },
  cardGained: { en: 'when a card joins your deck', zh: '每当有牌加入你的牌组' },
  goldGained: { en: 'when you gain gold', zh: '每当你获得金币' },
  roomEntered: { en: 'when you enter a room', zh: '每当你进入房间' },
  runStart: { en: 'at the start of the run', zh: '旅程开始时' },
};

/** An open union: later releases and code packs add triggers. */
export type TriggerName = keyof typeof OPENINGS | (string & {});

export const TRIGGERS = createTriggers<BattleContext, keyof typeof OPENINGS>(OPENINGS);
