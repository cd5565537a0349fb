import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'sun-forge',
      name: { en: 'Sun Forge', zh: '日炉' },
      description: {
        en: 'A hole in the ground. Lower gold into it on a chain, and see what comes up.',
        zh: '地上一个洞。用链子把金子吊下去，看看捞上来什么。',
      },
      icon: '🔥',
      town: 'star',
      choices: [
        {
          label: { en: 'Count to ten', zh: '数到十' },
          cost: 8,
          outcomes: [
            {
              text: { en: 'It comes up glowing.', zh: '捞上来时还发着光。' },
              effects: [{ type: 'equipment', quality: 'rare' }],
            },
          ],
        },
        {
          label: { en: 'Count to a hundred', zh: '数到一百' },
          cost: 16,
          outcomes: [
            {
              weight: 5,
              text: { en: 'It comes up humming.', zh: '捞上来时嗡嗡作响。' },
              effects: [{ type: 'equipment', quality: 'epic' }],
            },
            {
              weight: 3,
              text: { en: 'It comes up with a name.', zh: '捞上来时，它已经有了名号。' },
              effects: [{ type: 'equipment', quality: 'legendary' }],
            },
            { weight: 2, text: { en: 'The chain comes up.', zh: '只捞上来一条链子。' } },
          ],
        },
        leave,
      ],
    },
  ],
};
