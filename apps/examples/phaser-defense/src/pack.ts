import type { Pack } from '@game/realtime-defense/authoring';

export const pack: Pack = {
  format: 2,
  id: 'garden',
  version: '1.0.0',
  game: 'defense',
  rules: { maxHp: 50, columns: 2, columnPrices: [], bench: 0, offers: 3 },
  weapons: [
    {
      id: 'tomato',
      name: 'Tomato',
      icon: '🍅',
      class: 'ranged',
      price: 8,
      trajectory: 'linear',
      damage: 6,
      cooldown: 0.7,
    },
    {
      id: 'carrot',
      name: 'Carrot',
      icon: '🥕',
      class: 'ranged',
      price: 14,
      trajectory: 'pierce',
      damage: 7,
      cooldown: 1.1,
    },
    {
      id: 'blossom',
      name: 'Blossom',
      icon: '🌸',
      class: 'magic',
      price: 12,
      trajectory: 'homing',
      damage: 4,
      cooldown: 0.9,
      slow: { percent: 30, seconds: 1 },
    },
  ],
  bonuses: [
    { id: 'compost', name: 'Compost', icon: '🍂', stat: 'damagePercent', amount: 10 },
    { id: 'rain', name: 'Rain', icon: '🌧️', stat: 'attackSpeed', amount: 10 },
  ],
  characters: [
    {
      id: 'gardener',
      name: 'Gardener',
      gold: 25,
      bay: [0, 1, 2].map((row) => ({ row, col: 0, weapon: 'tomato' })),
    },
  ],
  enemies: [
    { id: 'snail', name: 'Snail', icon: '🐌', hp: 24, speed: 60, damage: 5, gold: 2 },
    { id: 'ant', name: 'Ant', icon: '🐜', hp: 9, speed: 130, damage: 3 },
    {
      id: 'boar',
      name: 'Boar',
      icon: '🐗',
      rank: 'boss',
      hp: 260,
      speed: 35,
      damage: 50,
      radius: 40,
    },
  ],
  waves: [
    { id: 'dusk', number: 1, seconds: 18, spawns: [{ enemy: 'snail', count: 12 }] },
    {
      id: 'midnight',
      number: 2,
      seconds: 20,
      spawns: [
        { enemy: 'snail', count: 12 },
        { enemy: 'ant', count: 18, group: 3 },
      ],
    },
    {
      id: 'dawn',
      number: 3,
      seconds: 22,
      spawns: [
        { enemy: 'boar', count: 1 },
        { enemy: 'ant', count: 30, group: 3 },
      ],
    },
  ],
};
