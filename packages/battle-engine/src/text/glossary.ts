import type { Text } from '@game/kernel';
import type { IntentKind } from '../battle/intent.ts';
import type { CardRarity, CardType, RelicRarity } from '../content/definitions.ts';
import type { IntentSign } from '../effects/contract.ts';
import type { ScorePart } from '../run/score.ts';

export type Keyword =
  | 'Block'
  | 'Energy'
  | 'Exhaust'
  | 'Upgrade'
  | 'Unplayable'
  | 'Retain'
  | 'Ethereal'
  | 'Innate'
  | 'Echo'
  | 'Transform'
  | 'Minion';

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
      en: 'The card becomes its stronger form: in a battle until it ends, and otherwise for good.',
      zh: '这张牌变为强化版本：战斗中持续到战斗结束，战斗外则是永久的。',
    },
  },
  Retain: {
    name: { en: 'Retain', zh: '保留' },
    text: { en: 'The card stays in your hand at turn end.', zh: '回合结束时，这张牌留在手中。' },
  },
  Ethereal: {
    name: { en: 'Ethereal', zh: '虚无' },
    text: {
      en: 'The card is exhausted if it is in your hand at turn end.',
      zh: '回合结束时若仍在手中，这张牌会被消耗。',
    },
  },
  Innate: {
    name: { en: 'Innate', zh: '固有' },
    text: {
      en: 'The card starts each battle on top of your draw pile.',
      zh: '每场战斗开始时，这张牌位于抽牌堆顶部。',
    },
  },
  Echo: {
    name: { en: 'Echo', zh: '回响' },
    text: {
      en: "The card's effects happen, for free, without it being played.",
      zh: '免费触发这张牌的效果，但不算作打出。',
    },
  },
  Transform: {
    name: { en: 'Transform', zh: '变化' },
    text: {
      en: 'The card is replaced by a random one, for good.',
      zh: '这张牌被永久替换为一张随机牌。',
    },
  },
  Minion: {
    name: { en: 'Minion', zh: '爪牙' },
    text: { en: 'It flees when only minions are left.', zh: '只剩爪牙时，它会逃走。' },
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

export const RARITY_NAMES: Readonly<Record<CardRarity | RelicRarity, Text>> = {
  starter: { en: 'Starter', zh: '初始' },
  common: { en: 'Common', zh: '普通' },
  uncommon: { en: 'Uncommon', zh: '罕见' },
  rare: { en: 'Rare', zh: '稀有' },
  special: { en: 'Special', zh: '特殊' },
  boss: { en: 'Boss', zh: '首领' },
  event: { en: 'Event', zh: '事件' },
};

export const SCORE_NAMES: Readonly<Record<ScorePart, Text>> = {
  floors: { en: 'Floors climbed', zh: '攀登层数' },
  elites: { en: 'Elites beaten', zh: '击败精英' },
  bosses: { en: 'Bosses beaten', zh: '击败首领' },
  flawless: { en: 'Battles left no weaker', zh: '无损战斗' },
  victory: { en: 'Victory', zh: '通关' },
  hp: { en: 'HP left', zh: '剩余生命' },
};

export const INTENT_NAMES: Readonly<Record<IntentKind, Text>> = {
  attack: { en: 'Attack', zh: '攻击' },
  attackDebuff: { en: 'Attack and debuff', zh: '攻击并削弱' },
  defend: { en: 'Defend', zh: '防御' },
  buff: { en: 'Buff', zh: '强化' },
  debuff: { en: 'Debuff', zh: '削弱' },
  unknown: { en: 'Unknown', zh: '未知' },
};

export const SIGN_NAMES: Readonly<Record<IntentSign, Text>> = {
  attack: INTENT_NAMES.attack,
  defend: INTENT_NAMES.defend,
  buff: INTENT_NAMES.buff,
  heal: { en: 'Heal', zh: '治疗' },
  debuff: INTENT_NAMES.debuff,
  cards: { en: 'Cards', zh: '扰牌' },
  steal: { en: 'Steal', zh: '偷窃' },
  summon: { en: 'Summon', zh: '召唤' },
  falter: { en: 'Falter', zh: '自损' },
  flee: { en: 'Flee', zh: '逃跑' },
};
