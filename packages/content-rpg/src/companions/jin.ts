import type { Chapter } from '../chapter.ts';
import { has, inCompany } from '../conditions.ts';

export const jin: Chapter = {
  allies: [
    {
      id: 'innkeeper-jin',
      name: { en: 'Innkeeper Jin', zh: '金掌柜' },
      description: {
        en: 'A stout, beaming woman in a saffron headscarf and an apron, with a huge wine gourd on her back and an abacus at her belt. It all goes on your tab.',
        zh: '富态爱笑的妇人，裹着姜黄头巾，系着围裙，背一只大酒葫芦，腰挂算盘。样样都记在你账上。',
      },
      icon: '🍶',
      art: './art/innkeeper-jin.svg',
      role: { en: 'Healer', zh: '医者' },
      element: 'water',
      quest: 'rain-ledger',
      shares: { maxHp: 0.5, attack: 0.28, defense: 0.9, speed: 0.95 },
      slots: ['armor', 'accessory'],
      gear: ['bottomless-gourd'],
      passives: ['keeps-back'],
      attackWeight: 1,
      skills: [
        { skill: 'top-up', when: has('counter-stance', 'target'), forced: true },
        { skill: 'hot-soup', when: { value: 'round', atLeast: 3, atMost: 24 }, weight: 3 },
        { skill: 'top-up', when: { value: 'mpPercent', atMost: 50 }, weight: 2 },
        { skill: 'last-orders', level: 40, weight: 2 },
      ],
      bond: 'jins-bond',
    },
  ],
  passives: [
    {
      id: 'jins-bond',
      name: { en: 'With Innkeeper Jin', zh: '与金掌柜同行' },
      icon: '🍶',
      skills: ['on-the-house'],
    },
    {
      id: 'generous-measure',
      name: { en: 'Generous Measure', zh: '满上' },
      icon: '🍶',
      modifiers: [{ of: 'healingDealt', multiply: 1.25 }],
    },
  ],
  skills: [
    {
      id: 'on-the-house',
      name: { en: 'On the House', zh: '掌柜请客' },
      icon: '🍻',
      art: 'beer-stein',
      cost: 24,
      cooldown: 6,
      when: inCompany,
      effects: [
        { type: 'cleanse', target: 'allies' },
        { type: 'heal', percent: 8, target: 'allies' },
        { type: 'status', status: 'might', rounds: 2, target: 'allies' },
      ],
    },
    {
      id: 'hot-soup',
      name: { en: 'Hot Soup', zh: '热汤' },
      icon: '🍲',
      cooldown: 3,
      effects: [{ type: 'heal', percent: 5, target: 'weakestAlly' }],
    },
    {
      id: 'top-up',
      name: { en: 'Top Up', zh: '续杯' },
      icon: '🍵',
      cooldown: 3,
      effects: [{ type: 'mp', percent: 10 }],
    },
    {
      id: 'last-orders',
      name: { en: 'Last Orders', zh: '烧刀子' },
      icon: '🔥',
      element: 'fire',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'burn', rounds: 1 },
      ],
    },
  ],
  equipment: [
    {
      id: 'bottomless-gourd',
      name: { en: 'Bottomless Gourd', zh: '不见底葫芦' },
      description: {
        en: 'It has a bottom. She charges extra to see it.',
        zh: '其实有底，想看得加钱。',
      },
      icon: '🍶',
      art: 'round-potion',
      realm: 'barren',
      slot: 'accessory',
      stats: { maxHp: 0.8, speed: 0.4 },
      unique: true,
      perk: 'generous-measure',
    },
  ],
};
