import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'debating-ring',
      name: { en: 'Debating Ring', zh: '辩台' },
      description: {
        en: 'Any proposition, against all comers. The prize is paid first, as effects here come before causes.',
        zh: '什么论题都行，来者不拒。奖品先发，因为这里果在因前。',
      },
      icon: '🗣️',
      town: 'beyond',
      choices: [
        {
          label: { en: 'Take on three at once', zh: '舌战三人' },
          outcomes: [
            {
              text: {
                en: 'You are handed the purse, and then the reason for it.',
                zh: '先递来彩头，再递来缘由。',
              },
              effects: [
                { type: 'gold', times: 2 },
                { type: 'fight', count: 3 },
              ],
            },
          ],
        },
        {
          label: { en: 'Challenge the champion', zh: '挑战台主' },
          cost: 3,
          outcomes: [
            {
              text: {
                en: 'You have won, they say. Now go and do it.',
                zh: '他们说你已经赢了。现在去赢吧。',
              },
              effects: [{ type: 'equipment' }, { type: 'fight', enemyType: 'elite' }],
            },
          ],
        },
        leave,
      ],
    },
  ],
};
