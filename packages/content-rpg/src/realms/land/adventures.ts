import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'running-ginseng',
      name: { en: 'The Running Ginseng', zh: '会跑的人参' },
      description: {
        en: 'A ginseng root in a red bib sprints across the path.',
        zh: '一棵系着红肚兜的人参，从路当中飞奔而过。',
      },
      icon: '🥕',
      realms: ['land'],
      choices: [
        {
          label: { en: 'Give chase', zh: '拔腿就追' },
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'It buys its freedom with one whisker. You glow for an hour.',
                zh: '它拔下一根须子赎身。你浑身暖了半个时辰。',
              },
              effects: [
                { type: 'heal', percent: 20 },
                { type: 'exp', times: 1 },
              ],
            },
            {
              weight: 2,
              text: {
                en: 'It knows where the brambles are. You do now.',
                zh: '它知道哪儿有荆棘丛。现在你也知道了。',
              },
              effects: [{ type: 'loseHp', percent: 15 }],
            },
            {
              weight: 1,
              text: { en: 'It runs straight to its big friend.', zh: '它径直跑去找大哥了。' },
              effects: [{ type: 'fight' }],
            },
          ],
        },
        {
          label: { en: 'Leave it pocket money', zh: '给它塞点压岁钱' },
          cost: 2,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'It bows, and digs up its own savings for you.',
                zh: '它作了个揖，把自己的私房刨出来给你。',
              },
              effects: [{ type: 'stones', percent: 4 }],
            },
            {
              weight: 1,
              text: { en: 'It waves. It does not slow down.', zh: '它挥了挥手，脚下一点没慢。' },
            },
          ],
        },
      ],
    },
    {
      id: 'go-under-the-pines',
      name: { en: 'Go Under the Pines', zh: '松下棋局' },
      description: {
        en: 'Two old men are playing go. Moss has grown over one of them.',
        zh: '两位老人在松下对弈，其中一位身上已经长了苔。',
      },
      icon: '⚪',
      realms: ['land'],
      choices: [
        {
          label: { en: 'Suggest a move', zh: '支一招' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'Black wins after ninety years, and shares the stakes.',
                zh: '黑棋苦战九十年终于赢了，彩头分你一半。',
              },
              effects: [{ type: 'gold', times: 3 }],
            },
            {
              weight: 1,
              text: {
                en: 'You learn why spectators keep quiet, and how heavy a go board is.',
                zh: '你明白了何谓观棋不语，也明白了棋盘有多沉。',
              },
              effects: [{ type: 'loseHp', percent: 20 }],
            },
          ],
        },
        {
          label: { en: 'Bring tea and watch', zh: '沏壶茶，静静看' },
          cost: 1,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'Somewhere in the corner fight, you understand swordplay.',
                zh: '看到角上那场劫争，你忽然悟了剑。',
              },
              effects: [
                { type: 'exp', times: 1 },
                { type: 'status', status: 'focus', rounds: 3 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'Neither moves. Both, it turns out, are asleep.',
                zh: '谁也没落子。原来两位都睡着了。',
              },
            },
          ],
        },
      ],
    },
  ],
};
