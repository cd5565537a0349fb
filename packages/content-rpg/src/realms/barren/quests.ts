import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'water-by-the-drop',
      name: { en: 'Water by the Drop', zh: '论滴卖的水' },
      description: {
        en: 'Innkeeper Jin sells water by the drop and gossip by the jug. Both are free to anyone who clears the scorpions from her well.',
        zh: '金掌柜的水论滴卖，闲话论壶卖。谁清了井边的蝎子，两样都白送。',
      },
      icon: '🏺',
      level: 21,
      goals: [{ defeat: 'glass-scorpion', count: 4 }],
      ending: {
        en: '"Days used to be shorter," she says. "And the sun used to be smaller. Ask my stargazer, when he\'s sober."',
        zh: '“从前的白天没这么长，日头也没这么大。”她说，“问我店里那个看星星的吧，趁他醒着。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'spirit-tea' },
      ],
    },
    {
      id: 'stargazers-lens',
      name: { en: "The Stargazer's Lens", zh: '司天监的镜片' },
      description: {
        en: 'Old Gan was Royal Astronomer until his kingdom blew away. He needs desert roses to grind a new lens.',
        zh: '老甘当过司天监，后来国被风刮没了。他想磨块新镜片，缺几朵石花。',
      },
      icon: '🔭',
      level: 23,
      after: 'water-by-the-drop',
      goals: [{ collect: 'desert-rose', count: 3 }],
      ending: {
        en: 'He looks at the sky for a long time, then orders another drink. The world is turning slower every year.',
        zh: '他对着天看了半晌，又要了一壶酒：这大地，一年比一年转得慢。',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'rain-ledger',
      name: { en: 'The Rain Ledger', zh: '雨账' },
      description: {
        en: 'Heaven owes this land three hundred rains, and Innkeeper Jin means to collect. The receipts are at the bottom of the old well.',
        zh: '老天欠此地三百场雨，金掌柜打算连本带利讨回来。欠条就压在枯井底下。',
      },
      icon: '📒',
      level: 25,
      after: 'stargazers-lens',
      goals: [{ clear: 'thousand-step-well' }],
      ending: {
        en: 'Every rain was sent on time, and every one turned back at the same ruined city.',
        zh: '账上的雨场场按时发出，又场场在同一座废城前掉了头。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'tiger-wine' },
      ],
    },
    {
      id: 'what-ate-the-road',
      name: { en: 'What Ate the Road', zh: '路是谁吃的' },
      description: {
        en: 'Ahu the camel driver will take you to the city once something is done about the thing that ate his other eleven camels.',
        zh: '驼夫阿胡愿意送你去废城。不过他另外十一头骆驼的账，得先算一算。',
      },
      icon: '🐫',
      level: 27,
      after: 'rain-ledger',
      goals: [{ defeat: 'caravan-swallower' }, { element: 'fire', count: 3 }],
      ending: {
        en: 'Eleven camels walk out, chewing. They do not seem to have noticed.',
        zh: '十一头骆驼嚼着草料走了出来，似乎压根没发觉出过事。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'equipment', quality: 'rare' },
      ],
    },
    {
      id: 'three-hundred-rains',
      name: { en: 'Three Hundred Rains', zh: '三百场雨' },
      description: {
        en: "Old Gan says Hanba would have gone home long ago if heaven's gate still came round overhead. Burn out her fever, and she may talk.",
        zh: '老甘说，天门若还转得到头顶，旱魃早回家了。先打退她那身火，才说得上话。',
      },
      icon: '🌧️',
      level: 30,
      after: 'what-ate-the-road',
      goals: [{ defeat: 'hanba-the-drought' }],
      ending: {
        en: 'The first drop lands on her face. "Someone up there has stopped turning the world," she says. "Go and ask him why."',
        zh: '第一滴雨落在她脸上。“上头推磨的那位停手了。”她说，“替我去问问为什么。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'planet-pill' },
      ],
    },
  ],
  items: [
    {
      id: 'planet-pill',
      name: { en: 'Skyfarer Pill', zh: '御虚丹' },
      description: {
        en: "Hanba's way home, one dose too small for a goddess. Keep a lid on it.",
        zh: '旱魃炼来回天的，可惜药力托不动神仙。盖紧些，它会飘。',
      },
      icon: '🪶',
      keepsake: true,
    },
  ],
};
