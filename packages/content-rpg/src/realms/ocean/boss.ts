// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { every, has, inCompany } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('rising-tide', 'tidal-crescendo', every(3)),
  signature('holding-court', 'call-the-page'),
  signature('last-aria', 'high-note', has('charged')),
  signature('last-aria', 'raise-the-tempest'),
  signature('last-aria', 'draw-breath'),
  'drowning-lullaby',
];

const phases = phased(
  {
    id: 'song-in-three-parts',
    name: { en: 'A Song in Three Parts', zh: '三叠之歌' },
    icon: '🎼',
  },
  {
    id: 'rising-tide',
    name: { en: 'Rising Tide', zh: '潮起' },
    description: {
      en: 'Every third round a great wave breaks. Defend against it.',
      zh: '每逢第三回合，巨浪当头。记得防御。',
    },
    icon: '🌊',
  },
  {
    id: 'holding-court',
    name: { en: 'Holding Court', zh: '临朝' },
    description: {
      en: 'While her page stands, little reaches her. Clear the court first.',
      zh: '小侍不倒，便伤不到她。先清退左右。',
    },
    icon: '👑',
    from: 70,
    modifiers: [
      { of: 'damageTaken', multiply: 0.3, when: inCompany },
      { of: 'damageDealt', multiply: 1.3, when: inCompany },
    ],
  },
  {
    id: 'last-aria',
    name: { en: 'Last Aria', zh: '绝唱' },
    description: {
      en: 'She draws breath before each high note. Earth cuts it short, and every note she finishes makes the next louder.',
      zh: '每个高音之前她都要换气。土系招式能打断；唱成一句，下一句就更响。',
    },
    icon: '🎼',
    from: 40,
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'tidal-crescendo',
      name: { en: 'Tidal Crescendo', zh: '潮头高腔' },
      icon: '🌊',
      element: 'water',
      effects: [{ type: 'damage', ratio: 3.2 }],
    },
    {
      id: 'drowning-lullaby',
      name: { en: 'Drowning Lullaby', zh: '沉眠谣' },
      icon: '🎶',
      element: 'dark',
      cooldown: 5,
      effects: [
        { type: 'damage', ratio: 0.9 },
        { type: 'status', status: 'weak', rounds: 1 },
      ],
    },
    {
      id: 'call-the-page',
      name: { en: 'Call the Page', zh: '传小侍' },
      icon: '📯',
      cooldown: 7,
      effects: [{ type: 'summon', enemy: 'small-coral-crab' }],
    },
    {
      id: 'raise-the-tempest',
      name: { en: 'Raise the Tempest', zh: '一曲唤风雷' },
      icon: '⛈️',
      cooldown: 99,
      effects: [
        { type: 'weather', weather: 'storm' },
        { type: 'damage', ratio: 1 },
      ],
    },
    {
      id: 'draw-breath',
      name: { en: 'Draw Breath', zh: '换气' },
      icon: '🫧',
      cooldown: 2,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 0.6 },
        { type: 'status', status: 'charged', rounds: 1 },
      ],
    },
    {
      id: 'high-note',
      name: { en: 'High Note', zh: '裂帛之音' },
      icon: '🎵',
      element: 'water',
      effects: [
        { type: 'damage', ratio: 1.3 },
        { type: 'status', status: 'fury' },
      ],
    },
  ],
});
