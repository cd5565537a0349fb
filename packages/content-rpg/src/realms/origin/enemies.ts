import type { Chapter } from '../../chapter.ts';
import { charges, counters, covers, hardens, heals } from '../../tactics.ts';
import { bossMoves } from './boss.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'first-spark',
      name: { en: 'First Spark', zh: '第一粒火' },
      description: {
        en: 'Nothing has ever burned before, and it cannot wait to try.',
        zh: '世上还没有东西着过火，它等不及要试试。',
      },
      icon: '🔥',
      art: './art/first-spark.svg',
      level: 91,
      element: 'fire',
      skills: ['try-burning', hardens],
      attackWeight: 1,
      passives: ['catching-on'],
      loot: [{ item: 'unused-colour', dropRate: 0.4 }],
    },
    {
      id: 'first-drop',
      name: { en: 'First Drop', zh: '第一滴水' },
      description: {
        en: 'Every sea is in there, including the one you started in.',
        zh: '所有的海都在里面，包括你出发的那一片。',
      },
      icon: '💧',
      art: './art/first-drop.svg',
      level: 92,
      element: 'water',
      skills: [...charges('rehearse-the-ocean'), heals],
      attackWeight: 1,
      passives: ['quick-to-dry'],
      loot: [
        { item: 'unused-colour', dropRate: 0.35 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'first-breath',
      name: { en: 'First Breath', zh: '第一口气' },
      description: {
        en: 'It has gone in. Nobody is sure yet what comes next.',
        zh: '已经吸进去了。接下来该怎么办，还没人知道。',
      },
      icon: '🌬️',
      art: './art/first-breath.svg',
      level: 94,
      element: 'wind',
      skills: [
        { skill: 'breathe-in', when: { value: 'every', rounds: 2, equals: 0 }, forced: true },
        { skill: 'breathe-out', when: { value: 'every', rounds: 2 }, forced: true },
      ],
      attackWeight: 1,
      loot: [
        { item: 'wisp-of-primal-qi', dropRate: 0.35 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'swelling-soil',
      name: { en: 'Swelling Soil', zh: '息壤' },
      description: {
        en: 'A clod that grows by itself. It has plans for a continent.',
        zh: '一团自己会长的土，志向是当一块大陆。',
      },
      icon: '🟤',
      art: './art/swelling-soil.svg',
      level: 95,
      element: 'earth',
      skills: [...charges('first-landslide'), covers],
      attackWeight: 1,
      passives: ['ever-growing'],
      loot: [
        { item: 'wisp-of-primal-qi', dropRate: 0.35 },
        { item: 'bitter-herb', dropRate: 0.05 },
      ],
    },
    {
      id: 'yin-minnow',
      name: { en: 'Yin Minnow', zh: '阴鱼' },
      description: {
        en: 'Half of a famous picture. It has not met the other half, and feels the lack.',
        zh: '那幅名图的一半。它还没遇见另一半，总觉得心里缺点什么。',
      },
      icon: '⚫',
      art: './art/yin-minnow.svg',
      level: 97,
      element: 'dark',
      skills: ['yielding-current', counters],
      attackWeight: 1,
      passives: ['seed-of-yang'],
      loot: [
        { item: 'world-egg-shell', dropRate: 0.3 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'yang-minnow',
      name: { en: 'Yang Minnow', zh: '阳鱼' },
      description: {
        en: 'The other half. It arrives at full force and has no second idea.',
        zh: '名图的另一半。一上来就使尽全力，从不留后手。',
      },
      icon: '⚪',
      art: './art/yang-minnow.svg',
      level: 99,
      element: 'light',
      skills: [{ skill: 'unbroken-line', when: { value: 'round', equals: 1 }, forced: true }],
      attackWeight: 1,
      passives: ['seed-of-yin'],
      loot: [
        { item: 'world-egg-shell', dropRate: 0.35 },
        { item: 'tiger-wine', dropRate: 0.05 },
      ],
    },
    {
      id: 'torch-dragon',
      name: { en: 'Torch Dragon', zh: '烛九阴' },
      description: {
        en: 'It is day when its eyes are open and night when they are shut. It is still experimenting with blinking.',
        zh: '睁眼为昼，闭眼为夜。眨眼这件事，它还在摸索。',
      },
      icon: '🐉',
      art: './art/torch-dragon.svg',
      level: 96,
      type: 'elite',
      element: 'light',
      skills: [
        {
          skill: 'shut-its-eyes',
          when: [
            { value: 'every', rounds: 3 },
            { value: 'every', rounds: 6, equals: 0 },
          ],
          forced: true,
        },
        { skill: 'open-its-eyes', when: { value: 'every', rounds: 6 }, forced: true },
        'breathe-winter',
        counters,
      ],
      loot: [
        { item: 'world-egg-shell', dropRate: 0.4 },
        { item: 'healing-potion', dropRate: 0.08 },
      ],
    },
    {
      id: 'sleeping-pangu',
      name: { en: 'Sleeping Pangu', zh: '未醒的盘古' },
      description: {
        en: 'Eighteen thousand years in the egg, and he would like five more minutes.',
        zh: '在蛋里睡了一万八千年，还想再眯一会儿。',
      },
      icon: '😴',
      art: './art/sleeping-pangu.svg',
      level: 98,
      type: 'miniboss',
      element: 'earth',
      skills: [
        ...charges('roll-over'),
        {
          skill: 'thunderous-snore',
          when: { value: 'stacks', status: 'rudely-awakened', equals: 0 },
        },
        {
          skill: 'first-stretch',
          when: [
            { value: 'hpPercent', atMost: 55 },
            { value: 'stacks', status: 'rudely-awakened', equals: 0 },
          ],
          forced: true,
        },
        {
          skill: 'part-heaven-and-earth',
          when: { value: 'stacks', status: 'rudely-awakened' },
          forced: true,
        },
      ],
      passives: ['sound-asleep'],
      loot: [
        { item: 'world-egg-shell', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.06 },
      ],
    },
    {
      id: 'chaos',
      name: { en: 'Chaos', zh: '混沌' },
      description: {
        en: 'No eyes, no ears, no mouth, and the kindest host there ever was. Everything is inside it, waiting to be let out.',
        zh: '无目，无耳，无口，却是世上最好客的主人。万物都在它里面，等着出来。',
      },
      icon: '🌀',
      art: './art/chaos.svg',
      level: 100,
      type: 'boss',
      element: 'none',
      skills: bossMoves,
      passives: ['not-yet-goodbye', 'seven-openings'],
      loot: [
        { item: 'world-egg-shell', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'hosts-yellow-sack',
          dropRate: 0.35,
          qualityWeights: { rare: 50, epic: 35, legendary: 12, mythic: 3 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'unused-colour',
      name: { en: 'Unused Colour', zh: '没用上的颜色' },
      description: { en: 'It did not make the rainbow.', zh: '彩虹最后没选它。' },
      icon: '🎨',
      realm: 'origin',
      price: 0.8,
    },
    {
      id: 'wisp-of-primal-qi',
      name: { en: 'Wisp of Primal Qi', zh: '一缕鸿蒙气' },
      description: {
        en: 'Could become a mountain, or a Tuesday.',
        zh: '将来可能是一座山，也可能是某个下午。',
      },
      icon: '🌀',
      realm: 'origin',
      price: 1.3,
    },
    {
      id: 'world-egg-shell',
      name: { en: 'World-Egg Shell', zh: '天地卵壳' },
      description: { en: 'Sky on one side, ground on the other.', zh: '一面是天，一面是地。' },
      icon: '🥚',
      realm: 'origin',
      price: 2,
    },
  ],
};
