import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'eighth-month-raft',
      name: { en: 'The Eighth-Month Raft', zh: '八月浮槎' },
      description: {
        en: 'An empty raft drifts down the Silver River, exactly on schedule.',
        zh: '一只空木筏顺着天河漂来，分毫不差，如期而至。',
      },
      icon: '🛶',
      realms: ['galaxy'],
      choices: [
        {
          label: { en: 'Put a fare in the jar', zh: '往罐里投船钱' },
          cost: 2,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'It sets you down on a bar of spirit stones and waits politely.',
                zh: '木筏把你送上一片灵石滩，还客客气气地等你捡完。',
              },
              effects: [{ type: 'stones', percent: 4 }],
            },
            {
              weight: 1,
              text: {
                en: 'It takes you once around the galaxy and back to where you stood. Educational.',
                zh: '它载你绕银河一圈，又回到原地。也算长了见识。',
              },
              effects: [{ type: 'exp', times: 0.8 }],
            },
          ],
        },
        {
          label: { en: 'Ride without paying', zh: '逃票上船' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'Somebody has left a purse under the bench.',
                zh: '座板底下有只别人落下的钱袋。',
              },
              effects: [{ type: 'gold', times: 2.5 }],
            },
            {
              weight: 1,
              text: {
                en: 'The raft rolls over in midstream, with great precision.',
                zh: '行至中流，木筏十分精准地翻了。',
              },
              effects: [
                { type: 'loseHp', percent: 15 },
                { type: 'status', status: 'chill', rounds: 3 },
              ],
            },
          ],
        },
      ],
    },
    {
      id: 'needle-by-starlight',
      name: { en: 'Needle by Starlight', zh: '穿针乞巧' },
      description: {
        en: 'The Weaver’s six sisters are threading needles in the dark, and taking bets.',
        zh: '织女的六位姐姐正摸黑比穿针，还开了盘口。',
      },
      icon: '🪡',
      realms: ['galaxy'],
      choices: [
        {
          label: { en: 'Bet on yourself', zh: '押自己赢' },
          cost: 1.5,
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'First try. The sisters pay up and accuse you of practising.',
                zh: '一穿即过。姐姐们一边掏钱，一边说你肯定偷偷练过。',
              },
              effects: [
                { type: 'gold', times: 4 },
                { type: 'status', status: 'focus', rounds: 3 },
              ],
            },
            {
              weight: 1,
              text: { en: 'You thread your thumb.', zh: '线没穿过针，针穿过了你的指头。' },
              effects: [{ type: 'loseHp', percent: 10 }],
            },
          ],
        },
        {
          label: { en: 'Hold the thread for them', zh: '帮她们绷线' },
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'You get tea, and three centuries of gossip.',
                zh: '你喝上了茶，还听了三百年的闲话。',
              },
              effects: [{ type: 'item', item: 'spirit-tea' }],
            },
            {
              weight: 1,
              text: {
                en: 'The other end of the thread turns out to be attached to something.',
                zh: '线的另一头，原来拴着东西。',
              },
              effects: [{ type: 'fight', enemyType: 'normal' }],
            },
          ],
        },
      ],
    },
  ],
};
