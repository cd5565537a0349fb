import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'unattended-cauldron',
      name: { en: 'An Unattended Cauldron', zh: '没人看的丹炉' },
      description: {
        en: 'A cauldron rattles on the open fire. The note on it says BACK IN A CENTURY.',
        zh: '一口丹炉在火上突突直跳，炉上贴着条子：百年即回。',
      },
      icon: '⚗️',
      realms: ['star'],
      choices: [
        {
          label: { en: 'Lift the lid', zh: '揭盖看看' },
          outcomes: [
            {
              weight: 2,
              text: { en: 'Done to a turn.', zh: '火候正好。' },
              effects: [
                { type: 'exp', times: 1 },
                { type: 'heal', percent: 20 },
              ],
            },
            {
              weight: 2,
              text: { en: 'It needed the other ninety years.', zh: '还差九十年火候。' },
              effects: [{ type: 'loseHp', percent: 25 }],
            },
          ],
        },
        {
          label: { en: 'Throw in some gold', zh: '投点金子进去' },
          cost: 3,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'The gold comes out as something much better.',
                zh: '金子进去，灵石出来。',
              },
              effects: [{ type: 'stones', percent: 5 }],
            },
            {
              weight: 1,
              text: { en: 'Against all botany, a peach.', zh: '不知怎的，炼出来一只桃。' },
              effects: [{ type: 'item', item: 'immortal-peach' }],
            },
            {
              weight: 1,
              text: {
                en: 'You have discovered how to turn gold into smoke.',
                zh: '你参透了点金成烟之术。',
              },
            },
          ],
        },
      ],
    },
    {
      id: 'flare-riders',
      name: { en: 'Flare Riders', zh: '踏焰少年' },
      description: {
        en: 'Some young immortals are riding solar flares on their swords. They ask if you are too old.',
        zh: '几个少年仙人正踩着飞剑冲耀斑，问你是不是上了年纪。',
      },
      icon: '🏄',
      realms: ['star'],
      choices: [
        {
          label: { en: 'Catch the next one', zh: '下一浪我来' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'You grew up in surf. They pay up in silence.',
                zh: '你可是浪里长大的。他们默默掏了钱。',
              },
              effects: [{ type: 'gold', times: 4 }],
            },
            {
              weight: 1,
              text: {
                en: 'You are briefly visible from three planets.',
                zh: '有那么一瞬，三颗行星上都看得见你。',
              },
              effects: [
                { type: 'loseHp', percent: 20 },
                { type: 'status', status: 'burn', rounds: 1 },
              ],
            },
          ],
        },
        {
          label: { en: 'Pay for a lesson', zh: '交钱学两手' },
          cost: 1,
          outcomes: [
            {
              weight: 3,
              text: { en: 'It is all in the knees.', zh: '诀窍全在膝盖上。' },
              effects: [
                { type: 'status', status: 'haste', rounds: 5 },
                { type: 'exp', times: 0.5 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'The flare they pick for you turns out to have teeth.',
                zh: '他们替你挑的那道浪，长着牙。',
              },
              effects: [{ type: 'fight' }],
            },
          ],
        },
        {
          label: { en: 'Admit that you are', zh: '承认是的' },
          outcomes: [
            {
              text: { en: 'They find you a seat in the shade.', zh: '他们给你让了个阴凉座儿。' },
              effects: [{ type: 'heal', percent: 10 }],
            },
          ],
        },
      ],
    },
  ],
};
