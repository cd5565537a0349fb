import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'sweep-the-yard',
      name: { en: 'Sweep the Yard', zh: '扫地' },
      description: {
        en: 'Brother Wuyi hands you a broom. There is no yard, but your thoughts are all over it.',
        zh: '无一和尚递给你一把扫帚。院子是没有的，可你的杂念落了一院子。',
      },
      icon: '🧹',
      level: 81,
      goals: [{ defeat: 'stray-thought', count: 4 }],
      ending: {
        en: '“Better,” says Wuyi. “Now, who was that sweeping?” He lets you keep the question.',
        zh: '“干净多了。”无一说，“那么，刚才扫地的是谁？”这个问题他让你带走。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'healing-potion' },
      ],
    },
    {
      id: 'fetch-the-moon',
      name: { en: 'Fetch the Moon', zh: '捞月' },
      description: {
        en: 'Wuyi wants the moon out of the lake. He knows it can’t be done; he would like it by supper.',
        zh: '无一要你把湖里的月亮捞上来。他知道办不到，但希望晚斋前办好。',
      },
      icon: '🌙',
      level: 83,
      after: 'sweep-the-yard',
      goals: [
        { explore: 'mirrorwater', count: 2 },
        { collect: 'scooped-moonlight', count: 2 },
      ],
      ending: {
        en: 'He looks into your hands for a long time. “Nobody was ever supposed to manage it,” he says.',
        zh: '他盯着你的手心看了半晌：“这题本来不是让人做出来的。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
      ],
    },
    {
      id: 'knock-where-there-is-no-door',
      name: { en: 'Knock Where There Is No Door', zh: '叩无门' },
      description: {
        en: 'The abbess left through the Gateless Gate and never came back. Wuyi would like to know if he should keep her rice warm.',
        zh: '住持师太进了无门关，再没回来。无一想知道，她的饭还要不要热着。',
      },
      icon: '⛩️',
      level: 85,
      after: 'fetch-the-moon',
      goals: [{ clear: 'gateless-gate' }, { defeat: 'bottomless-bowl', count: 3 }],
      ending: {
        en: 'You find her sandals and a note: “Nearly gone. One thing left. Ask Meng.”',
        zh: '你找到一双芒鞋，一张字条：“快空了，还剩一样。去问孟婆。”',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'no-soup-thank-you',
      name: { en: 'No Soup, Thank You', zh: '这汤就不喝了' },
      description: {
        en: 'Granny Meng knows what the abbess could not put down. Getting the answer without getting the soup will take some doing.',
        zh: '孟婆知道师太放不下的是什么。只问话不喝汤，可得费点功夫。',
      },
      icon: '🍲',
      level: 87,
      after: 'knock-where-there-is-no-door',
      goals: [{ defeat: 'granny-meng' }, { grade: 'B', count: 3 }],
      ending: {
        en: '“Same thing as everybody,” says Meng. “It won’t dissolve. Yours has been following you since the sea.”',
        zh: '“跟大伙儿一样呗，”孟婆说，“那东西汤里化不开。你的那个，从海底就跟着你了。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'immortal-peach' },
      ],
    },
    {
      id: 'put-it-down',
      name: { en: 'Put It Down', zh: '放下' },
      description: {
        en: 'It is waiting in Nowhere at All, and it has your name. Wuyi offers to hold your coat.',
        zh: '它在无何有之乡等你，用的是你的名字。无一说，外衣可以替你拿着。',
      },
      icon: '🤲',
      level: 90,
      after: 'no-soup-thank-you',
      goals: [{ defeat: 'last-attachment' }],
      ending: {
        en: 'Nothing is left, and there is something in it, small as a seed. Far off, an old woman laughs and asks for her rice.',
        zh: '什么都不剩了，空里却有一粒种子似的东西。远处有位老太太笑出了声，问饭还热不热。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'origin-pill' },
      ],
    },
  ],
  items: [
    {
      id: 'origin-pill',
      name: { en: 'Origin Pill', zh: '元初丹' },
      description: { en: 'Everything, before it was unpacked.', zh: '万物尚未拆封时的样子。' },
      icon: '🥚',
      keepsake: true,
    },
  ],
};
