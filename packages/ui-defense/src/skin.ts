import type { Text } from '@game/kernel';

export const PLAIN_WORDING = {
  start: { en: 'Choose a character.', zh: '选择角色。' },
  kills: { en: 'Enemies defeated', zh: '击败敌人' },
  waveCleared: {
    en: '{kills} defeated · {gold} gold · {taken} damage taken',
    zh: '击败{kills}个敌人 · 金币{gold} · 受到{taken}点伤害',
  },
  chest: { en: 'An enemy left it behind.', zh: '敌人留下了它。' },
  wonTitle: { en: 'The last wave is cleared', zh: '最后一波已结束' },
  won: {
    en: 'Stop here, or see how long you can hold out. The win stands either way.',
    zh: '就此结束，或者看看自己还能撑多久。无论如何，这场胜利都算数。',
  },
  retire: { en: 'Stop here', zh: '就此结束' },
  victory: { en: 'The line has held.', zh: '防线守住了。' },
  defeat: { en: 'The line has fallen.', zh: '防线失守了。' },
};

export type Wording = Readonly<Record<keyof typeof PLAIN_WORDING, Text>>;

/** What belongs to one game's content. */
export interface DefenseSkin {
  /** `waveCleared` may use `{kills}`, `{gold}` and `{taken}`. */
  readonly wording?: Partial<Wording>;
}
