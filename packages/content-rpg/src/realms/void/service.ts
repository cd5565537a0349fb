import type { Chapter } from '../../chapter.ts';
import { withElement } from '../../conditions.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'hall-of-vows',
      name: { en: 'Hall of Vows', zh: '发愿堂' },
      description: {
        en: 'Give something up until you next rest, and see what comes in its place.',
        zh: '舍掉一样东西，到下回歇息为止，看看换来什么。',
      },
      icon: '📿',
      town: 'void',
      choices: [
        {
          label: { en: 'Give up healing', zh: '舍去疗伤' },
          outcomes: [
            {
              text: {
                en: 'Wuyi takes your bandages for dusters.',
                zh: '无一把你的绷带拿去当了抹布。',
              },
              effects: [{ type: 'status', status: 'vow-of-wounds' }],
            },
          ],
        },
        {
          label: { en: 'Give up the elements', zh: '舍去五行' },
          outcomes: [
            {
              text: { en: 'The colors go out of your hands.', zh: '手上的颜色褪尽了。' },
              effects: [{ type: 'status', status: 'vow-of-plainness' }],
            },
          ],
        },
        {
          label: { en: 'Give up gold', zh: '舍去钱财' },
          outcomes: [
            {
              text: { en: 'Your purse sighs with relief.', zh: '钱袋松了一口气。' },
              effects: [{ type: 'status', status: 'vow-of-poverty' }],
            },
          ],
        },
        leave,
      ],
    },
  ],
  statuses: [
    {
      id: 'vow-of-wounds',
      name: { en: 'Vow of Wounds', zh: '不医愿' },
      icon: '🩸',
      lingers: true,
      innate: true,
      modifiers: [
        { of: 'healing', multiply: 0 },
        { of: 'damageDealt', multiply: 1.3 },
      ],
    },
    {
      id: 'vow-of-plainness',
      name: { en: 'Vow of Plainness', zh: '素手愿' },
      icon: '⚪',
      lingers: true,
      innate: true,
      modifiers: [
        { of: 'damageDealt', multiply: 1.25, when: withElement('none') },
        { of: 'damageDealt', multiply: 0.5, when: { value: 'element', is: 'none', equals: 0 } },
      ],
    },
    {
      id: 'vow-of-poverty',
      name: { en: 'Vow of Poverty', zh: '清贫愿' },
      icon: '🥣',
      lingers: true,
      innate: true,
      modifiers: [
        { of: 'goldGained', multiply: 0 },
        { of: 'expGained', multiply: 1.4 },
      ],
    },
  ],
};
