import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'empty-cup',
      name: { en: 'The Empty Cup', zh: '空杯' },
      description: {
        en: 'A hermit pours you tea, and goes on pouring long after the cup is full.',
        zh: '一位隐士给你斟茶。杯子早满了，他还在倒。',
      },
      icon: '🍵',
      realms: ['void'],
      choices: [
        {
          label: { en: 'Say nothing', zh: '一言不发' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'Somewhere around the third pot, you understand.',
                zh: '倒到第三壶上下，你忽然悟了。',
              },
              effects: [
                { type: 'exp', times: 1.5 },
                { type: 'mp', percent: -20 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'It is not a lesson. He is short-sighted, and the tea is very hot.',
                zh: '这不是机锋。他只是眼神不好，而茶很烫。',
              },
              effects: [{ type: 'loseHp', percent: 12 }],
            },
          ],
        },
        {
          label: { en: 'Buy him a bigger cup', zh: '给他买个大杯子' },
          cost: 1,
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'In nine thousand years nobody has thought of that. He gives you the pot.',
                zh: '九千年来没人想到过这一招。他把整壶茶都送了你。',
              },
              effects: [
                { type: 'item', item: 'spirit-tea' },
                { type: 'heal', percent: 20 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'He hits you with it. Oddly, this helps.',
                zh: '他抄起杯子给了你一下。说来也怪，很受用。',
              },
              effects: [
                { type: 'loseHp', percent: 10 },
                { type: 'status', status: 'focus', rounds: 4 },
              ],
            },
          ],
        },
      ],
    },
    {
      id: 'wordless-sutra',
      name: { en: 'The Wordless Sutra', zh: '无字真经' },
      description: {
        en: 'A pedlar offers a scripture with nothing written in it. The ones with words, he says, are for beginners.',
        zh: '货郎兜售一卷经，上面一个字也没有。他说有字的是给初学者看的。',
      },
      icon: '📜',
      realms: ['void'],
      choices: [
        {
          label: { en: 'Buy it', zh: '买下' },
          cost: 2.5,
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'You read it in one sitting and cannot find a single mistake.',
                zh: '你一口气读完，竟挑不出一个错字。',
              },
              effects: [
                { type: 'exp', times: 1.5 },
                { type: 'stones', percent: 3 },
              ],
            },
            { weight: 1, text: { en: 'It is a notebook.', zh: '这就是个本子。' } },
          ],
        },
        {
          label: { en: 'Pay with invisible coins', zh: '付他无形之钱' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'He bows to a master, and gives you your change in real ones.',
                zh: '他长揖到地，口称高人，还找了你一把真钱。',
              },
              effects: [{ type: 'gold', times: 2 }],
            },
            {
              weight: 1,
              text: {
                en: 'He calls his invisible guards. They are quite solid.',
                zh: '他叫来了无形的护院。拳头倒是实心的。',
              },
              effects: [{ type: 'fight', enemyType: 'normal', count: 2 }],
            },
          ],
        },
      ],
    },
  ],
};
