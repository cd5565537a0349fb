import type { Language } from '@game/kernel';
import { useLanguage } from '@game/ui';
import { useCallback } from 'react';

/** The stock games' names for bots, options, sections, rules, tables, columns and metrics. English is given where the name will not do. */
const WORDS: ReadonlyMap<string, string | readonly [zh: string, en: string]> = new Map(
  Object.entries({
    runs: '局数',
    winRate: '胜率',
    ended: ['止步', 'Runs ended'],
    before: '改动前',
    after: '改动后',
    random: '随机',
    greedy: '贪心',
    search: '搜索',
    plain: ['只用普攻', 'Plain attacks'],
    miser: ['从不购物', 'Buys nothing'],
    messy: ['随手摆放', 'Arranges at random'],
    'only-melee': '只用近战',
    'only-ranged': '只用远程',
    'only-magic': '只用魔法',
    'only-engineering': '只用工程',
    character: '角色',
    difficulty: '难度',
    rules: '规则',
    cards: '卡牌',
    statuses: '状态',
    relics: '遗物',
    potions: '药水',
    rooms: '房间',
    difficulties: '难度',
    characters: '角色',
    enemies: '敌人',
    encounters: '遭遇',
    acts: '章节',
    events: '事件',
    weapons: '武器',
    items: '道具',
    bonuses: '升级奖励',
    waves: '波次',
    passives: '被动',
    skills: '技能',
    equipment: '装备',
    elements: '元素',
    weathers: '天气',
    timesOfDay: '时辰',
    seasons: '季节',
    realms: '境界',
    areas: '区域',
    dungeons: '秘境',
    quests: '任务',
    adventures: '奇遇',
    tales: '传闻',
    floors: '楼层',
    levels: '等级',
    floor: '楼层',
    score: '得分',
    actions: '行动数',
    turns: '回合数',
    finalHp: '最终生命',
    elites: '精英',
    wave: '波次',
    kills: '击杀',
    level: '等级',
    seconds: '秒数',
    battles: '战斗',
    hardBattles: '硬仗',
    victories: '胜场',
    defeats: '败场',
    rounds: '回合数',
    exp: '经验',
    expFromQuests: '任务经验',
    stones: '灵石',
    stonesFromDungeons: '秘境灵石',
    finds: '掉落',
    goldFromBattles: '战斗所得金币',
    goldFromQuests: '任务所得金币',
    goldFromSales: '出售所得金币',
    goldFromAdventures: '奇遇所得金币',
    goldOnPotions: '药水花费',
    goldOnEnhancement: '强化花费',
    goldOnEquipment: '装备花费',
    goldOnAdventures: '奇遇花费',
    goldLost: '损失金币',
    goldIn: '金币收入',
    goldOut: '金币支出',
    gold: '金币',
    hp: '生命',
    hpLost: '损失生命',
    copies: '份数',
    upgraded: '已升级',
    played: '打出次数',
    fights: '交战次数',
    damage: '伤害',
    bought: '购买次数',
    merged: '合成次数',
    used: '使用次数',
    melee: '近战',
    ranged: '远程',
    magic: '魔法',
    engineering: '工程',
    enemyHpShare: '敌人生命占比',
    enemyAttackShare: '敌人攻击占比',
    enemyDefenseShare: '敌人防御占比',
    player: '玩家',
    expToNextLevel: ['升级经验', 'Experience a level'],
    levelGap: '等级差',
    enemy: '敌人基础数值',
    enemyTypes: '敌人类型',
    environment: '环境',
    skillCost: '技能消耗',
    flee: '逃跑',
    loot: '战利品',
    prices: '价格',
    campaign: '战役',
  } as const),
);

/** `Final HP` for `finalHp`. A pack's own words get this in every language. */
function spelt(name: string): string {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, ' ')
    .toLowerCase()
    .replace(/\b[hm]p\b/g, (short) => short.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function wordIn(language: Language, name: string): string {
  const known = WORDS.get(name);
  const [zh, en] = typeof known === 'string' ? [known] : (known ?? []);
  return (language === 'zh' ? zh : en) ?? spelt(name);
}

export function useWord(): (name: string) => string {
  const language = useLanguage();
  return useCallback((name) => wordIn(language, name), [language]);
}
