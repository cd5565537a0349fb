import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'earth-gods-shrine',
      name: { en: 'Earth God’s Shrine', zh: '土地庙' },
      description: {
        en: 'Knee-high, and open all hours. His blessings last until you next lie down.',
        zh: '只有膝盖高，全天开门。他的保佑，管到你下回躺下为止。',
      },
      icon: '⛩️',
      town: 'land',
      choices: [
        {
          label: { en: 'Offer soup', zh: '供一碗汤' },
          cost: 3,
          outcomes: [
            {
              text: { en: 'He blows on it, and then on you.', zh: '他吹了吹汤，又吹了吹你。' },
              effects: [{ type: 'status', status: 'well-fed' }],
            },
          ],
        },
        {
          label: { en: 'Offer wine', zh: '供一壶酒' },
          cost: 3,
          outcomes: [
            {
              text: {
                en: 'He gets loud, and it is catching.',
                zh: '他嗓门大了起来，你也跟着壮了胆。',
              },
              effects: [{ type: 'status', status: 'pot-valiant' }],
            },
          ],
        },
        {
          label: { en: 'Offer incense', zh: '上一炷香' },
          cost: 3,
          outcomes: [
            {
              text: { en: 'He tells you who buried what.', zh: '他告诉你谁在哪儿埋了什么。' },
              effects: [{ type: 'status', status: 'local-knowledge' }],
            },
          ],
        },
        leave,
      ],
    },
  ],
  statuses: [
    {
      id: 'well-fed',
      name: { en: 'Well Fed', zh: '饱足' },
      icon: '🍲',
      lingers: true,
      innate: true,
      modifiers: [{ of: 'damageTaken', multiply: 0.88 }],
    },
    {
      id: 'pot-valiant',
      name: { en: 'Pot-valiant', zh: '酒壮胆' },
      icon: '🍶',
      lingers: true,
      innate: true,
      modifiers: [{ of: 'damageDealt', multiply: 1.15 }],
    },
    {
      id: 'local-knowledge',
      name: { en: 'Local Knowledge', zh: '门儿清' },
      icon: '🗺️',
      lingers: true,
      innate: true,
      modifiers: [{ of: 'dropRate', multiply: 2 }],
    },
  ],
};
