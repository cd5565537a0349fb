import type { Chapter } from '../../chapter.ts';
import { charges, counters, covers, hardens } from '../../tactics.ts';
import { bossMoves } from './boss.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'mutinous-magpie',
      name: { en: 'Mutinous Magpie', zh: '罢工喜鹊' },
      description: {
        en: 'After three thousand years of being walked on, it has some points to raise.',
        zh: '被人踩了三千年，它有几句话不吐不快。',
      },
      icon: '🐦',
      art: './art/mutinous-magpie.svg',
      level: 51,
      element: 'wind',
      skills: ['three-grievances', covers, counters],
      attackWeight: 1,
      loot: [{ item: 'bridge-feather', dropRate: 0.4 }],
    },
    {
      id: 'skyfall-carp',
      name: { en: 'Skyfall Carp', zh: '飞瀑星鲤' },
      description: {
        en: 'It leaps at every arch it sees, in case this one is the Dragon Gate.',
        zh: '见门就跳，万一这回真是龙门呢。',
      },
      icon: '🐟',
      art: './art/skyfall-carp.svg',
      level: 52,
      element: 'water',
      skills: charges('leap-of-faith'),
      attackWeight: 1,
      loot: [
        { item: 'bridge-feather', dropRate: 0.35 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'loom-spider',
      name: { en: 'Loom Spider', zh: '织机蛛' },
      description: {
        en: 'It took over the loom when the Weaver left. Everything it makes is a net.',
        zh: '织女一走，它就占了织机，可惜织什么都像网。',
      },
      icon: '🕷️',
      art: './art/loom-spider.svg',
      level: 54,
      element: 'dark',
      skills: [
        { skill: 'cold-weft', weight: 2 },
        {
          skill: 'reel-in',
          when: { value: 'stacks', status: 'chill', of: 'target' },
          forced: true,
        },
        hardens,
      ],
      attackWeight: 1,
      loot: [{ item: 'cloud-brocade', dropRate: 0.35 }],
    },
    {
      id: 'nebula-nurse',
      name: { en: 'Nebula Nurse', zh: '星云乳母' },
      description: {
        en: 'She has raised ten thousand suns and will not have you waking them.',
        zh: '她带大过一万颗太阳，谁敢吵醒孩子，她跟谁急。',
      },
      icon: '🌫️',
      art: './art/nebula-nurse.svg',
      level: 55,
      element: 'light',
      skills: [
        { skill: 'swaddle-in-starlight', weight: 2, when: { value: 'round', atMost: 8 } },
        'hush-now',
      ],
      attackWeight: 1,
      loot: [
        { item: 'cloud-brocade', dropRate: 0.35 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'feuding-twins',
      name: { en: 'Feuding Twins', zh: '参商双子' },
      description: {
        en: 'One rises as the other sets. They share a body and have never met.',
        zh: '一个升起，一个便落下。共用一副身子，却从没见过面。',
      },
      icon: '♊',
      art: './art/feuding-twins.svg',
      level: 57,
      element: 'light',
      skills: [
        { skill: 'dawn-twins-turn', when: { value: 'every', rounds: 2, equals: 0 } },
        { skill: 'dusk-twins-turn', when: { value: 'every', rounds: 2 } },
      ],
      attackWeight: 1,
      passives: ['never-both-at-once'],
      loot: [{ item: 'silver-river-sand', dropRate: 0.3 }],
    },
    {
      id: 'unseen-eel',
      name: { en: 'Unseen Eel', zh: '无形鳗' },
      description: {
        en: 'Most of the river’s weight is eel. Nobody has been able to prove it.',
        zh: '天河的分量大半是鳗鱼，只是至今没人拿得出证据。',
      },
      icon: '🐍',
      art: './art/unseen-eel.svg',
      level: 59,
      element: 'dark',
      skills: charges('sip-the-glow'),
      attackWeight: 1,
      passives: ['known-only-by-its-pull'],
      loot: [
        { item: 'silver-river-sand', dropRate: 0.35 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'dipper-warden',
      name: { en: 'Dipper Warden', zh: '北斗司斗' },
      description: {
        en: 'He measures the river a ladle at a time, and starts over if interrupted.',
        zh: '他一勺一勺地量天河，被人打断就得从头再来。',
      },
      icon: '🥄',
      art: './art/dipper-warden.svg',
      level: 56,
      type: 'elite',
      element: 'water',
      skills: [
        {
          skill: 'tip-the-dipper',
          when: { value: 'stacks', status: 'ladleful', atLeast: 3 },
          forced: true,
        },
        'handle-swing',
        hardens,
      ],
      passives: ['brimming'],
      loot: [
        { item: 'silver-river-sand', dropRate: 0.4 },
        { item: 'tiger-wine', dropRate: 0.08 },
      ],
    },
    {
      id: 'cowherds-ox',
      name: { en: 'Cowherd’s Ox', zh: '牛郎的老牛' },
      description: {
        en: 'It promised to hold the ford until its master crossed. That includes holding it against help.',
        zh: '它答应替主人守住渡口，于是连帮忙的也不放过去。',
      },
      icon: '🐂',
      art: './art/cowherds-ox.svg',
      level: 58,
      type: 'miniboss',
      element: 'earth',
      skills: [
        ...charges('plough-the-stars'),
        {
          skill: 'throw-off-the-yoke',
          when: [
            { value: 'hpPercent', atMost: 50 },
            { value: 'stacks', status: 'unyoked', equals: 0 },
          ],
          forced: true,
        },
        { skill: 'ford-stampede', when: { value: 'stacks', status: 'unyoked' }, forced: true },
      ],
      passives: ['oxhide-patience'],
      loot: [
        { item: 'cloud-brocade', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.06 },
      ],
    },
    {
      id: 'hairpin-dragon',
      name: { en: 'Hairpin Dragon', zh: '金簪龙' },
      description: {
        en: 'The Queen Mother scratched the river into the sky with one hairpin. Nobody told the hairpin to stop.',
        zh: '王母拔簪一划，划出了天河。可没人叫那支簪子停下。',
      },
      icon: '🐉',
      art: './art/hairpin-dragon.svg',
      level: 60,
      type: 'boss',
      element: 'light',
      skills: bossMoves,
      passives: ['three-strokes'],
      loot: [
        { item: 'silver-river-sand', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'queen-mothers-hairpin',
          dropRate: 0.35,
          qualityWeights: { rare: 50, epic: 35, legendary: 12, mythic: 3 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'bridge-feather',
      name: { en: 'Bridge Feather', zh: '鹊桥羽' },
      description: { en: 'Load-bearing, one night a year.', zh: '每年有一夜，它是承重构件。' },
      icon: '🪶',
      realm: 'galaxy',
      price: 0.6,
    },
    {
      id: 'cloud-brocade',
      name: { en: 'Cloud Brocade', zh: '云锦残片' },
      description: {
        en: 'An offcut from some evening’s sunset.',
        zh: '不知是哪天的晚霞裁剩下的。',
      },
      icon: '🧵',
      realm: 'galaxy',
      price: 1.1,
    },
    {
      id: 'silver-river-sand',
      name: { en: 'Silver River Sand', zh: '天河银沙' },
      description: {
        en: 'Pour gently. Some of the grains are inhabited.',
        zh: '倒的时候轻一点，有几粒上面住着人。',
      },
      icon: '✨',
      realm: 'galaxy',
      price: 1.8,
    },
  ],
};
