import { block, draw, energy, gain, heal, type RelicData } from '@game/battle-engine/authoring';
import { when } from '../shared/design.ts';
import { add, charge, fire, ROW } from './row.ts';
import { whenGained } from './statuses.ts';

export const relics: readonly RelicData[] = [
  {
    id: 'bamboo_rack',
    name: { en: 'Bamboo Rack', zh: '烟火架' },
    description: { en: 'Three tubes, and one fuse.', zh: '三根竹筒，一根引线。' },
    icon: '🎋',
    art: 'missile-pod',
    color: '#d9a2ff',
    rarity: 'starter',
    character: 'fireworker',
    hooks: [
      {
        on: 'tokenAdded',
        when: 'tokenCount >= self.tokenSlots',
        // Other hooks meet the new token before it is fired.
        priority: -1,
        text: {
          en: 'When your row of tokens is full, fire it. Salvo: if they are all alike, each fires twice. Bouquet: if they are of three kinds, gain 1 Energy',
          zh: '标记物排满时，将整排激发。齐射：若全部相同，每个激发两次。满堂彩：若有三种，获得1点能量',
        },
        effects: [
          when(
            { value: 'tokenKinds', equals: 1 },
            [fire(ROW, 2), gain('salvo', 1)],
            [
              when(
                { value: 'tokenKinds', atLeast: 3 },
                [fire(ROW), energy(1), gain('bouquet', 1)],
                [fire(ROW)],
              ),
            ],
          ),
        ],
      },
    ],
  },
  {
    id: 'spare_rocket',
    name: { en: 'Spare Rocket', zh: '备用火箭' },
    description: { en: 'He keeps it behind his ear.', zh: '平时就别在耳朵后头。' },
    icon: '🚀',
    art: 'incoming-rocket',
    color: '#ff7a6b',
    rarity: 'common',
    character: 'fireworker',
    hooks: [{ on: 'battleStart', effects: [add('rocket', 2)] }],
  },
  {
    id: 'powder_horn',
    name: { en: 'Powder Horn', zh: '火药角' },
    description: { en: 'Not to be blown.', zh: '这个可不能吹。' },
    icon: '📯',
    art: 'hunting-horn',
    color: '#e0b070',
    rarity: 'uncommon',
    character: 'fireworker',
    hooks: [{ on: 'battleStart', effects: [gain('powder', 1)] }],
  },
  {
    id: 'wax_earplugs',
    name: { en: 'Wax Earplugs', zh: '蜡耳塞' },
    description: { en: 'What?', zh: '你说啥？' },
    icon: '🙉',
    art: 'human-ear',
    color: '#ffe9a0',
    rarity: 'uncommon',
    character: 'fireworker',
    hooks: whenGained('salvo', block(2), gain('readiness', 1)),
  },
  {
    id: 'red_envelope',
    name: { en: 'Red Envelope', zh: '红包' },
    description: { en: 'Somebody up there liked the show.', zh: '山上有人看得高兴。' },
    icon: '🧧',
    art: 'letter-bomb',
    color: '#ff6b6b',
    rarity: 'rare',
    character: 'fireworker',
    hooks: whenGained('bouquet', { type: 'once', per: 'battle', effects: [heal(3), draw(2)] }),
  },
  {
    id: 'joss_stick',
    name: { en: 'Joss Stick', zh: '线香' },
    description: {
      en: 'It lights the fuse, and prays for the fingers.',
      zh: '既点引线，也保佑手指头。',
    },
    icon: '🪔',
    art: 'candlebright',
    color: '#8fb8ff',
    rarity: 'rare',
    character: 'fireworker',
    hooks: [{ on: 'turnEnd', effects: [charge(ROW, 3)] }],
  },
  {
    id: 'leaky_keg',
    name: { en: 'Leaky Keg', zh: '漏底药桶' },
    description: { en: 'Easy to follow, and best not followed.', zh: '一路留痕，千万别跟。' },
    icon: '🛢️',
    art: 'barrel-leak',
    color: '#c49a6c',
    rarity: 'boss',
    character: 'fireworker',
    modifiers: [{ of: 'energy', add: 1 }],
    hooks: [{ on: 'turnEnd', effects: [{ type: 'removeToken' }] }],
  },
];
