import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'wish-in-transit',
      name: { en: 'A Wish in Transit', zh: '半路上的愿望' },
      description: {
        en: 'A shooting star has broken down, with a full load of wishes aboard.',
        zh: '一颗流星抛锚了，满载的愿望还没送到。',
      },
      icon: '🌠',
      realms: ['planet'],
      choices: [
        {
          label: { en: 'Give it a push', zh: '帮忙推一把' },
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'Off it goes. One wish drops off the back, and it was for money.',
                zh: '流星走了，颠下来一个愿望，是求财的。',
              },
              effects: [{ type: 'gold', times: 3 }],
            },
            {
              weight: 2,
              text: { en: 'It starts while you are behind it.', zh: '你还在后头，它就点火了。' },
              effects: [{ type: 'loseHp', percent: 20 }],
            },
          ],
        },
        {
          label: { en: 'Pay to add your own', zh: '加钱捎上自己的' },
          cost: 2,
          outcomes: [
            {
              weight: 2,
              text: { en: 'Granted, with unheard-of speed.', zh: '灵验之快，闻所未闻。' },
              effects: [{ type: 'equipment' }],
            },
            {
              weight: 2,
              text: {
                en: "You get someone else's. They wished to be strong.",
                zh: '送错了，你收到的是别人的：他想力大无穷。',
              },
              effects: [{ type: 'status', status: 'might', rounds: 4 }],
            },
            {
              weight: 1,
              text: {
                en: 'Your wish is number nine million in the queue.',
                zh: '您的愿望前面还有九百万位。',
              },
            },
          ],
        },
      ],
    },
    {
      id: 'cassia-cutter',
      name: { en: 'The Cassia Cutter', zh: '伐桂人' },
      description: {
        en: 'A man is chopping a tree that heals after every stroke. He asks if you would take over for a minute.',
        zh: '有人在砍一棵随砍随合的桂树，问你能不能替他一会儿。',
      },
      icon: '🪓',
      realms: ['planet'],
      choices: [
        {
          label: { en: 'Take the axe', zh: '接过斧头' },
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'Ten thousand strokes later, you have a really good swing.',
                zh: '一万斧下去，树没倒，你的手上功夫倒成了。',
              },
              effects: [{ type: 'exp', times: 1.5 }],
            },
            {
              weight: 2,
              text: {
                en: 'He comes back three days later, with a tan.',
                zh: '他三天后才回来，还晒黑了。',
              },
              effects: [
                { type: 'loseHp', percent: 20 },
                { type: 'status', status: 'weak', rounds: 2 },
              ],
            },
          ],
        },
        {
          label: { en: 'Buy his cassia wine', zh: '买他一壶桂花酒' },
          cost: 1,
          outcomes: [
            {
              weight: 4,
              text: {
                en: 'He has had a long time to get the recipe right.',
                zh: '这方子，他有的是工夫琢磨。',
              },
              effects: [
                { type: 'heal', percent: 25 },
                { type: 'mp', percent: 25 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'He has had a long time to make it strong.',
                zh: '这酒劲，他也有的是工夫攒。',
              },
              effects: [{ type: 'status', status: 'chill', rounds: 3 }],
            },
          ],
        },
      ],
    },
  ],
};
