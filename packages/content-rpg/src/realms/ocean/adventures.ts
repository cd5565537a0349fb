import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'yawning-clam',
      name: { en: 'The Yawning Clam', zh: '打哈欠的巨蚌' },
      description: {
        en: 'A giant clam is halfway through a yawn. Something gleams at the back.',
        zh: '一只巨蚌哈欠打到一半，嗓子眼里有东西在发亮。',
      },
      icon: '🦪',
      realms: ['ocean'],
      choices: [
        {
          label: { en: 'Reach in', zh: '伸手去掏' },
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'You come away with a pearl and all your fingers.',
                zh: '珠子到手，十指俱全。',
              },
              effects: [{ type: 'gold', times: 3 }],
            },
            {
              weight: 2,
              text: { en: 'It was a shorter yawn than you thought.', zh: '这个哈欠比你想的短。' },
              effects: [{ type: 'loseHp', percent: 20 }],
            },
          ],
        },
        {
          label: { en: 'Buy a prop from a passing shrimp', zh: '向过路的虾买根撑杆' },
          cost: 2,
          outcomes: [
            {
              weight: 4,
              text: {
                en: 'The prop holds. Behind the pearls there are spirit stones.',
                zh: '撑住了。珍珠后头，竟还藏着灵石。',
              },
              effects: [
                { type: 'gold', times: 3 },
                { type: 'stones', percent: 3 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'The clam eats the prop. The shrimp has already left.',
                zh: '蚌把撑杆吃了。虾早没影了。',
              },
            },
          ],
        },
        {
          label: { en: 'Yawn back', zh: '跟着打个哈欠' },
          outcomes: [
            {
              text: { en: 'You both have an excellent nap.', zh: '你们俩都睡了个好觉。' },
              effects: [{ type: 'heal', percent: 10 }],
            },
          ],
        },
      ],
    },
    {
      id: 'hook-from-above',
      name: { en: 'A Hook from Above', zh: '天上垂下的钩' },
      description: {
        en: 'A hook comes down from the surface, baited with a steamed bun.',
        zh: '海面垂下一只鱼钩，钩上挂着个包子。',
      },
      icon: '🪝',
      realms: ['ocean'],
      choices: [
        {
          label: { en: 'Steal the bun', zh: '把包子偷走' },
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'Pork and chives. The world above may be worth a visit.',
                zh: '猪肉韭菜馅。岸上看来值得一去。',
              },
              effects: [{ type: 'heal', percent: 25 }],
            },
            {
              weight: 1,
              text: {
                en: 'You are dragged over a reef before the line snaps.',
                zh: '你被拖着刮过半片礁石，线才断。',
              },
              effects: [{ type: 'loseHp', percent: 15 }],
            },
          ],
        },
        {
          label: { en: 'Hang a purse on it', zh: '挂个钱袋上去' },
          cost: 2,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'A long silence. Then the hook returns with a parcel.',
                zh: '上头沉默良久，又垂下一个包裹。',
              },
              effects: [{ type: 'equipment' }, { type: 'gold', times: 3 }],
            },
            {
              weight: 2,
              text: {
                en: 'Far above, a fisherman takes up religion. You feel faintly divine.',
                zh: '渔夫从此信了海神。你隐约尝到了香火的滋味。',
              },
              effects: [{ type: 'exp', times: 2 }],
            },
          ],
        },
      ],
    },
  ],
};
