import type { Chapter } from '../../chapter.ts';
import { leave } from '../leave.ts';

/** What only this realm's town has. */
export const service: Chapter = {
  adventures: [
    {
      id: 'totem-ring',
      name: { en: 'Totem Ring', zh: '图腾柱' },
      description: {
        en: 'The first beasts will each lend you something for good, and each takes something back.',
        zh: '上古的兽都肯永远借你一样东西，也都要拿走一样。',
      },
      icon: '🗿',
      town: 'ancient',
      choices: [
        {
          label: { en: 'The tiger', zh: '虎图腾' },
          cost: 14,
          outcomes: [
            {
              text: { en: 'Your teeth feel longer.', zh: '你觉得牙长了些。' },
              effects: [{ type: 'awaken', passive: 'tiger-totem' }],
            },
          ],
        },
        {
          label: { en: 'The tortoise', zh: '龟图腾' },
          cost: 14,
          outcomes: [
            {
              text: { en: 'There is suddenly no hurry.', zh: '忽然就不着急了。' },
              effects: [{ type: 'awaken', passive: 'tortoise-totem' }],
            },
          ],
        },
        {
          label: { en: 'The snake', zh: '蛇图腾' },
          cost: 14,
          outcomes: [
            {
              text: { en: 'You taste the air, and it is worried.', zh: '你尝了尝风，风有点慌。' },
              effects: [{ type: 'awaken', passive: 'snake-totem' }],
            },
          ],
        },
        leave,
      ],
    },
  ],
  passives: [
    {
      id: 'tiger-totem',
      name: { en: 'Tiger Totem', zh: '虎图腾' },
      icon: '🐅',
      hooks: [{ on: 'critDealt', effects: [{ type: 'status', status: 'momentum' }] }],
      modifiers: [
        { of: 'critRate', add: 8 },
        { of: 'damageTaken', multiply: 1.05 },
      ],
    },
    {
      id: 'tortoise-totem',
      name: { en: 'Tortoise Totem', zh: '龟图腾' },
      icon: '🐢',
      hooks: [
        {
          on: 'defended',
          effects: [
            { type: 'status', status: 'resolve' },
            { type: 'status', status: 'plated' },
          ],
        },
      ],
      modifiers: [{ of: 'speed', multiply: 0.85 }],
    },
    {
      id: 'snake-totem',
      name: { en: 'Snake Totem', zh: '蛇图腾' },
      icon: '🐍',
      hooks: [
        {
          on: 'battleStart',
          effects: [{ type: 'status', status: 'poison', stacks: 2, rounds: 4, target: 'foes' }],
        },
      ],
      modifiers: [{ of: 'healing', multiply: 0.9 }],
    },
  ],
};
