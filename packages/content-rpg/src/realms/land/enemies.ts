import type { Chapter } from '../../chapter.ts';
import { charges, counters, covers, hardens, heals } from '../../tactics.ts';
import { bossMoves } from './boss.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'bamboo-shoot-imp',
      name: { en: 'Bamboo Shoot Imp', zh: '笋精' },
      description: {
        en: 'Ankle-high when the fight begins. Do not dawdle.',
        zh: '开打时才到脚踝。劝你别磨蹭。',
      },
      icon: '🎋',
      art: './art/bamboo-shoot-imp.svg',
      level: 11,
      element: 'earth',
      passives: ['taller-by-the-minute'],
      loot: [
        { item: 'wild-lingzhi', dropRate: 0.3 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'hedge-breaker-boar',
      name: { en: 'Hedge-breaker Boar', zh: '破篱野猪' },
      description: {
        en: 'It has mastered the charge and hopes to study stopping next.',
        zh: '冲锋已臻化境，刹车还没学。',
      },
      icon: '🐗',
      art: './art/hedge-breaker-boar.svg',
      level: 12,
      element: 'earth',
      skills: charges('headlong-rush'),
      attackWeight: 1,
      loot: [{ item: 'mossy-fang', dropRate: 0.4 }],
    },
    {
      id: 'toadstool-physician',
      name: { en: 'Toadstool Physician', zh: '蘑菇郎中' },
      description: {
        en: 'The cure and the poison come out of the same jar.',
        zh: '救人的药和害人的毒，出自同一个罐子。',
      },
      icon: '🍄',
      art: './art/toadstool-physician.svg',
      level: 14,
      element: 'dark',
      skills: [
        {
          skill: 'house-call',
          weight: 2,
          when: [
            { value: 'round', atLeast: 2 },
            { value: 'round', atMost: 8 },
          ],
        },
        { skill: 'wrong-prescription', weight: 2 },
      ],
      attackWeight: 1,
      loot: [
        { item: 'wild-lingzhi', dropRate: 0.4 },
        { item: 'bitter-herb', dropRate: 0.05 },
      ],
    },
    {
      id: 'gourd-thief-monkey',
      name: { en: 'Gourd-thief Monkey', zh: '偷葫芦猴' },
      description: {
        en: 'It claims a very famous ancestor and has inherited only the stealing.',
        zh: '自称是某位大圣之后，可惜只继承了偷。',
      },
      icon: '🐒',
      art: './art/gourd-thief-monkey.svg',
      level: 15,
      element: 'wind',
      skills: ['swig-your-spirit', 'peach-stone-volley', heals],
      attackWeight: 1,
      loot: [
        { item: 'wild-lingzhi', dropRate: 0.3 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'chestnut-hedgehog',
      name: { en: 'Chestnut Hedgehog', zh: '栗刺猬' },
      description: {
        en: 'It only wants a hug, and has never had a second one from anybody.',
        zh: '它只想要个拥抱，可从没有谁抱过第二回。',
      },
      icon: '🦔',
      art: './art/chestnut-hedgehog.svg',
      level: 17,
      element: 'earth',
      skills: [{ skill: 'bristle-up', weight: 2 }, covers, hardens],
      attackWeight: 1,
      loot: [{ item: 'mossy-fang', dropRate: 0.35 }],
    },
    {
      id: 'sword-saint-mantis',
      name: { en: 'Sword-saint Mantis', zh: '螳螂剑客' },
      description: {
        en: 'It once stood up to a cart. Show it the same move twice and you will learn what became of the cart.',
        zh: '它当年挡过一辆车。同一招使两遍，你就知道那车的下场了。',
      },
      icon: '🦗',
      art: './art/sword-saint-mantis.svg',
      level: 19,
      element: 'wind',
      skills: ['crossed-sickles', counters],
      attackWeight: 1,
      passives: ['seen-that-one'],
      loot: [
        { item: 'river-amber', dropRate: 0.25 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'three-tailed-fox',
      name: { en: 'Three-tailed Fox', zh: '三尾狐' },
      description: {
        en: 'Six tails short of a legend, and touchy about it.',
        zh: '离九尾还差六条，千万别提。',
      },
      icon: '🦊',
      art: './art/three-tailed-fox.svg',
      level: 16,
      type: 'elite',
      element: 'fire',
      skills: [
        ...charges('foxfire-lantern'),
        'sidelong-glance',
        { skill: 'one-for-each-tail', when: { value: 'hpPercent', atMost: 60 }, weight: 3 },
      ],
      loot: [
        { item: 'river-amber', dropRate: 0.35 },
        { item: 'spirit-tea', dropRate: 0.08 },
      ],
    },
    {
      id: 'lord-of-the-mountain',
      name: { en: 'Lord of the Mountain', zh: '山君' },
      description: {
        en: 'The wind follows him everywhere, carrying his name. When the grass goes quiet, brace yourself.',
        zh: '云从龙，风从虎。草一静，就该当心了。',
      },
      icon: '🐅',
      art: './art/lord-of-the-mountain.svg',
      level: 18,
      type: 'miniboss',
      element: 'wind',
      skills: [
        {
          skill: 'down-from-the-mountain',
          when: { value: 'stacks', status: 'crouching' },
          forced: true,
        },
        { skill: 'still-the-grass', when: { value: 'every', rounds: 3 }, forced: true },
      ],
      loot: [
        { item: 'mossy-fang', dropRate: 0.4, quantity: [1, 2] },
        { item: 'immortal-peach', dropRate: 0.05 },
      ],
    },
    {
      id: 'riverdrinker-banyan',
      name: { en: 'Riverdrinker Banyan', zh: '吞江古榕' },
      description: {
        en: 'It saw the desert coming and drank nine rivers, just in case. They are all still in there.',
        zh: '它望见荒漠逼近，便一口气喝干九条江，以防万一。九条江至今还在它肚里。',
      },
      icon: '🌳',
      art: './art/riverdrinker-banyan.svg',
      level: 20,
      type: 'boss',
      element: 'earth',
      skills: bossMoves,
      passives: ['ten-thousand-rings'],
      loot: [
        { item: 'river-amber', dropRate: 0.4, quantity: [1, 2] },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'banyan-heart-staff',
          dropRate: 0.35,
          qualityWeights: { common: 0, uncommon: 0, rare: 55, epic: 33, legendary: 10, mythic: 2 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'mossy-fang',
      name: { en: 'Mossy Fang', zh: '生苔兽牙' },
      description: {
        en: 'Even the teeth are sprouting around here.',
        zh: '这地方，连牙都会发芽。',
      },
      icon: '🦷',
      realm: 'land',
      price: 0.6,
    },
    {
      id: 'wild-lingzhi',
      name: { en: 'Wild Lingzhi', zh: '野灵芝' },
      description: {
        en: 'Sold as a thousand years old. It came up last night.',
        zh: '号称千年，其实是昨晚长的。',
      },
      icon: '🍄',
      realm: 'land',
      price: 1,
    },
    {
      id: 'river-amber',
      name: { en: 'River Amber', zh: '江心琥珀' },
      description: { en: 'Shake it and you can hear rapids.', zh: '摇一摇，里头有滩声。' },
      icon: '🔶',
      realm: 'land',
      price: 1.6,
    },
  ],
};
