import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'ballast-yard',
      name: { en: 'Ballast Yard', zh: '压舱坞' },
      description: {
        en: 'Master Lu’s apprentices will make you any weight you like. Here the slower side hits harder.',
        zh: '鲁师傅的徒弟们能把你调成任何分量。在这里，慢的一方打得更重。',
      },
      icon: '⚓',
      town: 'planet',
      choices: [
        {
          label: { en: 'Take on ballast', zh: '加压舱石' },
          cost: 3,
          outcomes: [
            {
              text: { en: 'The floor complains.', zh: '地板直叫唤。' },
              effects: [{ type: 'status', status: 'ballasted' }],
            },
          ],
        },
        {
          label: { en: 'Have it all taken out', zh: '全卸了' },
          cost: 3,
          outcomes: [
            {
              text: {
                en: 'They tie a string to your ankle, in case.',
                zh: '他们在你脚脖子上拴了根绳，以防万一。',
              },
              effects: [{ type: 'status', status: 'weightless' }],
            },
          ],
        },
        leave,
      ],
    },
  ],
  statuses: [
    {
      id: 'ballasted',
      name: { en: 'Ballasted', zh: '压舱' },
      icon: '⚓',
      lingers: true,
      innate: true,
      modifiers: [
        { of: 'speed', multiply: 0.5 },
        { of: 'damageTaken', multiply: 0.85 },
      ],
    },
    {
      id: 'weightless',
      name: { en: 'Weightless', zh: '失重' },
      icon: '🎈',
      lingers: true,
      innate: true,
      modifiers: [
        { of: 'speed', multiply: 1.6 },
        { of: 'dodge', add: 15 },
      ],
    },
  ],
};
