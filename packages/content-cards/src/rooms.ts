import { heal, type Effect, type RoomData } from '@game/battle-engine/authoring';

function spoils(min: number, max: number, luck: number): Effect[] {
  return [
    { type: 'rewardGold', min, max },
    { type: 'rewardCard', luck },
    { type: 'chance', percent: 40, effects: [{ type: 'rewardPotion' }] },
  ];
}

export const rooms: readonly RoomData[] = [
  {
    id: 'battle',
    name: { en: 'Battle', zh: '战斗' },
    description: { en: 'Something bars the stair.', zh: '有什么东西挡住了去路。' },
    icon: '⚔️',
    art: 'crossed-swords',
    color: '#d8cfe8',
    weight: 44,
    rows: [1],
    repeats: true,
    effects: [{ type: 'fight', victory: spoils(12, 20, 1) }],
  },
  {
    id: 'elite',
    name: { en: 'Elite', zh: '精英' },
    description: { en: 'A hard fight, for a relic.', zh: '一场硬仗，战利品是一件遗物。' },
    icon: '👹',
    art: 'horned-skull',
    color: '#ff8f7a',
    weight: 14,
    fromRow: 5,
    effects: [
      { type: 'fight', pool: 'elite', victory: [...spoils(26, 36, 2), { type: 'rewardRelic' }] },
    ],
  },
  {
    id: 'rest',
    name: { en: 'Rest Site', zh: '营火' },
    description: {
      en: 'Someone left the fire burning for whoever came next.',
      zh: '不知是谁，给后来的人留了一堆火。',
    },
    icon: '🔥',
    art: 'campfire',
    color: '#ffc46b',
    weight: 12,
    fromRow: 5,
    rows: [-2],
    effects: [
      {
        type: 'choose',
        options: [
          { label: { en: 'Sleep', zh: '休息' }, effects: [heal({ value: 'maxHp', times: 0.3 })] },
          {
            label: { en: 'Practise', zh: '修习' },
            when: { value: 'cards', in: 'deck', upgradable: true },
            effects: [
              {
                type: 'chooseCards',
                from: 'deck',
                upgradable: true,
                effects: [{ type: 'upgradeCard' }],
              },
            ],
          },
          {
            label: { en: 'Brew', zh: '煮茶' },
            when: { value: 'hasRelic', relic: 'dented_kettle' },
            secret: true,
            effects: [
              heal({ value: 'maxHp', times: 0.15 }),
              { type: 'rewardPotion' },
              { type: 'rewardPotion' },
            ],
          },
          {
            label: { en: 'Copy', zh: '抄写' },
            when: { value: 'hasRelic', relic: 'copyists_brush' },
            secret: true,
            effects: [
              { type: 'chooseCards', from: 'deck', effects: [{ type: 'copyCard', to: 'deck' }] },
            ],
          },
        ],
      },
    ],
  },
  {
    id: 'shop',
    name: { en: 'Shop', zh: '商店' },
    description: {
      en: '"I carried all this up here. The price reflects that."',
      zh: '“这些都是我一级一级背上来的，价钱自然不同。”',
    },
    icon: '💰',
    art: 'shop',
    color: '#ffe27a',
    weight: 8,
    fromRow: 3,
    effects: [{ type: 'shop' }],
  },
  {
    id: 'event',
    name: { en: 'Event', zh: '事件' },
    description: { en: 'There is no telling.', zh: '谁也说不准。' },
    icon: '❓',
    art: 'uncertainty',
    color: '#9fd4ff',
    weight: 22,
    repeats: true,
    effects: [{ type: 'event' }],
  },
  {
    id: 'treasure',
    name: { en: 'Treasure', zh: '宝箱' },
    description: {
      en: 'It was too heavy to carry any higher.',
      zh: '太沉了，上一位没能再往上搬。',
    },
    icon: '🎁',
    art: 'locked-chest',
    color: '#8ff0c4',
    weight: 0,
    rows: [8],
    effects: [{ type: 'rewardGold', min: 20, max: 45 }, { type: 'rewardRelic' }],
  },
  {
    id: 'boss',
    name: { en: 'Boss', zh: '首领' },
    description: { en: 'The keeper of this stretch of the climb.', zh: '这一段山路的守关者。' },
    icon: '👑',
    art: 'crowned-skull',
    color: '#ff7a9c',
    weight: 0,
    rows: [-1],
    effects: [
      {
        type: 'fight',
        pool: 'boss',
        victory: [
          { type: 'rewardGold', min: 90, max: 110 },
          { type: 'rewardCard', rarity: 'rare' },
          { type: 'rewardRelic', rarity: 'boss', count: 3 },
        ],
      },
    ],
  },
];
