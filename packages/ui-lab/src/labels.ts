import { localize, type LoadedGame, type Text } from '@game/kernel';
import { useLanguage } from '@game/ui';
import { createContext, use, useCallback } from 'react';

/** The Lab's own keys, and those that most games have. */
const COMMON: Readonly<Record<string, Text>> = {
  runs: { en: 'Runs', zh: '局数' },
  winRate: { en: 'Win rate', zh: '胜率' },
  ended: { en: 'Runs ended', zh: '止步' },
  before: { en: 'Before', zh: '改动前' },
  after: { en: 'After', zh: '改动后' },
  random: { en: 'Random', zh: '随机' },
  greedy: { en: 'Greedy', zh: '贪心' },
  character: { en: 'Character', zh: '角色' },
  characters: { en: 'Characters', zh: '角色' },
  difficulty: { en: 'Difficulty', zh: '难度' },
  difficulties: { en: 'Difficulties', zh: '难度' },
  rules: { en: 'Rules', zh: '规则' },
  statuses: { en: 'Statuses', zh: '状态' },
  enemies: { en: 'Enemies', zh: '敌人' },
  items: { en: 'Items', zh: '道具' },
  score: { en: 'Score', zh: '得分' },
  actions: { en: 'Actions', zh: '行动数' },
  turns: { en: 'Turns', zh: '回合数' },
  rounds: { en: 'Rounds', zh: '回合数' },
  level: { en: 'Level', zh: '等级' },
  finalHp: { en: 'Final HP', zh: '最终生命' },
  hp: { en: 'HP', zh: '生命' },
  gold: { en: 'Gold', zh: '金币' },
  damage: { en: 'Damage', zh: '伤害' },
  options: { en: 'Start options', zh: '开局选项' },
};

/** `Final HP` for `finalHp`. */
function spelt(key: string): string {
  const words = key
    .replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, ' ')
    .toLowerCase()
    .replace(/\b[hm]p\b/g, (short) => short.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The name of a bot, option, section, rule, table, column or metric. */
export function labelOf(labels: LoadedGame['labels'], key: string): Text {
  return [labels ?? {}, COMMON].find((table) => Object.hasOwn(table, key))?.[key] ?? spelt(key);
}

/** Those of the game that is open. */
export const LabelsContext = createContext<LoadedGame['labels']>(undefined);

export function useLabel(): (key: string) => string {
  const [labels, language] = [use(LabelsContext), useLanguage()];
  return useCallback((key) => localize(labelOf(labels, key), language), [labels, language]);
}
