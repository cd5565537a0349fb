import type { DifficultyData } from '@game/realtime-defense/authoring';

/** The first is the base difficulty, and each later one is harder. */
export const difficulties: readonly DifficultyData[] = [
  {
    id: 'comment_section',
    name: { en: 'Comment Section', zh: '评论区' },
    icon: '💬',
    description: { en: 'You were told never to read it.', zh: '早就劝过你别点开。' },
  },
  {
    id: 'heated_thread',
    name: { en: 'Heated Thread', zh: '高楼对线' },
    icon: '♨️',
    description: {
      en: 'Four hundred replies, and no one remembers the topic.',
      zh: '吵了四百楼，没人记得主题。',
    },
    hp: 1.2,
    damage: 1.1,
  },
  {
    id: 'flame_war',
    name: { en: 'Flame War', zh: '全网骂战' },
    icon: '🔥',
    description: { en: 'The moderators have gone home.', zh: '版主已经连夜跑路。' },
    hp: 1.35,
    damage: 1.2,
    speed: 1.03,
  },
  {
    id: 'main_character',
    name: { en: 'Main Character', zh: '全网公敌' },
    icon: '🌋',
    description: {
      en: 'Today, the whole internet is about you.',
      zh: '今天，整个互联网都冲你来了。',
    },
    hp: 1.6,
    damage: 1.3,
    speed: 1.06,
  },
];
