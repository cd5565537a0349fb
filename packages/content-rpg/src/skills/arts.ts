import type { SkillData } from '@game/rpg-engine/authoring';

/** The hero's skills that do more than hit. */
export const arts: readonly SkillData[] = [
  {
    id: 'tidal-breath',
    name: { en: 'Tidal Breath', zh: '潮息诀' },
    icon: '🫧',
    art: 'healing',
    level: 3,
    cost: 45,
    cooldown: 5,
    effects: [{ type: 'heal', percent: 15 }, { type: 'cleanse' }],
  },
  {
    id: 'shell-breaker',
    name: { en: 'Shell Breaker', zh: '碎甲击' },
    icon: '🔨',
    art: 'cracked-shield',
    level: 5,
    cost: 20,
    cooldown: 4,
    effects: [
      { type: 'damage', ratio: 0.9 },
      { type: 'status', status: 'exposed', rounds: 3 },
    ],
  },
  {
    id: 'war-cry',
    name: { en: 'War Cry', zh: '战吼' },
    icon: '📣',
    art: 'shouting',
    level: 14,
    cost: 15,
    cooldown: 6,
    effects: [
      { type: 'status', status: 'might', rounds: 5 },
      { type: 'status', status: 'weak', rounds: 2, to: 'foes' },
    ],
  },
  {
    id: 'bramble-mail',
    name: { en: 'Bramble Mail', zh: '荆棘甲' },
    icon: '🌵',
    art: 'spiked-armor',
    level: 17,
    cost: 25,
    cooldown: 5,
    quick: true,
    effects: [
      { type: 'status', status: 'thorns', rounds: 3 },
      { type: 'status', status: 'ward', rounds: 1 },
    ],
  },
  {
    id: 'rain-dance',
    name: { en: 'Rain Dance', zh: '祈雨' },
    icon: '🌧️',
    art: 'raining',
    level: 28,
    cost: 25,
    cooldown: 8,
    effects: [
      { type: 'weather', weather: 'heavyRain' },
      { type: 'status', status: 'renewal', rounds: 3 },
    ],
  },
  {
    id: 'cloud-step',
    name: { en: 'Cloud Step', zh: '踏云步' },
    icon: '☁️',
    art: 'wingfoot',
    level: 34,
    cost: 18,
    cooldown: 4,
    quick: true,
    effects: [
      { type: 'damage', ratio: 1.1 },
      { type: 'status', status: 'haste', rounds: 3 },
    ],
  },
  {
    id: 'still-mind',
    name: { en: 'Still Mind', zh: '止水心' },
    icon: '🧘',
    art: 'meditation',
    level: 47,
    cooldown: 7,
    effects: [
      { type: 'mp', percent: 40 },
      { type: 'status', status: 'focus', rounds: 3 },
    ],
  },
  {
    id: 'last-stand',
    name: { en: 'Last Stand', zh: '背水一战' },
    icon: '⚔️',
    art: 'bloody-sword',
    level: 55,
    cost: 20,
    cooldown: 3,
    effects: [
      {
        type: 'if',
        when: { value: 'hpPercent', atMost: 35 },
        then: [{ type: 'damage', ratio: 2.6 }],
        else: [{ type: 'damage', ratio: 1.2 }],
      },
    ],
  },
  {
    id: 'venom-needles',
    name: { en: 'Venom Needles', zh: '五毒针' },
    icon: '🪡',
    art: 'poison-bottle',
    level: 61,
    cost: 24,
    cooldown: 4,
    effects: [
      { type: 'damage', ratio: 1 },
      { type: 'status', status: 'poison', stacks: 2, rounds: 4 },
    ],
  },
  {
    id: 'two-ways',
    name: { en: 'Two Ways', zh: '两仪' },
    icon: '☯️',
    art: 'yin-yang',
    level: 68,
    cost: 36,
    cooldown: 2,
    effects: [
      {
        type: 'choose',
        options: [
          {
            label: { en: 'Yang', zh: '阳' },
            effects: [{ type: 'damage', ratio: 1.6, element: 'light' }],
          },
          {
            label: { en: 'Yin', zh: '阴' },
            effects: [{ type: 'damage', ratio: 1.6, element: 'dark' }],
          },
        ],
      },
    ],
  },
];
