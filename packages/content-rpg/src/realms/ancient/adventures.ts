import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'sun-chaser',
      name: { en: 'The Sun Chaser', zh: '逐日的人' },
      description: {
        en: 'A much younger Kuafu thunders up, having drunk two rivers, and asks if you have anything else.',
        zh: '还年轻的夸父轰隆隆地跑来。他刚喝干两条河，问你还有没有别的。',
      },
      icon: '🏃',
      realms: ['ancient'],
      choices: [
        {
          label: { en: 'Buy him a lake', zh: '给他买一片湖' },
          cost: 2,
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'He plants his staff in thanks. It is in fruit before he is out of sight.',
                zh: '他插杖为谢。人还没跑远，杖上已经结了桃。',
              },
              effects: [{ type: 'item', item: 'immortal-peach' }],
            },
            {
              weight: 1,
              text: {
                en: 'He drains it and runs on. There are stones on the lake bed.',
                zh: '他一饮而尽，接着赶路。湖底露出几块灵石。',
              },
              effects: [{ type: 'stones', percent: 2 }],
            },
          ],
        },
        {
          label: { en: 'Run with him', zh: '陪他跑一段' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'You keep up for nearly one of his strides.',
                zh: '你跟上了他差不多整整一步。',
              },
              effects: [
                { type: 'exp', times: 1 },
                { type: 'status', status: 'haste', rounds: 3 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'You get rather closer to the sun than is wise.',
                zh: '你离太阳近得有些不明智。',
              },
              effects: [{ type: 'loseHp', percent: 20 }],
            },
          ],
        },
      ],
    },
    {
      id: 'egg-not-yet-in-the-book',
      name: { en: 'An Egg Not Yet in the Book', zh: '山海经漏掉的蛋' },
      description: {
        en: 'It is the size of a hut. Bai Ze, who knows every creature, is circling it in embarrassment.',
        zh: '蛋有茅屋那么大。号称通晓万兽的白泽绕着它转，神色颇为尴尬。',
      },
      icon: '🥚',
      realms: ['ancient'],
      choices: [
        {
          label: { en: 'Knock', zh: '敲一敲' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'Something with six wings hatches, bows, and leaves you the golden shell.',
                zh: '孵出个六只翅膀的东西，朝你作了个揖，把金蛋壳留给了你。',
              },
              effects: [{ type: 'gold', times: 3 }],
            },
            {
              weight: 1,
              text: { en: 'Its mother answers.', zh: '应门的是它娘。' },
              effects: [{ type: 'fight', enemyType: 'elite' }],
            },
          ],
        },
        {
          label: { en: 'Pay Bai Ze for its best guess', zh: '花钱请白泽猜一猜' },
          cost: 1,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'The lecture covers eleven thousand beasts and where each is ticklish.',
                zh: '白泽一口气讲了一万多种异兽，连各自哪儿怕痒都讲了。',
              },
              effects: [
                { type: 'exp', times: 1.2 },
                { type: 'status', status: 'focus', rounds: 3 },
              ],
            },
            {
              weight: 1,
              text: { en: 'After long study, it is a rock.', zh: '研究良久，原来是块石头。' },
            },
          ],
        },
      ],
    },
  ],
};
