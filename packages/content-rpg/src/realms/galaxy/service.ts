import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'magpie-hiring-hall',
      name: { en: 'Hiring Hall', zh: '鹊行' },
      description: {
        en: 'Between bridges, the magpies take other work. They knock off when you do.',
        zh: '不搭桥的时候，喜鹊也接别的活。你歇，它们就歇。',
      },
      icon: '🐦',
      town: 'galaxy',
      choices: [
        {
          label: { en: 'Hire a magpie', zh: '雇一只喜鹊' },
          cost: 4,
          outcomes: [
            {
              text: { en: 'It reads the contract twice.', zh: '它把契约看了两遍。' },
              effects: [{ type: 'status', status: 'magpie-on-call' }],
            },
          ],
        },
        {
          label: { en: 'Hire a gang', zh: '雇一班' },
          cost: 10,
          outcomes: [
            {
              text: { en: 'They have elected a spokesbird already.', zh: '它们已经推选好了代表。' },
              effects: [{ type: 'status', status: 'magpie-on-call', stacks: 2 }],
            },
          ],
        },
        leave,
      ],
    },
  ],
  statuses: [
    {
      id: 'magpie-on-call',
      name: { en: 'Magpie on Call', zh: '喜鹊听差' },
      icon: '🐦',
      lingers: true,
      innate: true,
      maxStacks: 2,
      hooks: [
        {
          on: 'battleStart',
          effects: [
            {
              type: 'repeat',
              times: { value: 'stacks', status: 'magpie-on-call' },
              effects: [{ type: 'call', ally: 'hired-magpie' }],
            },
          ],
        },
      ],
    },
  ],
  allies: [
    {
      id: 'hired-magpie',
      name: { en: 'Hired Magpie', zh: '雇来的喜鹊' },
      description: {
        en: 'A black and white magpie in a red work sash. It pecks to rule.',
        zh: '黑白相间的喜鹊，系着红色工带，照章啄人。',
      },
      icon: '🐦',
      art: './art/hired-magpie.svg',
      element: 'wind',
      shares: { maxHp: 0.15, attack: 0.16, defense: 0.6, speed: 1.2 },
      passives: ['keeps-back'],
      skills: ['three-grievances'],
    },
  ],
};
