import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'bridge-is-late',
      name: { en: 'The Bridge Is Late', zh: '鹊桥误期' },
      description: {
        en: 'The Seventh Night is near and there is no bridge. Foreman Que wants her flock reminded of the date.',
        zh: '七夕将至，桥还没影。工头鹊大娘请你去给那群喜鹊提个醒。',
      },
      icon: '🐦',
      level: 51,
      goals: [{ defeat: 'mutinous-magpie', count: 4 }],
      ending: {
        en: '“They’re not lazy,” Que admits. “The river gets wider every year, and we don’t get any more birds.”',
        zh: '“也不是它们懒，”鹊大娘叹气，“河一年比一年宽，鸟可没一年比一年多。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'healing-potion' },
      ],
    },
    {
      id: 'feather-short',
      name: { en: 'A Feather Short', zh: '只差几根羽毛' },
      description: {
        en: 'Que means to measure the river. Walk the bank, and bring feathers for markers.',
        zh: '鹊大娘要重新量河。你沿岸走走，捡些羽毛回来当标杆。',
      },
      icon: '🪶',
      level: 53,
      after: 'bridge-is-late',
      goals: [
        { explore: 'magpie-landing', count: 3 },
        { collect: 'bridge-feather', count: 2 },
      ],
      ending: {
        en: 'Nine light-years wider than last autumn. Something is still digging.',
        zh: '比去年秋天又宽了九光年。有什么东西还在挖。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
      ],
    },
    {
      id: 'weavers-letter',
      name: { en: 'The Weaver’s Letter', zh: '织女的信' },
      description: {
        en: 'The Weaver Girl has seen what is digging, and wove the answer into a cloud. It is still on her loom.',
        zh: '织女见过那挖河的东西，把答案织进了一片云里。云还留在织机上。',
      },
      icon: '✉️',
      level: 55,
      after: 'feather-short',
      goals: [{ clear: 'idle-loom' }],
      ending: {
        en: 'The cloud shows a golden hairpin with teeth. In the corner, very small: “Tell him to dress warmly.”',
        zh: '云上织着一支长了牙的金簪。角落里还有一行小字：“叫他多穿点。”',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'stubborn-as-an-ox',
      name: { en: 'Stubborn as an Ox', zh: '九牛拉不回' },
      description: {
        en: 'The way upriver is past the Cowherd’s ox. “Be gentle,” says the Cowherd. “No, on second thought, you can’t afford to.”',
        zh: '去上游得过老牛这一关。“下手轻点，”牛郎说，“算了，你还是先顾好自己。”',
      },
      icon: '🐂',
      level: 57,
      after: 'weavers-letter',
      goals: [{ defeat: 'cowherds-ox' }, { floor: 52 }],
      ending: {
        en: 'The ox thinks it over, steps aside, and lies down for the first time in three thousand years.',
        zh: '老牛想了想，让开了路。三千年来，它头一回卧了下去。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'immortal-peach' },
      ],
    },
    {
      id: 'seventh-night',
      name: { en: 'The Seventh Night', zh: '七夕' },
      description: {
        en: 'The magpies are in the air and the lovers on the banks. Que needs the river to hold still for one night.',
        zh: '喜鹊已经升空，两人已到岸边。鹊大娘只求这条河今晚别再变宽。',
      },
      icon: '🌉',
      level: 60,
      after: 'stubborn-as-an-ox',
      goals: [{ defeat: 'hairpin-dragon' }],
      ending: {
        en: 'The bridge holds. The Weaver presses a pill into your hand: “I have seen the hem of the sky. There is something past it.”',
        zh: '桥搭成了。织女往你手里塞了一颗丹：“我见过天的布边。边的外头，还有东西。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'beyond-pill' },
      ],
    },
  ],
  items: [
    {
      id: 'beyond-pill',
      name: { en: 'Transcendence Pill', zh: '超越丹' },
      description: {
        en: 'Slightly larger than the box it came in.',
        zh: '比装它的盒子还要大上一点。',
      },
      icon: '💊',
      keepsake: true,
    },
  ],
};
