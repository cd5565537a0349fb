import { apply, type DifficultyData } from '@game/battle-engine/authoring';

/** Each level adds one hardship to those below it. */
export const difficulties: readonly DifficultyData[] = [
  {
    id: 'thick_hides',
    name: { en: 'Thick Hides', zh: '皮糙肉厚' },
    description: {
      en: 'It was a hard winter, and only the tough are left.',
      zh: '去年冬天难熬，活下来的都是硬骨头。',
    },
    icon: '🐗',
    art: 'animal-hide',
    color: '#c9a58a',
    level: 1,
    modifiers: [{ of: 'enemyHp', multiply: 1.1 }],
  },
  {
    id: 'high_season',
    name: { en: 'High Season', zh: '香火旺季' },
    description: { en: 'So many pilgrims, and only the one shop.', zh: '香客这么多，铺子就一家。' },
    icon: '🪙',
    art: 'price-tag',
    color: '#ffe27a',
    level: 2,
    modifiers: [{ of: 'prices', multiply: 1.2 }],
  },
  {
    id: 'forewarned_guardians',
    name: { en: 'Forewarned Guardians', zh: '严阵以待' },
    description: { en: 'Word of you has gone ahead.', zh: '你的名声比你先上了山。' },
    icon: '👹',
    art: 'guards',
    color: '#ff8f7a',
    level: 3,
    modifiers: [{ of: 'enemyHp', multiply: 1.1, when: { value: 'inRoom', room: 'elite' } }],
  },
  {
    id: 'damp_firewood',
    name: { en: 'Damp Firewood', zh: '湿柴' },
    description: {
      en: 'Nothing quite dries, and nothing quite heals.',
      zh: '什么都干不透，什么伤都好不全。',
    },
    icon: '🌧️',
    art: 'raining',
    color: '#8fb4d8',
    level: 4,
    modifiers: [{ of: 'healing', multiply: 0.85 }],
  },
  {
    id: 'hungry_mountain',
    name: { en: 'Hungry Mountain', zh: '饿山' },
    description: {
      en: 'Nothing up here has eaten since the last pilgrim.',
      zh: '上一位香客之后，山上的东西就没吃过饭。',
    },
    icon: '🐺',
    art: 'fangs',
    color: '#e8705a',
    level: 5,
    hooks: [{ on: 'battleStart', effects: [apply('strength', 1, 'allOpponents')] }],
  },
  {
    id: 'letter_from_home',
    name: { en: 'Letter from Home', zh: '家书' },
    description: {
      en: 'They say that everyone is well and you are not to worry.',
      zh: '信上说家里一切都好，不必挂念。',
    },
    icon: '✉️',
    art: 'envelope',
    color: '#e8d9b0',
    level: 6,
    hooks: [{ on: 'runStart', effects: [{ type: 'gainCard', card: 'homesickness' }] }],
  },
  {
    id: 'torn_satchel',
    name: { en: 'Torn Satchel', zh: '破褡裢' },
    description: { en: 'You have been meaning to mend it.', zh: '你一直说要补，一直没补。' },
    icon: '👝',
    art: 'shoulder-bag',
    color: '#c49a6c',
    level: 7,
    modifiers: [{ of: 'potionSlots', add: -1 }],
  },
  {
    id: 'loose_scree',
    name: { en: 'Loose Scree', zh: '碎石坡' },
    description: {
      en: 'Cross the same ground twice and it comes away.',
      zh: '同一处踩上两回，它就塌了。',
    },
    icon: '🪨',
    art: 'rock',
    color: '#b4bcc8',
    level: 8,
    hooks: [
      {
        on: 'shuffled',
        effects: [{ type: 'once', effects: [{ type: 'addCard', card: 'rubble', to: 'draw' }] }],
      },
    ],
  },
  {
    id: 'mountain_sickness',
    name: { en: 'Mountain Sickness', zh: '高山反应' },
    description: {
      en: 'You were out of breath before the first step.',
      zh: '还没上山，你就喘上了。',
    },
    icon: '🫁',
    art: 'lungs',
    color: '#c9a0ff',
    level: 9,
    hooks: [{ on: 'runStart', effects: [{ type: 'maxHp', amount: -6 }] }],
  },
  {
    id: 'the_bell_listens',
    name: { en: 'The Bell Listens', zh: '钟在听' },
    description: {
      en: 'It knows that you are coming, and it tolls for the other side.',
      zh: '它知道你要来，而它是为对面敲的。',
    },
    icon: '🔔',
    art: 'bell-shield',
    color: '#ff7a9c',
    level: 10,
    hooks: [
      {
        on: 'turnStart',
        effects: [
          { type: 'every', n: 3, per: 'battle', effects: [apply('strength', 1, 'allOpponents')] },
        ],
      },
    ],
  },
];
