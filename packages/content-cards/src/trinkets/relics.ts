import { damage, draw, energy, gain, heal, type RelicData } from '@game/battle-engine/authoring';

export const relics: readonly RelicData[] = [
  {
    id: 'burning_blood',
    name: { en: 'Burning Blood', zh: '燃烧之血' },
    icon: '🔥',
    rarity: 'starter',
    hooks: [{ on: 'battleEnd', effects: [heal(6)] }],
  },
  {
    id: 'vajra',
    name: { en: 'Vajra', zh: '金刚杵' },
    icon: '💎',
    rarity: 'common',
    hooks: [{ on: 'battleStart', effects: [gain('strength', 1)] }],
  },
  {
    id: 'lantern',
    name: { en: 'Lantern', zh: '灯笼' },
    icon: '🏮',
    rarity: 'common',
    hooks: [{ on: 'battleStart', effects: [energy(1)] }],
  },
  {
    id: 'war_drum',
    name: { en: 'War Drum', zh: '战鼓' },
    icon: '🥁',
    rarity: 'uncommon',
    hooks: [{ on: 'turnStart', when: { value: 'turn', equals: 3 }, effects: [energy(2), draw(2)] }],
  },
  {
    id: 'flint_buckle',
    name: { en: 'Flint Buckle', zh: '燧石扣' },
    icon: '🪨',
    rarity: 'rare',
    hooks: [
      {
        on: 'blockGained',
        when: { value: 'amount', atLeast: 7 },
        effects: [damage({ value: 'amount', times: 0.5 }, { target: 'allOpponents' })],
      },
    ],
  },
];
