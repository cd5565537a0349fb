import { createTriggers } from '@game/kernel/engine';
import type { RunContext } from './contract.ts';

const OPENINGS = {
  waveStart: { en: 'when a wave starts', zh: '每波开始时' },
  waveEnd: { en: 'when a wave ends', zh: '每波结束时' },
  pulse: { en: 'every 5 seconds', zh: '每5秒' },
  enemyKilled: { en: 'on a kill', zh: '击杀敌人时' },
  critHit: { en: 'on a crit', zh: '暴击时' },
  damageTaken: { en: 'when the line is hit', zh: '防线受到攻击时' },
  levelUp: { en: 'on a level-up', zh: '升级时' },
  merged: { en: 'when you merge pieces', zh: '合成弹药时' },
  rerolled: { en: 'when you reroll the shop', zh: '刷新商店时' },
};

export const TRIGGERS = createTriggers<RunContext, keyof typeof OPENINGS>(OPENINGS);
