import type { Format1 } from '@game/kernel/engine';

/** What packs of format 1 named otherwise. */
export const FORMAT_1 = {
  renames: [
    { from: 'then', to: 'effects', types: ['if', 'chance'] },
    { from: 'else', to: 'otherwise', types: ['if'] },
    {
      from: 'to',
      to: 'target',
      types: ['damage', 'status', 'heal', 'loseHp', 'cleanse', 'dispel', 'removeStatus'],
    },
    {
      from: 'harmful',
      to: 'positive',
      section: 'statuses',
      values: [
        [true, false],
        [false, true],
      ],
    },
    {
      from: 'quick',
      to: 'priority',
      section: 'skills',
      values: [
        [true, 1],
        [false, 0],
      ],
    },
  ],
  otherLists: ['hooks', 'options', 'outcomes'],
} as const satisfies Format1;
