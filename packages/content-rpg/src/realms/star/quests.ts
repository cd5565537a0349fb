import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'cold-drinks-hot-customers',
      name: { en: 'Cold Drinks, Hot Customers', zh: '凉茶铺的麻烦' },
      description: {
        en: 'Auntie Shuang runs the only iced-tea stall on the sun. The spark urchins keep hugging the stock.',
        zh: '霜姨开着太阳上唯一的凉茶铺。火星童子老来抱她的冰。',
      },
      icon: '🍧',
      level: 41,
      goals: [{ defeat: 'spark-urchin', count: 4 }],
      ending: {
        en: '"There never used to be so many," she says. "Someone has the stove up far too high."',
        zh: '“从前哪有这么多火星子。”她摇着扇子，“准是谁把炉子烧得太旺了。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'spirit-tea' },
      ],
    },
    {
      id: 'charioteers-lamp',
      name: { en: "The Charioteer's Lamp", zh: '御者的灯' },
      description: {
        en: 'Xihe once drove the sun home every night. Now her son will not leave his perch, and she needs a lamp to look at what he is staring at.',
        zh: '羲和从前每晚驾车接太阳回家。如今儿子不肯下枝，只盯着天外看。她想点盏灯，照照那边有什么。',
      },
      icon: '🏮',
      level: 43,
      after: 'cold-drinks-hot-customers',
      goals: [
        { collect: 'bottled-daylight', count: 2 },
        { explore: 'boiling-fields', count: 3 },
      ],
      ending: {
        en: 'The beam goes out into the Silver River. There are gaps in it where she remembers stars.',
        zh: '灯光照进银河。她记得有星星的地方，空了好几处。',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'archers-apology',
      name: { en: "An Archer's Apology", zh: '射手的歉意' },
      description: {
        en: 'Old Yi shot down nine suns and has not slept well since. He will teach you how to stop the tenth without killing it, if your hand is steady.',
        zh: '老羿射落过九个太阳，从此没睡过一个好觉。你若手够稳，他愿教你如何只制住第十个，不伤它性命。',
      },
      icon: '🏹',
      level: 45,
      after: 'charioteers-lamp',
      goals: [
        { grade: 'A', count: 2 },
        { element: 'fire', count: 4 },
      ],
      ending: {
        en: '"Good," he says. "The hard part is knowing when to put the bow down. I learned it nine arrows late."',
        zh: '“不错。”他说，“最难的是知道何时收弓。我晚了九箭才懂。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'equipment', quality: 'rare' },
      ],
    },
    {
      id: 'fire-of-your-own',
      name: { en: 'A Fire of Your Own', zh: '自己的火' },
      description: {
        en: 'Xihe says nobody crosses the dark on borrowed light. Go through the furnace, and then bring her runaway horses to heel.',
        zh: '羲和说，借来的光照不过长夜。先去八卦炉里走一遭，再替她把惊马拦下来。',
      },
      icon: '❤️‍🔥',
      level: 47,
      after: 'archers-apology',
      goals: [{ clear: 'eight-trigrams-furnace' }, { defeat: 'sun-chariot-steed', count: 3 }],
      ending: {
        en: 'You notice that you have stopped casting a shadow. Something behind your ribs has caught.',
        zh: '你发觉自己没了影子。胸膛里，有什么东西点着了。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'awaken', passive: 'true-sunfire' },
      ],
    },
    {
      id: 'time-for-sunset',
      name: { en: 'Time for Sunset', zh: '该落山了' },
      description: {
        en: 'The crow will burn itself out, and the worlds with it, sooner than let the dark come near. Xihe asks you to send her son to bed.',
        zh: '金乌宁可烧尽自己、连累诸界，也不许黑暗靠近一步。羲和请你劝她儿子回家睡觉。',
      },
      icon: '🌇',
      level: 50,
      after: 'fire-of-your-own',
      goals: [{ defeat: 'last-golden-crow' }],
      ending: {
        en: '"Someone has to watch the dark," it mumbles. You say that you will go and look. Far below, over a full sea, the sun sets.',
        zh: '“总得有人盯着那片黑……”它喃喃道。你说，我去看看。遥远的下界，海水正满，太阳落山了。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'galaxy-pill' },
      ],
    },
  ],
  items: [
    {
      id: 'galaxy-pill',
      name: { en: 'Silver River Pill', zh: '渡汉丹' },
      description: {
        en: 'The first sunset in ten years, rolled small enough to swallow.',
        zh: '十年来的第一抹晚霞，搓成了一丸。',
      },
      icon: '🌌',
      keepsake: true,
    },
  ],
  passives: [
    {
      id: 'true-sunfire',
      name: { en: 'True Sunfire', zh: '太阳真火' },
      description: {
        en: 'A spark behind the breastbone that burns brighter the longer it is needed.',
        zh: '心口的一点火种，越是久战，烧得越旺。',
      },
      icon: '☀️',
      modifiers: [{ of: 'damageDealt', multiply: 1.06, when: { value: 'round', atLeast: 5 } }],
    },
  ],
};
