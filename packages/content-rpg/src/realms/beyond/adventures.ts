import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'full-inn',
      name: { en: 'The Full Inn', zh: '客满的客栈' },
      description: {
        en: 'The inn has infinitely many rooms, all taken. The innkeeper says that is no trouble.',
        zh: '客栈有无穷间房，间间客满。掌柜的说，不碍事。',
      },
      icon: '🏨',
      realms: ['beyond'],
      choices: [
        {
          label: { en: 'Take a room', zh: '要一间房' },
          cost: 1.5,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'Everyone moves one door along, and you sleep beautifully in number one.',
                zh: '每位客人往后挪一间，你在天字一号睡了个好觉。',
              },
              effects: [
                { type: 'heal', percent: 30 },
                { type: 'mp', percent: 30 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'More guests keep coming. You spend the night changing rooms.',
                zh: '新客来个不停，你搬了一整夜的房。',
              },
              effects: [
                { type: 'exp', times: 0.5 },
                { type: 'status', status: 'weak', rounds: 2 },
              ],
            },
          ],
        },
        {
          label: { en: 'Help move the luggage', zh: '帮忙搬行李' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'Each guest tips half as much as the last. It adds up, though not as far as you hoped.',
                zh: '每位客人的赏钱都是前一位的一半，加起来没你想的那么多。',
              },
              effects: [{ type: 'gold', times: 2 }],
            },
            {
              weight: 1,
              text: { en: 'There is infinitely much luggage.', zh: '行李也有无穷件。' },
              effects: [{ type: 'loseHp', percent: 15 }],
            },
          ],
        },
      ],
    },
    {
      id: 'parcel-from-tomorrow',
      name: { en: 'A Parcel from Tomorrow', zh: '明天寄来的包裹' },
      description: {
        en: 'The label is in your handwriting. Postage is due.',
        zh: '单子上是你自己的笔迹，邮资到付。',
      },
      icon: '📦',
      realms: ['beyond'],
      choices: [
        {
          label: { en: 'Pay the postage', zh: '付邮资' },
          cost: 3,
          outcomes: [
            {
              weight: 2,
              text: { en: 'Just what you will have wanted.', zh: '正是你明天想要的东西。' },
              effects: [{ type: 'equipment' }],
            },
            {
              weight: 1,
              text: {
                en: 'Inside is a note: “Don’t pay the postage.” There is a potion, by way of apology.',
                zh: '里面有张字条：“别付邮资。”另附丹药一颗，以示歉意。',
              },
              effects: [{ type: 'item', item: 'healing-potion' }],
            },
          ],
        },
        {
          label: { en: 'Grab it and run', zh: '抢了就跑' },
          outcomes: [
            {
              weight: 1,
              text: { en: 'Tomorrow you will be glad you did.', zh: '明天的你会感谢你的。' },
              effects: [{ type: 'stones', percent: 3 }],
            },
            {
              weight: 1,
              text: {
                en: 'The courier saw this coming, naturally, and brought a friend.',
                zh: '信差当然早就知道你要抢，特地带了帮手。',
              },
              effects: [{ type: 'fight', enemyType: 'normal', count: 2 }],
            },
          ],
        },
        {
          label: { en: 'Return to sender', zh: '退回寄件人' },
          outcomes: [
            {
              text: {
                en: 'You feel you have taught yourself a lesson.',
                zh: '你觉得给自己上了一课。',
              },
              effects: [{ type: 'exp', times: 0.5 }],
            },
          ],
        },
      ],
    },
  ],
};
