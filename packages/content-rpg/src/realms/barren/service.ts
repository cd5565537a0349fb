import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'night-caravan',
      name: { en: 'Night Caravan', zh: '夜行商队' },
      description: {
        en: 'It stops for an hour, and sells what no market will.',
        zh: '只停一个时辰，卖的都是集市上没有的。',
      },
      icon: '🐫',
      town: 'barren',
      choices: [
        {
          label: { en: 'A cloud in a jar', zh: '买一罐云' },
          cost: 3,
          outcomes: [
            {
              text: { en: 'It rumbles when you walk.', zh: '走起路来，罐子里直打雷。' },
              effects: [{ type: 'item', item: 'jarred-cloud' }],
            },
          ],
        },
        {
          label: { en: 'A brass gong', zh: '买一面铜锣' },
          cost: 3,
          outcomes: [
            {
              text: {
                en: '"Once," says the driver. "Then it cracks."',
                zh: '“只能敲一回，”驼夫说，“敲完就裂。”',
              },
              effects: [{ type: 'item', item: 'brass-gong' }],
            },
          ],
        },
        {
          label: { en: 'A peach, no questions asked', zh: '买个桃，别问来路' },
          cost: 5,
          outcomes: [
            {
              text: {
                en: 'There is a seal on it, half scraped off.',
                zh: '桃上有个印，刮掉了一半。',
              },
              effects: [{ type: 'item', item: 'immortal-peach' }],
            },
          ],
        },
        leave,
      ],
    },
  ],
  items: [
    {
      id: 'jarred-cloud',
      name: { en: 'Jarred Cloud', zh: '罐装云' },
      icon: '🌧️',
      price: 3,
      effects: [
        { type: 'weather', weather: 'heavyRain' },
        { type: 'mp', percent: 40 },
      ],
    },
    {
      id: 'brass-gong',
      name: { en: 'Brass Gong', zh: '铜锣' },
      icon: '🔔',
      price: 3,
      effects: [
        { type: 'dispel', target: 'foes' },
        { type: 'status', status: 'stun', target: 'foes' },
      ],
    },
  ],
};
