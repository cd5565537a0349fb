import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'doubtful-oasis',
      name: { en: 'A Doubtful Oasis', zh: '可疑的绿洲' },
      description: {
        en: 'Palms, a pool and a sign that says REAL.',
        zh: '棕榈，清泉，还立着块牌子，写着“真的”。',
      },
      icon: '🌴',
      realms: ['barren'],
      choices: [
        {
          label: { en: 'Dive in', zh: '一头扎进去' },
          outcomes: [
            {
              weight: 1,
              text: { en: 'The sign was telling the truth.', zh: '牌子没骗人。' },
              effects: [
                { type: 'heal', percent: 25 },
                { type: 'mp', percent: 30 },
              ],
            },
            {
              weight: 1,
              text: { en: 'Only the sign was real.', zh: '只有牌子是真的。' },
              effects: [{ type: 'loseHp', percent: 15 }],
            },
          ],
        },
        {
          label: { en: 'Hire a camel to check', zh: '雇头骆驼去验验' },
          cost: 1,
          outcomes: [
            {
              weight: 3,
              text: { en: 'The camel drinks. So do you.', zh: '骆驼喝了，你也喝了。' },
              effects: [
                { type: 'heal', percent: 20 },
                { type: 'item', item: 'spirit-tea' },
              ],
            },
            { weight: 1, text: { en: 'The camel fades away too.', zh: '骆驼也跟着消散了。' } },
          ],
        },
      ],
    },
    {
      id: 'buried-colossus',
      name: { en: 'The Buried Colossus', zh: '沙中巨像' },
      description: {
        en: 'A stone king is buried to the chin. He asks whether you could scratch his nose.',
        zh: '一尊石王被沙埋到下巴，问你能不能替他挠挠鼻子。',
      },
      icon: '🗿',
      realms: ['barren'],
      choices: [
        {
          label: { en: 'Climb up and scratch', zh: '爬上去挠' },
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'He sighs, and tells you where he kept the taxes.',
                zh: '他长舒一口气，把藏税银的地方告诉了你。',
              },
              effects: [{ type: 'gold', times: 3 }],
            },
            {
              weight: 2,
              text: { en: 'He sneezes.', zh: '他打了个喷嚏。' },
              effects: [{ type: 'loseHp', percent: 25 }],
            },
          ],
        },
        {
          label: { en: 'Pay diggers to free him', zh: '雇人把他挖出来' },
          cost: 3,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'He is only a head, but a generous one.',
                zh: '原来他只有一个头，好在出手大方。',
              },
              effects: [{ type: 'equipment' }, { type: 'stones', percent: 2 }],
            },
            {
              weight: 1,
              text: {
                en: 'His guards were buried with him, and take you for a thief.',
                zh: '陪葬的卫兵也出土了，把你当成了盗墓贼。',
              },
              effects: [{ type: 'fight', count: 2 }],
            },
          ],
        },
        {
          label: { en: 'Tell him the news instead', zh: '陪他聊聊近况' },
          outcomes: [
            {
              text: {
                en: 'He is delighted to hear that his enemies are sand too.',
                zh: '听说仇家也都成了沙子，他很欣慰。',
              },
              effects: [{ type: 'exp', times: 0.5 }],
            },
          ],
        },
      ],
    },
  ],
};
