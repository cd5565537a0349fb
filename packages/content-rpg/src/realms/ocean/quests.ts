import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'crabs-in-the-pantry',
      name: { en: 'Crabs in the Pantry', zh: '厨房闹蟹' },
      description: {
        en: 'Granny Clam found you on her doorstep and has fed you ever since. Now the crabs are in her pantry, and she feels you might earn your keep.',
        zh: '蚌婆婆在门口捡到你，一直养到今天。如今螃蟹闹进了厨房，她觉得你也该出点力了。',
      },
      icon: '🦀',
      level: 1,
      goals: [{ defeat: 'small-coral-crab', count: 3 }],
      ending: {
        en: '"They never used to come this deep," says Granny Clam. "Something is wrong with the shallows."',
        zh: '“它们从前不往深处跑的。”蚌婆婆嘀咕，“浅滩怕是出事了。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'healing-potion' },
      ],
    },
    {
      id: 'measuring-the-sea',
      name: { en: 'Measuring the Sea', zh: '量海' },
      description: {
        en: 'Registrar Turtle wants to measure the depth of the sea. He needs a line, and someone who can get there this year.',
        zh: '龟主簿想量一量海有多深。缺一根绳，还缺一个年内能走到的人。',
      },
      icon: '📏',
      level: 3,
      after: 'crabs-in-the-pantry',
      goals: [
        { collect: 'sea-silk', count: 2 },
        { explore: 'coral-nursery', count: 3 },
      ],
      ending: {
        en: 'He measures twice. The sea is thirty feet shorter than it is in his books.',
        zh: '他量了两遍。大海比账上少了整整三丈。',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'captains-log',
      name: { en: "The Captain's Log", zh: '船长的日志' },
      description: {
        en: 'Captain Zheng, long drowned, has noted every tide from his wreck. He will share the figures once the crabs are out of his cabin.',
        zh: '郑船长淹死多年，仍天天记潮。只要把舱里的蟹怪请走，日志随你看。',
      },
      icon: '📜',
      level: 5,
      after: 'measuring-the-sea',
      goals: [{ defeat: 'deep-sea-crab', count: 3 }, { deed: 'enhance' }],
      ending: {
        en: 'The log is clear: the rivers stopped arriving ten years ago. That same night, the Queen began to sing.',
        zh: '日志写得明白：十年前，江河不再入海。就在那一夜，女王开始唱歌。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'spirit-tea' },
      ],
    },
    {
      id: 'grannys-pearl',
      name: { en: "Granny's Pearl", zh: '婆婆的珠子' },
      description: {
        en: 'Someone must go up and ask after the rivers. Granny Clam has just the pill, if the sirens would stop searching her house for it.',
        zh: '总得有人上岸问问江河的下落。蚌婆婆倒有一颗丹，只是海妖天天上门来搜。',
      },
      icon: '🦪',
      level: 7,
      after: 'captains-log',
      goals: [{ defeat: 'siren-soldier', count: 3 }],
      ending: {
        en: 'She opens her shell and hands you her only pearl. "It was keeping me awake anyway. Wear something warm."',
        zh: '她张开壳，把唯一的珠子塞给你：“反正硌得我睡不着。岸上风大，多穿点。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'land-pill' },
      ],
    },
    {
      id: 'let-the-queen-rest',
      name: { en: 'Let the Queen Rest', zh: '请女王歇一歇' },
      description: {
        en: "The Queen's song is maddening the whole sea and saving none of it. Registrar Turtle has drafted a petition, to be delivered by force.",
        zh: '女王的歌留不住海水，倒把满海生灵逼疯了。龟主簿拟好了谏书，劳你动手呈上去。',
      },
      icon: '👑',
      level: 10,
      after: 'grannys-pearl',
      goals: [{ defeat: 'siren-queen' }],
      ending: {
        en: 'The song stops, and the sea is still there. "Go and find my rivers," the Queen whispers, and falls asleep.',
        zh: '歌声停了，海还在。女王哑着嗓子说：“去把我的江河找回来。”说完便睡着了。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'equipment', quality: 'epic' },
        { type: 'item', item: 'immortal-peach' },
      ],
    },
  ],
  items: [
    {
      id: 'land-pill',
      name: { en: 'Shorewalker Pill', zh: '登岸丹' },
      description: {
        en: 'Sixty years in the making. It teaches the lungs what they are for.',
        zh: '六十年才养成一颗。服下它，肺才知道自己是干什么用的。',
      },
      icon: '🦪',
      keepsake: true,
    },
  ],
};
