import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'oyster-beds',
      name: { en: 'Oyster Beds', zh: '赌蚌场' },
      description: {
        en: 'Pick an oyster, pay, and open it. The oysters are in on it.',
        zh: '挑一只蚌，付钱，撬开。蚌们都是托儿。',
      },
      icon: '🦪',
      town: 'ocean',
      choices: [
        {
          label: { en: 'A small one', zh: '挑只小的' },
          cost: 2,
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'Somebody has been keeping their medicine in it.',
                zh: '不知是谁把药藏在了里头。',
              },
              effects: [{ type: 'item', item: 'healing-potion', count: 2 }],
            },
            {
              text: { en: 'A pearl, nearly round.', zh: '一颗珠子，差不多是圆的。' },
              effects: [{ type: 'gold', times: 4 }],
            },
            { text: { en: 'It was an oyster.', zh: '里面是蚌。' } },
          ],
        },
        {
          label: { en: 'The one with barnacles', zh: '挑长满藤壶的那只' },
          cost: 8,
          outcomes: [
            {
              weight: 3,
              text: { en: 'It swallowed this in a shipwreck.', zh: '这是它从沉船里吞来的。' },
              effects: [{ type: 'equipment', quality: 'rare' }],
            },
            {
              text: { en: 'The other oysters go quiet.', zh: '别的蚌都不吭声了。' },
              effects: [{ type: 'equipment', quality: 'epic' }],
            },
            { text: { en: 'It was a rock.', zh: '这是块石头。' } },
          ],
        },
        leave,
      ],
    },
  ],
};
