import type { Chapter } from './chapter.ts';
import { onAdvantage } from './conditions.ts';

/** What equipment of any realm does for a build, or in place of the plain attack. */
export const perks: Chapter = {
  passives: [
    {
      id: 'twin-edged',
      name: { en: 'Twin-edged', zh: '双刃' },
      icon: '⚔️',
      attack: 'twin-strike',
    },
    {
      id: 'envenomed',
      name: { en: 'Envenomed', zh: '淬毒' },
      icon: '🧪',
      attack: 'tainted-cut',
    },
    {
      id: 'guarded-grip',
      name: { en: 'Guarded Grip', zh: '护手' },
      icon: '🛡️',
      attack: 'guarded-blow',
    },
    {
      id: 'wide-arc',
      name: { en: 'Wide Arc', zh: '横扫' },
      icon: '🌙',
      attack: 'wide-sweep',
    },
    {
      id: 'cold-edge',
      name: { en: 'Cold Edge', zh: '寒锋' },
      icon: '❄️',
      attack: 'cold-touch',
    },
    {
      id: 'hot-edge',
      name: { en: 'Hot Edge', zh: '炎锋' },
      icon: '🔥',
      attack: 'searing-cut',
    },
    {
      id: 'flying-start',
      name: { en: 'Flying Start', zh: '先声' },
      icon: '🏃',
      hooks: [{ on: 'battleStart', effects: [{ type: 'status', status: 'momentum', stacks: 3 }] }],
    },
    {
      id: 'coiled-spring',
      name: { en: 'Coiled Spring', zh: '伏势' },
      icon: '🌀',
      hooks: [
        {
          on: 'defended',
          effects: [
            { type: 'status', status: 'momentum', stacks: 2 },
            { type: 'status', status: 'focus', rounds: 1 },
          ],
        },
      ],
    },
    {
      id: 'toad-skin',
      name: { en: 'Toad Skin', zh: '蟾衣' },
      icon: '🐸',
      hooks: [{ on: 'hitTaken', effects: [{ type: 'status', status: 'poison', rounds: 3 }] }],
    },
    {
      id: 'scent-of-rot',
      name: { en: 'Scent of Rot', zh: '逐腐' },
      icon: '🥀',
      modifiers: [
        { of: 'damageDealt', add: { value: 'stacks', status: 'poison', of: 'target', times: 5 } },
      ],
    },
    {
      id: 'spiked',
      name: { en: 'Spiked', zh: '倒刺' },
      icon: '🌵',
      hooks: [
        { on: 'hitTaken', when: { value: 'defending' }, effects: [{ type: 'damage', ratio: 0.6 }] },
      ],
    },
    {
      id: 'deep-footing',
      name: { en: 'Deep Footing', zh: '千斤坠' },
      icon: '🪨',
      hooks: [{ on: 'defended', effects: [{ type: 'status', status: 'resolve', stacks: 3 }] }],
    },
    {
      id: 'resonant',
      name: { en: 'Resonant', zh: '共鸣' },
      icon: '🔮',
      hooks: [{ on: 'hitDealt', when: onAdvantage, effects: [{ type: 'mp', percent: 4 }] }],
    },
  ],
  skills: [
    {
      id: 'twin-strike',
      name: { en: 'Twin Strike', zh: '双击' },
      icon: '⚔️',
      effects: [
        { type: 'damage', ratio: 0.5, hits: 2 },
        { type: 'status', status: 'momentum' },
      ],
    },
    {
      id: 'tainted-cut',
      name: { en: 'Tainted Cut', zh: '毒刃' },
      icon: '🧪',
      effects: [
        { type: 'damage', ratio: 0.9 },
        { type: 'status', status: 'poison', rounds: 4 },
      ],
    },
    {
      id: 'guarded-blow',
      name: { en: 'Guarded Blow', zh: '守中带攻' },
      icon: '🛡️',
      effects: [
        { type: 'damage', ratio: 0.95 },
        { type: 'status', status: 'resolve' },
      ],
    },
    {
      id: 'wide-sweep',
      name: { en: 'Wide Sweep', zh: '横扫千军' },
      icon: '🌙',
      effects: [{ type: 'damage', ratio: 0.9, target: 'foes' }],
    },
    {
      id: 'cold-touch',
      name: { en: 'Cold Touch', zh: '寒击' },
      icon: '❄️',
      element: 'water',
      effects: [
        { type: 'damage', ratio: 0.9 },
        { type: 'status', status: 'chill', rounds: 1 },
      ],
    },
    {
      id: 'searing-cut',
      name: { en: 'Searing Cut', zh: '炎斩' },
      icon: '🔥',
      element: 'fire',
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'burn', rounds: 1 },
      ],
    },
  ],
};
