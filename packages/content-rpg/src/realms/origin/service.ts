import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'unwritten-library',
      name: { en: 'Unwritten Library', zh: '无字书楼' },
      description: {
        en: 'Every art that nobody has thought of yet. The shelves are full.',
        zh: '还没人想出来的功法都在这里，架子塞得满满的。',
      },
      icon: '📜',
      town: 'origin',
      choices: [
        {
          label: { en: 'The last word on blades', zh: '剑道的最后一页' },
          cost: 14,
          outcomes: [
            {
              text: { en: 'It is one stroke long.', zh: '通篇只有一笔。' },
              effects: [{ type: 'learn', skill: 'first-cut' }],
            },
          ],
        },
        {
          label: { en: 'The last word on venom', zh: '毒经的最后一页' },
          cost: 14,
          outcomes: [
            {
              text: { en: 'You should not have licked your finger.', zh: '翻书时不该舔手指的。' },
              effects: [{ type: 'learn', skill: 'first-ill' }],
            },
          ],
        },
        {
          label: { en: 'The last word on standing still', zh: '桩功的最后一页' },
          cost: 14,
          outcomes: [
            {
              text: {
                en: 'You cannot lift it, and then you understand.',
                zh: '你搬不动它，然后就懂了。',
              },
              effects: [{ type: 'learn', skill: 'first-mountain' }],
            },
          ],
        },
        {
          label: { en: 'The last word on the elements', zh: '五行的最后一页' },
          cost: 14,
          outcomes: [
            {
              text: {
                en: 'It is warm, damp, drafty and heavy.',
                zh: '这书又烫、又潮、又漏风、又沉。',
              },
              effects: [{ type: 'learn', skill: 'first-weather' }],
            },
          ],
        },
        leave,
      ],
    },
  ],
  skills: [
    {
      id: 'first-cut',
      name: { en: 'The First Cut', zh: '开天一剑' },
      icon: '🗡️',
      art: 'sword-slice',
      tags: ['blade'],
      cost: 36,
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: { value: 'stacks', status: 'momentum', times: 0.4, plus: 1.2 } },
      ],
    },
    {
      id: 'first-ill',
      name: { en: 'The First Ill', zh: '万毒之始' },
      icon: '☠️',
      art: 'death-juice',
      tags: ['venom'],
      cost: 34,
      cooldown: 5,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'poison', stacks: 5, rounds: 4 },
      ],
    },
    {
      id: 'first-mountain',
      name: { en: 'The First Mountain', zh: '太初之山' },
      icon: '⛰️',
      art: 'mountaintop',
      tags: ['bulwark'],
      cost: 32,
      cooldown: 5,
      priority: 1,
      effects: [
        { type: 'status', status: 'counter-stance', rounds: 1 },
        { type: 'status', status: 'resolve', stacks: 3 },
      ],
    },
    {
      id: 'first-weather',
      name: { en: 'The First Weather', zh: '鸿蒙风雨' },
      icon: '🌦️',
      art: 'tornado',
      tags: ['elements'],
      cost: 36,
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: 1.2, target: 'foes' },
        { type: 'status', status: 'chill', rounds: 2, target: 'foes' },
        { type: 'status', status: 'burn', rounds: 2, target: 'foes' },
      ],
    },
  ],
};
