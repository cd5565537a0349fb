import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'first-field',
      name: { en: 'The First Field', zh: '第一块田' },
      description: {
        en: 'Shennong has invented farming. The dangkang have invented eating it.',
        zh: '神农刚发明了种地，当康就发明了拱地。',
      },
      icon: '🌾',
      level: 71,
      goals: [{ defeat: 'dangkang', count: 4 }],
      ending: {
        en: '“Next I shall invent the fence,” says Shennong. A drop of water lands on his head, out of a clear sky.',
        zh: '“下一步我要发明篱笆。”神农说。大晴天的，一滴水落在了他头上。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'bitter-herb' },
      ],
    },
    {
      id: 'seventy-poisons-a-day',
      name: { en: 'Seventy Poisons a Day', zh: '一日七十毒' },
      description: {
        en: 'Shennong thinks some herb might make mortals strong enough for what is coming. He will taste; you will fetch.',
        zh: '神农觉得总有一味草，能让凡人扛过将来的大祸。他负责尝，你负责采。',
      },
      icon: '🌿',
      level: 73,
      after: 'first-field',
      goals: [{ collect: 'unnamed-herb', count: 3 }],
      ending: {
        en: 'He turns green, then violet, then thoughtful. “It isn’t a herb. It’s in the blood already. Go and ask Nüwa.”',
        zh: '他脸色先绿后紫，最后若有所思：“不在草里，本来就在血里。去问女娲吧。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'healing-potion' },
      ],
    },
    {
      id: 'makers-thumbprint',
      name: { en: 'The Maker’s Thumbprint', zh: '造人者的指印' },
      description: {
        en: 'Nüwa left something in the clay when she made people. Clear out her kiln and she will fire you properly.',
        zh: '女娲捏人的时候，在泥里留了点东西。替她把窑清出来，她就给你补上那把火。',
      },
      icon: '🏺',
      level: 75,
      after: 'seventy-poisons-a-day',
      goals: [{ clear: 'nuwas-kiln' }, { element: 'fire', count: 3 }],
      ending: {
        en: '“There,” she says. “I always meant to finish you lot, but then the sky fell in.”',
        zh: '“成了。”她说，“早就想把你们烧透，谁知后来天塌了。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'awaken', passive: 'nuwas-clay' },
      ],
    },
    {
      id: 'word-from-the-headless',
      name: { en: 'Word from the Headless', zh: '无头口信' },
      description: {
        en: 'Little Jingwei, flying by with a pebble, says Xingtian knows why the sky drips. He only talks to people who have fought him.',
        zh: '衔着石子路过的精卫说，刑天知道天为什么漏水。不过他只跟交过手的人说话。',
      },
      icon: '🪓',
      level: 77,
      after: 'makers-thumbprint',
      goals: [{ explore: 'changyang-mountain', count: 2 }, { defeat: 'xingtian' }],
      ending: {
        en: '“Gonggong is taking another run-up,” booms his navel. “Some people never know when they’re beaten.”',
        zh: '“共工又在助跑了。”他的肚脐瓮声瓮气地说，“有些人啊，就是输不起。”',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'no-more-patches',
      name: { en: 'No More Patches', zh: '补无可补' },
      description: {
        en: 'Nüwa is out of stones and out of turtle legs. This time the sky must not fall in the first place.',
        zh: '五色石用完了，鳌足也没了。女娲说，这回天压根就不能塌。',
      },
      icon: '🌈',
      level: 80,
      after: 'word-from-the-headless',
      goals: [{ defeat: 'gonggong' }],
      ending: {
        en: 'The rain stops. Nüwa rolls the last hole in the sky between her palms and hands it to you. “Swallow that. See what it’s a hole into.”',
        zh: '雨停了。女娲把天上最后一个窟窿揭下来，搓成丸递给你：“吞了它，去看看窟窿那头是什么。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'void-pill' },
      ],
    },
  ],
  passives: [
    {
      id: 'nuwas-clay',
      name: { en: 'Nüwa’s Clay', zh: '抟土真身' },
      description: { en: 'The hotter the fire, the harder you come out.', zh: '火越旺，身越坚。' },
      icon: '🏺',
      modifiers: [{ of: 'damageTaken', multiply: 0.85, when: { value: 'hpPercent', atMost: 35 } }],
    },
  ],
  items: [
    {
      id: 'void-pill',
      name: { en: 'Emptiness Pill', zh: '空灵丹' },
      description: {
        en: 'A small round absence, to be taken with water.',
        zh: '小小一粒“没有”，温水送服。',
      },
      icon: '⚪',
      keepsake: true,
    },
  ],
};
