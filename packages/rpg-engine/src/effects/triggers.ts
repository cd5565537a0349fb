import { createTriggers } from '@game/kernel/engine';
import type { Stage } from './contract.ts';

const OPENINGS = {
  battleStart: { en: 'when a battle starts', zh: '战斗开始时' },
  roundStart: { en: 'at round start', zh: '回合开始时' },
  roundEnd: { en: 'at round end', zh: '回合结束时' },
  skillUsed: { en: 'after using a skill', zh: '使用技能后' },
  defended: { en: 'on defending', zh: '防御时' },
  hitDealt: { en: 'on landing a hit', zh: '命中时' },
  critDealt: { en: 'on landing a crit', zh: '暴击时' },
  hitTaken: { en: 'when hit', zh: '被击中时' },
  kill: { en: 'on a kill', zh: '击倒对手时' },
  falling: { en: 'on dropping to 0 HP', zh: '生命归零时' },
  allyFell: { en: 'when an ally falls', zh: '同伴倒下时' },
  victory: { en: 'after a victory', zh: '获胜后' },
};

export const TRIGGERS = createTriggers<Stage, keyof typeof OPENINGS>(OPENINGS);
