import type { Text } from '@game/kernel';
import type { IntentKind } from '../battle/intent.ts';
import type { CardType } from '../content/definitions.ts';

export type Keyword = 'Block' | 'Energy' | 'Exhaust' | 'Upgrade' | 'Unplayable';

/** The game's own terms. In any text template, `{Block}` and its like become one of these. */
export const KEYWORDS: Readonly<Record<Keyword, { readonly name: Text; readonly text: Text }>> = {
  Block: {
    name: { en: 'Block', zh: '格挡' },
    text: {
      en: "Absorbs damage before HP does. It is lost at the start of its owner's next turn.",
      zh: '先于生命承受伤害，在拥有者的下个回合开始时消失。',
    },
  },
  Energy: {
    name: { en: 'Energy', zh: '能量' },
    text: {
      en: 'Pays for cards, and is refilled each turn.',
      zh: '用来打出卡牌，每回合重新补满。',
    },
  },
  Exhaust: {
    name: { en: 'Exhaust', zh: '消耗' },
    text: {
      en: 'The card is set aside until the battle ends.',
      zh: '这张牌被移出牌堆，直到战斗结束。',
    },
  },
  Upgrade: {
    name: { en: 'Upgrade', zh: '升级' },
    text: {
      en: 'The card becomes its stronger form until the battle ends.',
      zh: '这张牌变为强化版本，直到战斗结束。',
    },
  },
  Unplayable: {
    name: { en: 'Unplayable', zh: '无法打出' },
    text: { en: 'This card only takes up room in your hand.', zh: '这张牌只会占用你的手牌位置。' },
  },
};

export const CARD_TYPE_NAMES: Readonly<Record<CardType, Text>> = {
  attack: { en: 'Attack', zh: '攻击' },
  skill: { en: 'Skill', zh: '技能' },
  power: { en: 'Power', zh: '能力' },
  status: { en: 'Status', zh: '状态' },
  curse: { en: 'Curse', zh: '诅咒' },
};

export const INTENT_NAMES: Readonly<Record<IntentKind, Text>> = {
  attack: { en: 'Attack', zh: '攻击' },
  attackDebuff: { en: 'Attack and debuff', zh: '攻击并削弱' },
  defend: { en: 'Defend', zh: '防御' },
  buff: { en: 'Buff', zh: '强化' },
  debuff: { en: 'Debuff', zh: '削弱' },
  unknown: { en: 'Unknown', zh: '未知' },
};
