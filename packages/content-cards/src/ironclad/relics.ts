import { gain, type RelicData } from '@game/battle-engine/authoring';

export const relics: readonly RelicData[] = [
  {
    id: 'leather_apron',
    name: { en: 'Leather Apron', zh: '皮围裙' },
    icon: '🦺',
    art: 'leather-vest',
    color: '#d9a066',
    rarity: 'uncommon',
    character: 'ironclad',
    modifiers: [{ of: 'blockKept', add: 5 }],
    hooks: [{ on: 'battleStart', effects: [gain('barbs', 3)] }],
  },
  {
    id: 'home_coal',
    name: { en: 'Home Coal', zh: '故乡的炭' },
    icon: '🧱',
    art: 'ember-shot',
    color: '#f0705a',
    rarity: 'rare',
    character: 'ironclad',
    hooks: [
      { on: 'cardExhausted', effects: [gain('heat', 1)] },
      { on: 'battleStart', effects: [gain('cinders', 1)] },
    ],
  },
];
